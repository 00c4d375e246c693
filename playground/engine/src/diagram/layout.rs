//! Where things go in a diagram. Whole numbers keep the SVG short and the same on every machine.

use super::Diagram;

pub const BASE_HEIGHT: i32 = 10;
/// Space below the base, for the pegs' letters.
const FOOT: i32 = 22;
/// Space above the pegs, for arrows.
const HEADROOM: i32 = 30;
const MARGIN: i32 = 6;
/// Between the widest discs on neighbouring pegs.
const GAP: i32 = 10;
/// Half the width of a disc of size 0.
const CORE: i32 = 10;

pub struct Layout {
    pub width: i32,
    pub height: i32,
    /// The top of the pegs.
    pub ceiling: i32,
    /// The top of the base.
    pub floor: i32,
    pub thickness: i32,
    sizes: i32,
    /// Half the width of the largest disc.
    reach: i32,
}

impl Layout {
    pub fn new(diagram: &Diagram) -> Layout {
        let discs = || diagram.stacks.iter().flatten();
        let sizes = i32::from(discs().map(|disc| disc.size).fold(diagram.room, u8::max)).max(3);
        // Leave room for every disc on one peg, so that all pictures of one game have the same size.
        let levels = (discs().count() as i32).max(diagram.room.into()).max(3);
        let thickness = (256 / levels).clamp(4, 16);
        let reach = (36 + 3 * sizes).min(CORE + sizes.max(72));
        let ceiling = if diagram.headroom { HEADROOM } else { 2 };
        let floor = ceiling + levels * thickness + 12;
        let width = 2 * MARGIN + diagram.stacks.len().max(1) as i32 * (2 * reach + GAP);
        Layout { width, height: floor + BASE_HEIGHT + FOOT, ceiling, floor, thickness, sizes, reach }
    }

    /// The middle of the peg at `index`.
    pub fn centre(&self, index: usize) -> i32 {
        MARGIN + (2 * index as i32 + 1) * (self.reach + GAP / 2)
    }

    pub fn half_width(&self, size: u8) -> i32 {
        CORE + (self.reach - CORE) * i32::from(size) / self.sizes
    }

    /// The top of the disc that has `level` others under it.
    pub fn top(&self, level: usize) -> i32 {
        self.floor - (level as i32 + 1) * self.thickness
    }

    /// Whether discs are thick enough for a number and shading.
    pub fn is_roomy(&self) -> bool {
        self.thickness >= 12
    }
}
