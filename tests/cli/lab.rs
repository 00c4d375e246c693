//! The `lab` and `task` widgets, as an author meets them.

use crate::support::Site;

fn with_task(arguments: &str) -> Site {
    Site::with_home(format!("# Lab\n\n```lab\n```\n\n## Tarefa\n\n```task\n{arguments}\n```\n"))
}

#[test]
fn a_task_gives_the_lab_its_rules_and_python_is_left_for_later() {
    let site = with_task("function: torre\nvariant: ring\ndiscs: 2-4\npython:\n  start: x < \"1\"").built();
    let page = site.page("index.html");
    let rules: serde_json::Value = serde_json::from_str(&page.attributes("[data-task]", "data-task")[0]).unwrap();
    assert_eq!((&rules["entry"], &rules["variant"]), (&"torre".into(), &"ring".into()));
    assert_eq!((&rules["sizes"], &rules["start"]["python"]), (&[2, 3, 4].into(), &"x < \"1\"".into()));
    assert!(!page.attributes("script", "src").iter().any(|address| address.contains("python")));
    assert!(site.output().keys().any(|address| address.starts_with("assets/python.")));
}

#[test]
fn a_task_that_cannot_be_done_is_refused() {
    with_task("discs: 1-3").build().fails().says("needs a function");
    with_task("function: hanoi(n)").build().fails().says("write the name alone");
    with_task("function: hanoi\ndiscs: 1-13").build().fails().says("from 1 to 12");
    let lost_line = "function: f\nshuffled: true\npython:\n  start: a\n  solution: \"a\\nb\"";
    with_task(lost_line).build().fails().says("not those of the solution");
    Site::with_widget("task", "function: hanoi").build().fails().says("a task needs a lab");
    Site::with_home("```lab\n```\n\n```lab\n```\n").build().fails().says("only one lab");
}

#[test]
fn the_homework_page_can_fetch_the_lab_but_does_not_load_it() {
    let site = with_task("function: hanoi");
    site.write("content/pt/homework.md", "# Tarefa\n\n```homework\n```\n");
    let site = site.built();
    let output = site.output();
    let lab = output.keys().find(|address| address.starts_with("assets/lab.")).unwrap();
    assert!(!site.page("homework.html").attributes("script", "src").contains(lab));
    assert!(String::from_utf8_lossy(&output["homework.html"]).contains(lab.as_str()));
}
