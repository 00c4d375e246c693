//! A game as the board draws it. All counts are far below `u32::MAX`.

use hanoi_engine::game::{self, Game, GoalKind, Setup};
use hanoi_engine::{Colour, Disc, Move, Peg, State, Variant};

use crate::seam::shape;

shape! {
    /// `playground/web/lib/boards.ts` explains the fields that other scripts see.
    pub struct View {
        variant: Variant,
        /// Whether each size has a red disc and a blue one.
        coloured: bool,
        /// Whether each size has two discs.
        paired: bool,
        discs: u8,
        /// The most discs that the board offers.
        largest: u8,
        start: State,
        goal: State,
        goal_kind: GoalKind,
        position: State,
        /// Whether it is the variant's usual start and goal.
        standard: bool,
        pegs: Vec<PegView>,
        lifted: Option<Peg>,
        last_move: Option<BoardMove>,
        moves: usize,
        length: usize,
        distance: u32,
        optimum: u32,
        wasted: u32,
        efficiency: u32,
        undone: u32,
        helped: bool,
        won: bool,
        /// Whether the timeline ends in a win.
        finished: bool,
        perfect: bool,
    }

    /// Discs are listed from the bottom up.
    pub struct PegView {
        name: Peg,
        discs: Vec<Disc>,
        goal: Vec<Disc>,
        /// Whether the lifted disc may be dropped here.
        takes: bool,
    }

    impl enum GoalKind { Tower { peg: Peg }, Colours, Other }

    pub struct BoardMove { disc: u8, colour: Option<Colour>, from: Peg, to: Peg }

    /// `cost` and `better` are set for a mistake: the number of moves it wasted, and a better move.
    pub struct PlayedMove {
        disc: u8,
        colour: Option<Colour>,
        from: Peg,
        to: Peg,
        cost: Option<u32>,
        better: Option<BoardMove>,
    }

    /// `count` moves that were taken back.
    pub struct Detour {
        after: usize,
        first: BoardMove,
        count: usize,
        /// Whether another first move would have been better.
        wasteful: bool,
    }
}

impl View {
    pub fn of(game: &Game) -> View {
        let puzzle = game.puzzle();
        let setup = Setup { variant: puzzle.variant(), start: puzzle.start(), goal: puzzle.goal() };
        let Setup { variant, start, goal } = setup;
        let score = game.score();
        let moves = score.moves as usize;
        let peg_view = |&name: &Peg| PegView {
            name,
            discs: game.state().stack(name),
            goal: goal.stack(name),
            takes: game.targets().any(|target| target == name),
        };
        View {
            variant,
            coloured: variant.is_coloured(),
            paired: variant.is_paired(),
            discs: puzzle.discs(),
            largest: *variant.board_discs().end(),
            start,
            goal,
            goal_kind: setup.goal_kind(),
            position: game.state(),
            standard: setup.is_standard(),
            pegs: variant.pegs().iter().map(peg_view).collect(),
            lifted: game.lifted(),
            last_move: moves.checked_sub(1).and_then(|last| BoardMove::played(game, last)),
            moves,
            length: game.moves().len(),
            distance: score.distance as u32,
            optimum: score.optimum as u32,
            wasted: score.wasted() as u32,
            efficiency: score.efficiency() as u32,
            undone: score.taken_back as u32,
            helped: score.helped,
            won: game.is_won(),
            finished: game.is_finished(),
            perfect: game.is_perfect(),
        }
    }
}

impl BoardMove {
    pub fn new(Move { disc, from, to }: Move, before: State) -> BoardMove {
        BoardMove { disc, colour: before.top(from).and_then(|top| top.colour), from, to }
    }

    fn played(game: &Game, index: usize) -> Option<BoardMove> {
        let step = *game.moves().get(index)?;
        Some(BoardMove::new(step, game.state_after(index)))
    }
}

impl PlayedMove {
    pub fn reviewed(game: &Game, index: usize) -> Option<PlayedMove> {
        let BoardMove { disc, colour, from, to } = BoardMove::played(game, index)?;
        let mistake = game.mistake(index);
        let cost = mistake.map(|mistake| mistake.cost as u32);
        let better = mistake.map(|mistake| BoardMove::new(mistake.better, game.state_after(index)));
        Some(PlayedMove { disc, colour, from, to, cost, better })
    }
}

impl Detour {
    pub fn new(game: &Game, detour: &game::Detour) -> Detour {
        Detour {
            after: detour.after,
            first: BoardMove::new(detour.first, game.state_after(detour.after)),
            count: detour.moves,
            wasteful: game.began_badly(detour),
        }
    }
}
