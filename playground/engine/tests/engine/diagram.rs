//! SVG pictures of positions.

use hanoi_engine::diagram::Diagram;
use hanoi_engine::{Peg, Position, Rng, State, Variant};

fn attribute(tag: &str, name: &str) -> i32 {
    tag.split(&format!(" {name}=\"")).nth(1).and_then(|rest| rest.split('"').next()).unwrap().parse().unwrap()
}

/// Each rectangle's left, top, width and height.
fn rectangles(svg: &str) -> Vec<[i32; 4]> {
    svg.split("<rect").skip(1).map(|tag| ["x", "y", "width", "height"].map(|name| attribute(tag, name))).collect()
}

#[test]
fn a_picture_can_be_read_back_as_its_position() {
    let mut rng = Rng::new(4);
    for discs in 1..=64 {
        let position = Position::from_pegs((0..discs).map(|_| Peg::THREE[rng.below(3) as usize])).unwrap();
        let svg = Diagram::new(position).to_string();
        let (width, height) = (attribute(&svg, "width"), attribute(&svg, "height"));
        let mut shapes = rectangles(&svg);
        shapes.sort_by_key(|&[_, _, width, _]| width);
        assert!(shapes.windows(2).all(|pair| pair[0][2] < pair[1][2]), "each size has its own width");
        assert!(shapes.iter().all(|&[x, y, w, h]| x >= 0 && y >= 0 && x + w <= width && y + h <= height));
        let pegs = shapes.iter().map(|[x, _, w, _]| Peg::THREE[((x + w / 2) * 3 / width) as usize]);
        assert_eq!(Position::from_pegs(pegs), Some(position));

        for ((disc, peg), [x, y, w, h]) in State::from(position).placements().zip(shapes) {
            assert_eq!(Diagram::new(position).nearest(x + w / 2, y + h / 2), Some((peg, Some(disc))));
        }
    }
}

#[test]
fn all_the_pictures_of_a_game_have_one_size() {
    let size = |diagram: Diagram| ["width", "height"].map(|name| attribute(&diagram.to_string(), name));
    assert!(Position::all(5).all(|position| size(Diagram::new(position)) == size(Diagram::empty(5))));
    assert_eq!(size(Diagram::empty(5).headroom()), size(Diagram::empty(5).arrow(Peg::A, Peg::C)));
}

#[test]
fn variants_show_their_pegs_and_colours() {
    let start = |variant: Variant| Diagram::of_variant(variant, variant.start(3).unwrap()).to_string();
    assert!(start(Variant::FourPegs).contains(">D<") && !start(Variant::Classic).contains(">D<"));
    assert_eq!(["\"red\"", "\"blue\""].map(|class| start(Variant::TwoColours).matches(class).count()), [3, 3]);
}

#[test]
fn a_label_stays_text() {
    let svg = Diagram::empty(3).label("\"><b>&").to_string();
    assert!(svg.contains(r#"aria-label="&#34;&#62;&#60;b&#62;&#38;">"#));
    assert!(Diagram::empty(3).to_string().contains("aria-hidden"));
}

#[test]
fn an_arrow_to_a_missing_peg_is_left_out() {
    assert!(Diagram::empty(3).arrow(Peg::A, Peg::C).to_string().contains("arrow"));
    assert!(!Diagram::empty(3).arrow(Peg::A, Peg::D).to_string().contains("arrow"));
}

#[test]
fn a_small_picture_stays_small() {
    assert!(Diagram::new(Position::tower(3, Peg::A).unwrap()).to_string().len() < 900);
}
