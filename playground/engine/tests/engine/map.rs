//! The map of all positions.

use std::collections::HashSet;

use hanoi_engine::map::{Map, Point, edge_count};
use hanoi_engine::{Peg, Position};

#[test]
fn every_move_is_an_edge_of_one_length() {
    for discs in 1..=6 {
        let map = Map::new(discs).unwrap();
        assert_eq!(Some(map.edges().count() as u64), edge_count(discs));
        let length = |(one, other)| {
            let (one, other) = (Map::point(one), Map::point(other));
            f64::from(one.x - other.x).hypot(f64::from(one.y - other.y))
        };
        let first = map.edges().map(length).next().unwrap();
        assert!(map.edges().all(|edge| (length(edge) - first).abs() < 2.0), "{discs} discs");
    }
    assert!(Map::new(0).is_none() && Map::new(7).is_none());
}

#[test]
fn the_edge_count_is_half_of_all_the_legal_moves() {
    for discs in 0..=8 {
        let moves = Position::all(discs).flat_map(Position::legal_moves).count() as u64;
        assert_eq!(edge_count(discs), Some(moves / 2));
    }
    assert_eq!(edge_count(40).map(u128::from), Some((3u128.pow(41) - 3) / 2));
    assert_eq!(edge_count(41), None);
}

#[test]
fn a_near_miss_picks_the_position() {
    let map = Map::new(6).unwrap();
    let svg = map.to_string();
    let size = svg.split("viewBox=\"0 0 ").nth(1).unwrap().split([' ', '"']).take(2);
    let [width, height] = size.map(|side| side.parse().unwrap()).collect::<Vec<i32>>().try_into().unwrap();
    for position in Position::all(6) {
        let Point { x, y } = Map::point(position);
        assert!((0..width).contains(&x) && (0..height).contains(&y));
        assert_eq!(map.nearest(Point { x: x + 9, y: y - 9 }), position);
    }
    assert_eq!(map.nearest(Point { x: i32::MAX, y: i32::MAX }).to_string(), "CCCCCC");
}

#[test]
fn the_four_arrow_keys_reach_every_position() {
    let mut unexplored = vec![Position::tower(5, Peg::A).unwrap()];
    let mut seen = HashSet::new();
    while let Some(position) = unexplored.pop() {
        let steps = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(right, down)| Map::neighbour(position, right, down));
        unexplored.extend(steps.into_iter().flatten().filter(|&next| seen.insert(next)));
    }
    assert_eq!(seen.len(), 243);
}

#[test]
fn the_shortest_way_from_a_to_c_is_the_base() {
    assert_eq!(Map::new(2).unwrap().shortest("AA".parse().unwrap()), "M155 1793 785 1793 1415 1793 2045 1793");
}
