//! Writes a diagram's markup, back to front.

use std::fmt::{self, Formatter, Write};

use super::layout::{BASE_HEIGHT, Layout};
use super::{Arrow, Diagram};
use crate::{Colour, Disc, Peg};

/// The stylesheet has this many disc colours.
const PALETTE: u8 = 8;

/// A disc with its coordinates: the middle of its top edge, and half its width.
struct Placed {
    disc: Disc,
    x: i32,
    y: i32,
    half: i32,
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let layout = Layout::new(self);
        let mut discs = Vec::new();
        for (index, stack) in self.stacks.iter().enumerate() {
            for (level, &disc) in stack.iter().enumerate() {
                discs.push(Placed {
                    disc,
                    x: layout.centre(index),
                    y: layout.top(level),
                    half: layout.half_width(disc.size),
                });
            }
        }

        self.open(f, &layout)?;
        self.stand(f, &layout)?;
        self.frames(f, &layout)?;
        discs.iter().try_for_each(|placed| body(f, placed, &layout, None))?;
        if layout.is_roomy() && !discs.is_empty() {
            faces(f, &discs, &layout)?;
        }
        let is_lit = |disc: Disc| self.highlights.contains(&disc) || self.highlights.contains(&disc.size.into());
        let is_at =
            |placed: &Placed, (disc, peg): (Disc, Peg)| placed.disc == disc && placed.x == layout.centre(peg.index());
        let held = self.held.and_then(|held| discs.iter().rfind(|placed| is_at(placed, held)));
        for placed in discs.iter().filter(|placed| is_lit(placed.disc)).chain(held) {
            body(f, placed, &layout, Some("lit"))?;
        }
        let drawable = |arrow: &&Arrow| arrow.from != arrow.to && arrow.from.max(arrow.to).index() < self.stacks.len();
        self.arrows.iter().filter(drawable).try_for_each(|arrow| arc(f, arrow, &layout))?;
        f.write_str("</svg>")
    }
}

impl Diagram {
    fn open(&self, f: &mut Formatter<'_>, layout: &Layout) -> fmt::Result {
        let (width, height) = (layout.width, layout.height);
        let dense = if layout.is_roomy() { "" } else { " dense" };
        write!(f, r#"<svg class="diagram{dense}" viewBox="0 0 {width} {height}" width="{width}" height="{height}""#)?;
        if self.label.is_empty() {
            return f.write_str(r#" aria-hidden="true">"#);
        }
        f.write_str(r#" role="img" aria-label=""#)?;
        for letter in self.label.chars() {
            match letter {
                '&' | '"' | '<' | '>' => write!(f, "&#{};", u32::from(letter))?,
                _ => f.write_char(letter)?,
            }
        }
        f.write_str(r#"">"#)
    }

    /// The pegs, the base and the letters.
    fn stand(&self, f: &mut Formatter<'_>, layout: &Layout) -> fmt::Result {
        let (floor, length, span) = (layout.floor, layout.floor - layout.ceiling - 3, layout.width - 10);
        let pegs = || Peg::ALL.into_iter().take(self.stacks.len()).map(|peg| (peg, layout.centre(peg.index())));
        f.write_str(r#"<path class="wood" d=""#)?;
        pegs().try_for_each(|(_, x)| write!(f, "M{} {floor}v-{length}a3 3 0 0 1 6 0v{length}", x - 3))?;
        write!(f, r#"M5 {floor}h{span}q4 0 4 4v{}H1V{}q0-4 4-4z"/>"#, BASE_HEIGHT - 4, floor + 4)?;
        write!(f, r#"<path class="shade" d="M1 {}h{}"/><g class="letters">"#, floor + BASE_HEIGHT - 2, span + 8)?;
        pegs().try_for_each(|(peg, x)| write!(f, r#"<text x="{x}" y="{}">{peg}</text>"#, layout.height - 5))?;
        f.write_str("</g>")
    }

    /// A frame round the block's discs at the top of each stack.
    fn frames(&self, f: &mut Formatter<'_>, layout: &Layout) -> fmt::Result {
        for (index, stack) in self.stacks.iter().enumerate() {
            let inside = || stack.iter().rev().take_while(|disc| disc.size <= self.block);
            let Some(widest) = inside().map(|disc| disc.size).max() else { continue };
            let half = layout.half_width(widest) + 4;
            let (x, y) = (layout.centre(index) - half, layout.top(stack.len() - 1) - 5);
            let (width, height) = (2 * half, inside().count() as i32 * layout.thickness + 5);
            write!(f, r#"<rect class="block" x="{x}" y="{y}" width="{width}" height="{height}" rx="5"/>"#)?;
        }
        Ok(())
    }
}

/// A disc's shape, in its own colour unless a class is given.
fn body(f: &mut Formatter<'_>, placed: &Placed, layout: &Layout, class: Option<&str>) -> fmt::Result {
    let &Placed { disc, x, y, half } = placed;
    f.write_str(r#"<rect class=""#)?;
    match (class, disc.colour) {
        (Some(class), _) => f.write_str(class)?,
        (None, Some(Colour::Red)) => f.write_str("red")?,
        (None, Some(Colour::Blue)) => f.write_str("blue")?,
        (None, None) => write!(f, "d{}", disc.size.saturating_sub(1) % PALETTE + 1)?,
    }
    // Blue discs have square corners, so that the two colours differ in shape too.
    let radius = if disc.colour == Some(Colour::Blue) { 2 } else { (layout.thickness - 1) / 2 };
    write!(f, r#"" x="{}" y="{y}" width="{}" height="{}" rx="{radius}"/>"#, x - half, 2 * half, layout.thickness)
}

/// Draws each disc's highlight, shadow and number.
fn faces(f: &mut Formatter<'_>, discs: &[Placed], layout: &Layout) -> fmt::Result {
    for (class, drop, inset) in [("shine", 3, 7), ("shade", layout.thickness - 2, 5)] {
        write!(f, r#"<path class="{class}" d=""#)?;
        for Placed { x, y, half, .. } in discs {
            write!(f, "M{} {}h{}", x - half + inset, y + drop, 2 * (half - inset))?;
        }
        f.write_str(r#""/>"#)?;
    }
    for Placed { disc, x, y, .. } in discs {
        write!(f, r#"<text x="{x}" y="{}">{}</text>"#, y + layout.thickness / 2 + 4, disc.size)?;
    }
    Ok(())
}

/// Draws an arrow from above one peg to above another. A forbidden move gets a cross at the top of the arc.
fn arc(f: &mut Formatter<'_>, arrow: &Arrow, layout: &Layout) -> fmt::Result {
    let (from, to) = (layout.centre(arrow.from.index()), layout.centre(arrow.to.index()));
    let way = (to - from).signum();
    let (start, run, y) = (from + 5 * way, to - from - 10 * way, layout.ceiling - 3);
    // Longer arrows arc higher, so that they clear the shorter ones.
    let rise = if arrow.from.index().abs_diff(arrow.to.index()) > 1 { 26 } else { 20 };
    let class = if arrow.forbidden { "arrow barred" } else { "arrow" };
    let (bend, barb) = (rise * way, -9 * way);
    write!(f, r#"<path class="{class}" d="M{start} {y}c{bend} -{rise} {} -{rise} {run} 0"#, run - bend)?;
    write!(f, "m{barb} -1l{} 1 {} -9", -barb, -2 * way)?;
    if arrow.forbidden {
        write!(f, "M{} {}l12 12m0-12-12 12", (from + to) / 2 - 6, y - rise * 3 / 4 - 6)?;
    }
    f.write_str(r#""/>"#)
}
