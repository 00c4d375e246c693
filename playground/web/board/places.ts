// Matches each disc to an element, and gives it a place.

import type { Disc, Peg, View } from "wasm:board";
import type { Place } from "./geometry";

/** A disc on the stage. Its element's attributes say the same, but are slow to read. */
export interface Piece extends Disc {
  element: HTMLElement;
  place: Place;
}

/** Whether `piece` rests in `place` already, and is not being carried. */
export function isAt({ element, place: now }: Piece, { on, level, lifted }: Place): boolean {
  return now.on === on && now.level === level && now.lifted === lifted && !(lifted && element.style.translate);
}

/**
 * Gives each piece a place, with the lifted disc over `aim`.
 * A variant may have two identical discs. If one is already in the right place it stays, and the other moves.
 */
export function assignPlaces(pieces: Piece[], view: View, aim: Peg | undefined): [Piece, Place][] {
  const slots = view.pegs.flatMap(({ name, discs }) =>
    discs.map((disc, level) => {
      const lifted = name === view.lifted && level === discs.length - 1 ? name : undefined;
      const place: Place = { on: (lifted && aim) || name, level: `${level}`, lifted };
      return { disc, place, stayer: pieces.find((piece) => shows(piece, disc) && cameFrom(piece, name, level)) };
    }),
  );
  const travellers = pieces.filter((piece) => !slots.some(({ stayer }) => stayer === piece));
  const takeTraveller = (disc: Disc) => {
    const index = travellers.findIndex((piece) => shows(piece, disc));
    return travellers.splice(index, 1)[0] as Piece;
  };
  return slots.map(({ disc, place, stayer }) => [stayer ?? takeTraveller(disc), place]);
}

function shows(piece: Piece, { size, colour }: Disc): boolean {
  return piece.size === size && piece.colour === colour;
}

function cameFrom({ place }: Piece, peg: Peg, level: number): boolean {
  return (place.lifted ?? place.on) === peg && place.level === `${level}`;
}
