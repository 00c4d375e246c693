//! The lesson widgets as they are built: what a reader has without script, and what an author hears of a wrong size.

use crate::support::{Page, Site};

fn drawn(widget: &str, arguments: &str) -> Page {
    Site::with_widget(widget, arguments).built().page("index.html")
}

#[test]
fn practice_lists_the_shortest_solution() {
    let moves = drawn("practice", "").texts(".still li");
    assert_eq!(moves.len(), 7);
    assert_eq!(moves[2..4], ["disco 1: C → B", "disco 3: A → C"]);
}

#[test]
fn recursion_indents_each_call_under_its_caller() {
    let calls = drawn("recursion", "discs: 1").text(".still pre");
    let expected = ["hanoi(1, A, C, B)", "  hanoi(0, A, B, C)", "  disco 1: A → C", "  hanoi(0, B, C, A)"];
    assert_eq!(calls.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn counter_tables_both_codes_and_marks_the_bit_of_the_disc() {
    let page = drawn("counter", "discs: 2\ngray: true");
    assert_eq!(page.texts(".still td:nth-child(2)"), ["00", "01", "10", "11"]);
    assert_eq!(page.texts(".still td:nth-child(3)"), ["00", "01", "11", "10"]);
    assert_eq!(page.texts(".still td:nth-child(3) b"), ["1", "1", "0"]);
}

#[test]
fn ruler_reads_as_the_ruler_sequence() {
    assert_eq!(drawn("ruler", "discs: 3").attributes(".ruler svg", "aria-label"), ["1, 2, 1, 3, 1, 2, 1"]);
}

#[test]
fn induction_adds_up_its_three_steps() {
    assert!(drawn("induction", "discs: 6").text(".still > p").contains("31 + 1 + 31 = 63"));
}

#[test]
fn each_answer_of_the_drill_argues_from_the_largest_disc_to_the_move() {
    let page = drawn("drill", "discs: 5");
    let (openings, endings) = (page.texts("details li:first-child"), page.texts("details li:last-child"));
    assert_eq!(openings.iter().filter(|sentence| sentence.starts_with("O disco 5 ")).count(), 3);
    assert_eq!(endings.iter().filter(|sentence| sentence.ends_with("Essa é a jogada.")).count(), 3);
}

#[test]
fn a_size_out_of_range_is_placed_and_mended() {
    let limits = [("practice", 5), ("recursion", 4), ("counter", 6), ("ruler", 5), ("induction", 6), ("drill", 7)];
    for (widget, most) in limits {
        let run = Site::with_home(format!("# Aula\n\n```{widget}\ndiscs: 200\n```\n")).build().fails();
        run.says("index.md:4").says("not 200").says(&format!("write `discs: {most}`"));
    }
}
