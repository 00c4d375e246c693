//! A start and a goal under one variant's rules, with exact answers from any position.

use std::sync::Arc;

use crate::distances::{DistanceTable, Filling};
use crate::{Move, Peg, Position, PuzzleError, Refusal, Route, State, Variant};

/// A puzzle to solve. It holds no game in progress: its methods take a [`State`] reached from its start.
///
/// Creating one searches every position, except in the classic game. Clones share the resulting table.
///
/// ```
/// use hanoi_engine::{Puzzle, Variant};
///
/// let puzzle = Puzzle::standard(Variant::Ring, 3)?;
/// assert_eq!(puzzle.minimum(), 21);
/// assert_eq!(puzzle.solution().count(), 21);
/// # Ok::<(), hanoi_engine::PuzzleError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Puzzle {
    variant: Variant,
    start: State,
    goal: State,
    /// `None` for the classic game, which is solved by arithmetic.
    table: Option<Arc<DistanceTable>>,
}

impl Puzzle {
    pub fn new(variant: Variant, start: State, goal: State) -> Result<Puzzle, PuzzleError> {
        let mut search = Search::new(variant, start, goal)?;
        search.advance(usize::MAX);
        Ok(search.puzzle)
    }

    /// From the variant's usual start to its usual goal.
    pub fn standard(variant: Variant, discs: u8) -> Result<Puzzle, PuzzleError> {
        Puzzle::from_start(variant, variant.start(discs).ok_or(too_many(variant))?)
    }

    /// From `start` to the variant's usual goal.
    pub fn from_start(variant: Variant, start: State) -> Result<Puzzle, PuzzleError> {
        Puzzle::new(variant, start, variant.goal(start.discs()).ok_or(too_many(variant))?)
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn discs(&self) -> u8 {
        self.start.discs()
    }

    pub fn start(&self) -> State {
        self.start
    }

    pub fn goal(&self) -> State {
        self.goal
    }

    /// Moves the top disc of `from` to `to`.
    pub fn play(&self, state: State, from: Peg, to: Peg) -> Result<(State, Move), Refusal> {
        self.variant.play(state, from, to)
    }

    /// The fewest moves from the start.
    pub fn minimum(&self) -> u64 {
        self.distance(self.start)
    }

    /// The fewest moves from `state` to the goal.
    pub fn distance(&self, state: State) -> u64 {
        match &self.table {
            Some(table) => table.distance(state),
            None => self.route(state).len(),
        }
    }

    /// A shortest solution from the start, a move at a time.
    pub fn solution(&self) -> impl Iterator<Item = Move> + use<> {
        self.solution_from(self.start)
    }

    /// A shortest solution from `state`, a move at a time.
    pub fn solution_from(&self, mut state: State) -> impl Iterator<Item = Move> + use<> {
        let mut classic = self.table.is_none().then(|| self.route(state).moves());
        let puzzle = self.clone();
        std::iter::from_fn(move || match &mut classic {
            Some(moves) => moves.next(),
            None => {
                let (next, step) = puzzle.descend(state)?;
                state = next;
                Some(step)
            }
        })
    }

    /// The `k`-th move of [`solution`](Self::solution), counting from 1.
    pub fn move_at(&self, k: u64) -> Option<Move> {
        match self.table {
            Some(_) => self.solution().nth(k.checked_sub(1)?.try_into().ok()?),
            None => self.route(self.start).move_at(k),
        }
    }

    /// The position once `k` moves of [`solution`](Self::solution) are made.
    pub fn state_after(&self, k: u64) -> Option<State> {
        match self.table {
            Some(_) => (0..k).try_fold(self.start, |state, _| Some(self.descend(state)?.0)),
            // Classic solutions can be far too long to play through.
            None => self.route(self.start).position_after(k).map(State::from),
        }
    }

    /// Valid only for the classic game.
    pub(crate) fn route(&self, state: State) -> Route {
        Route::between(Position(state), Position(self.goal))
    }

    /// The first legal move that leads closer to the goal.
    fn descend(&self, state: State) -> Option<(State, Move)> {
        let distance = self.distance(state);
        let mut outcomes = self.variant.ways().filter_map(|(from, to)| self.play(state, from, to).ok());
        outcomes.find(|&(next, _)| self.distance(next) < distance)
    }
}

/// Builds a [`Puzzle`] a little at a time, so that a page stays responsive during the search.
#[derive(Debug)]
pub struct Search {
    puzzle: Puzzle,
    filling: Option<Filling>,
}

impl Search {
    /// Validates the puzzle, without starting the search.
    pub fn new(variant: Variant, start: State, goal: State) -> Result<Search, PuzzleError> {
        check(variant, start, goal)?;
        let filling = (variant != Variant::Classic).then(|| Filling::new(variant, goal));
        Ok(Search { puzzle: Puzzle { variant, start, goal, table: None }, filling })
    }

    /// Searches up to this many more positions. Returns the puzzle once the search is complete.
    pub fn advance(&mut self, positions: usize) -> Option<Puzzle> {
        if let Some(full) = self.filling.take_if(|filling| filling.advance(positions)) {
            self.puzzle.table = Some(Arc::new(full.table));
        }
        self.filling.is_none().then(|| self.puzzle.clone())
    }
}

fn check(variant: Variant, start: State, goal: State) -> Result<(), PuzzleError> {
    if !variant.admits(start) || !variant.admits(goal) {
        Err(PuzzleError::WrongVariant(variant))
    } else if start.discs() != goal.discs() {
        Err(PuzzleError::DifferentSizes { start: start.discs(), goal: goal.discs() })
    } else if start.discs() > variant.max_discs() {
        Err(too_many(variant))
    } else {
        Ok(())
    }
}

fn too_many(variant: Variant) -> PuzzleError {
    PuzzleError::TooManyDiscs { variant, limit: variant.max_discs() }
}
