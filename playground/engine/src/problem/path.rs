//! The marking of a path that was set as homework. Its answer has one letter for each step that has a task.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// `d`: every task of the step was done.
    Done,
    /// `s`: a task was skipped, or its solution was opened.
    Skipped,
    /// `-`: neither.
    Open,
}

#[derive(Debug, PartialEq, Eq)]
pub struct MarkedPath {
    pub standings: Vec<Standing>,
    /// The steps that earn credit. Each is worth the same.
    pub earned: usize,
}

/// `None` if `answer` is not that of a path with this many steps. An empty answer means that none was begun.
pub fn mark_path(steps: usize, answer: &str) -> Option<MarkedPath> {
    let read = |letter| match letter {
        'd' => Some(Standing::Done),
        's' => Some(Standing::Skipped),
        '-' => Some(Standing::Open),
        _ => None,
    };
    let standings: Vec<_> = if answer.is_empty() {
        vec![Standing::Open; steps]
    } else {
        answer.chars().map(read).collect::<Option<_>>()?
    };
    let earned = standings.iter().filter(|standing| **standing == Standing::Done).count();
    (standings.len() == steps).then_some(MarkedPath { standings, earned })
}
