//! Cuts a disc along every chord between some points of its rim. The y axis points down, as in SVG.

pub type Point = (f64, f64);

pub struct Region {
    /// An SVG path.
    pub outline: String,
    /// Where its number goes.
    pub middle: Point,
}

/// A corner this close to a chord counts as on it.
const TOLERANCE: f64 = 1e-6;

/// The pieces from the top down. The disc's centre is the origin, and no two points are opposite each other.
pub fn regions(points: &[Point], radius: f64) -> Vec<Region> {
    let mut rim = points.to_vec();
    rim.sort_by(|a, b| a.1.atan2(a.0).total_cmp(&b.1.atan2(b.0)));
    let mut regions: Vec<_> = match rim[..] {
        [] | [_] => vec![whole(radius)],
        _ => sides(&rim).map(|(from, to)| cap(from, to, radius)).chain(inner_pieces(&rim)).collect(),
    };
    regions.sort_by_key(|region| (region.middle.1.round() as i32, region.middle.0.round() as i32));
    regions
}

fn whole(radius: f64) -> Region {
    let half = |y: f64| format!("A{radius} {radius} 0 0 1 0 {y}");
    Region { outline: format!("M0 {radius}{}{}Z", half(-radius), half(radius)), middle: (0.0, 0.0) }
}

/// The piece between a chord and the rim that runs clockwise from one of its ends to the other.
fn cap(from: Point, to: Point, radius: f64) -> Region {
    let length = ((to.0 - from.0).powi(2) + (to.1 - from.1).powi(2)).sqrt();
    let outward = ((to.1 - from.1) / length, (from.0 - to.0) / length);
    // Negative when the centre is inside the piece.
    let chord_distance = from.0 * outward.0 + from.1 * outward.1;
    let halfway = (chord_distance + radius) / 2.0;
    let is_large = u8::from(chord_distance < 0.0);
    Region {
        outline: format!("M{} {}A{radius} {radius} 0 {is_large} 1 {} {}Z", from.0, from.1, to.0, to.1),
        middle: (outward.0 * halfway, outward.1 * halfway),
    }
}

/// The polygon of the points, cut along each of its diagonals.
fn inner_pieces(rim: &[Point]) -> impl Iterator<Item = Region> {
    let mut pieces = vec![rim.to_vec()];
    for (index, &from) in rim.iter().enumerate() {
        for &to in &rim[..index] {
            let halves = pieces.iter().flat_map(|piece| [clip(piece, from, to), clip(piece, to, from)]);
            pieces = halves.filter(|corners| corners.len() >= 3).collect();
        }
    }
    pieces.into_iter().map(|corners| polygon(&corners))
}

/// The part of a convex polygon that lies on one side of a line.
fn clip(corners: &[Point], from: Point, to: Point) -> Vec<Point> {
    let side = |(x, y): Point| (to.0 - from.0) * (y - from.1) - (to.1 - from.1) * (x - from.0);
    let mut kept = Vec::new();
    for (start, end) in sides(corners) {
        let (before, after) = (side(start), side(end));
        if before > -TOLERANCE {
            kept.push(start);
        }
        if before.min(after) < -TOLERANCE && before.max(after) > TOLERANCE {
            let share = before / (before - after);
            kept.push((start.0 + share * (end.0 - start.0), start.1 + share * (end.1 - start.1)));
        }
    }
    kept
}

fn polygon(corners: &[Point]) -> Region {
    let written: Vec<_> = corners.iter().map(|(x, y)| format!("{x:.1} {y:.1}")).collect();
    let mean = |axis: fn(&Point) -> f64| corners.iter().map(axis).sum::<f64>() / corners.len() as f64;
    Region { outline: format!("M{}Z", written.join("L")), middle: (mean(|point| point.0), mean(|point| point.1)) }
}

/// Each corner with the next, and the last with the first.
fn sides(corners: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}
