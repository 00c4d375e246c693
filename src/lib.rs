//! A static site generator for playing, understanding and teaching the Tower of Hanoi.
//!
//! The command line is the public interface. `docs/architecture.md` has the map of the code.

mod address;
mod check;
mod cli;
mod css;
mod diagnostic;
mod html;
mod markdown;
mod memo;
mod output;
mod parallel;
mod pdf;
mod picture;
mod pipeline;
mod prose;
mod publish;
mod render;
mod serve;
mod site;
mod source;
mod templates;
mod typeset;
mod widgets;

pub use cli::run;
