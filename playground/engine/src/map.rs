//! The graph of all classic positions, drawn as the Sierpiński triangle.
//!
//! The towers are the corners: A on the left, B at the top, C on the right. A position's distances to the three of
//! them always add up to 2(2ⁿ − 1), so they serve as its coordinates.

use std::fmt::{self, Write};

use crate::{Peg, Position, Route, Variant, tower_moves};

/// The triangle's size, in SVG units. It is the same for any number of discs, so the page's layout never shifts.
const SIDE: i32 = 1890;
const ALTITUDE: i32 = 1638;
const MARGIN: i32 = 155;
/// Up to this many discs, every point has room for its name.
const NAMED_DISCS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// The map for one number of discs.
///
/// ```
/// use hanoi_engine::map::Map;
///
/// let map = Map::new(3).unwrap();
/// assert_eq!(map.edges().count(), 39);
/// let position = "BBA".parse()?;
/// assert_eq!(map.nearest(Map::point(position)), position);
/// # Ok::<(), hanoi_engine::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Map {
    start: Position,
    goal: Position,
}

/// The number of edges for `discs` discs, even if the map is too large to draw. `None` if the count overflows.
///
/// Three edges meet at every position, except that each of the three towers has two.
pub fn edge_count(discs: u8) -> Option<u64> {
    Some((Variant::Classic.positions(discs)? - 1) / 2 * 3)
}

impl Map {
    pub const MAX_DISCS: u8 = 6;
    const WIDTH: i32 = SIDE + 2 * MARGIN;
    const HEIGHT: i32 = ALTITUDE + 2 * MARGIN;

    /// `None` outside 1 to 6 discs.
    pub fn new(discs: u8) -> Option<Map> {
        let tower = |peg| Position::tower(discs, peg).filter(|_| (1..=Map::MAX_DISCS).contains(&discs));
        Some(Map { start: tower(Peg::A)?, goal: tower(Peg::C)? })
    }

    /// Where a position is drawn on the map of its size.
    pub fn point(position: Position) -> Point {
        let steps = i128::from(tower_moves(position.discs()).max(1));
        let [a, b, c] = Peg::THREE.map(|peg| i128::from(position.distance_to_tower(peg)));
        let x = i128::from(SIDE) * (steps + a - c) / (2 * steps);
        Point { x: MARGIN + x as i32, y: MARGIN + (i128::from(ALTITUDE) * b / steps) as i32 }
    }

    /// Each pair of positions that one move joins, once.
    pub fn edges(&self) -> impl Iterator<Item = (Position, Position)> {
        self.positions().flat_map(|position| {
            let rightwards = position.legal_moves().filter(|step| step.from < step.to);
            rightwards.map(move |step| (position, position.with_disc(step.disc, step.to)))
        })
    }

    pub fn nearest(&self, point: Point) -> Position {
        let gap = |&position: &Position| {
            let here = Map::point(position);
            u128::from(here.x.abs_diff(point.x)).pow(2) + u128::from(here.y.abs_diff(point.y)).pow(2)
        };
        self.positions().min_by_key(gap).unwrap_or(self.start)
    }

    /// The neighbouring position that lies furthest in the given direction. `None` if no neighbour lies that way.
    pub fn neighbour(position: Position, right: i8, down: i8) -> Option<Position> {
        let here = Map::point(position);
        let progress = |next: &Position| {
            let there = Map::point(*next);
            (there.x - here.x) * i32::from(right) + (there.y - here.y) * i32::from(down)
        };
        let neighbours = position.legal_moves().map(|step| position.with_disc(step.disc, step.to));
        neighbours.filter(|next| progress(next) > 0).max_by_key(progress)
    }

    /// SVG path data through these positions.
    pub fn trace(positions: impl IntoIterator<Item = Position>) -> String {
        let mut data = String::new();
        for Point { x, y } in positions.into_iter().map(Map::point) {
            let lead = if data.is_empty() { 'M' } else { ' ' };
            // Writing to a string cannot fail.
            let _ = write!(data, "{lead}{x} {y}");
        }
        data
    }

    /// SVG path data for the shortest way from `start` to the tower on C.
    pub fn shortest(&self, start: Position) -> String {
        let Some(route) = Route::new(start, self.goal) else { return String::new() };
        Map::trace((0..).map_while(|k| route.position_after(k)))
    }

    fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        Position::all(self.start.discs())
    }
}

/// The picture, with the shortest way from A to C. A script redraws the paths `best` and `trail` and moves `here`.
impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (discs, width, height) = (self.start.discs(), Map::WIDTH, Map::HEIGHT);
        write!(f, r#"<svg class="map size-{discs}" viewBox="0 0 {width} {height}" aria-hidden="true">"#)?;
        write!(f, r#"<path class="best" d="{}"/><path class="edges" d=""#, self.shortest(self.start))?;
        self.edges().try_for_each(|(one, other)| f.write_str(&Map::trace([one, other])))?;
        // A stroke of no length with round caps is the shortest way to write a dot.
        let mut dots = String::new();
        self.positions().map(Map::point).try_for_each(|Point { x, y }| write!(dots, "M{x} {y}h0"))?;
        write!(f, r#""/><path class="trail" d=""/><path class="points" d="{dots}"/>"#)?;
        if discs <= NAMED_DISCS {
            write!(f, r#"<path class="faces" d="{dots}"/>"#)?;
        }
        let Point { x, y } = Map::point(self.start);
        write!(f, r#"<circle class="here" cx="{x}" cy="{y}" r="60"/>"#)?;

        for position in self.positions() {
            let Point { x, y } = Map::point(position);
            let corner = Peg::THREE.into_iter().find(|&peg| position.distance_to_tower(peg) == 0);
            match corner {
                _ if discs <= NAMED_DISCS => write!(f, r#"<text x="{x}" y="{y}">{position}</text>"#)?,
                Some(Peg::B) => write!(f, r#"<text x="{x}" y="{}">{position}</text>"#, y - 105)?,
                Some(_) => write!(f, r#"<text x="{x}" y="{}">{position}</text>"#, y + 105)?,
                None => {}
            }
        }
        f.write_str("</svg>")
    }
}
