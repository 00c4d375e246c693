diagram:
  holds:
    one: "Peg {peg} holds disc {discs}."
    other: "Peg {peg} holds discs {discs}, from the bottom up."
  empty: "Peg {peg} is empty."
  red: "{disc} red"
  blue: "{disc} blue"
  arrow: "An arrow goes from {from} to {to}."
  forbidden: "A crossed-out arrow goes from {from} to {to}."
  step: "Move {number}: disc {disc}, {way}"
  done:
    one: "Done, in one move."
    other: "Done, in {count} moves."
  clear:
    one: "1. Disc 1 goes to B."
    other: "1. The {count} smaller discs go to B, in {moves} moves."
  largest: "2. Disc {disc} goes to C, in one move."
  rebuild:
    one: "3. Disc 1 goes to C."
    other: "3. The smaller discs go to C, in {moves} more moves."

table:
  discs: "Discs"
  solution:
    one: "Solution for 1 disc"
    other: "Solution for {count} discs"
  moves: "Moves"
  time: "Time"
  recurrence: "Fewest moves"
  first_move: "First move"
  classic: "Classic"
  four_pegs: "Four pegs"
  ring: "Ring"
  line: "Neighbours only"
  two_colours: "Two colours"
  positions: "Positions"
  edges: "Edges"
  disc: "Disc"
  first_moved: "First at move"
  total: "Total"

listing:
  copy: "Copy"
  copied: "Copied"
  not_copied: "Not copied"
  download: "Download"
