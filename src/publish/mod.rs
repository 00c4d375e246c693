//! `hanoi publish`: commits a built site to a branch of a git remote, and pushes it.
//!
//! The work is done in a temporary repository. So the site's folder need not be a checkout, a checkout is never
//! changed, and nothing but the built files can be sent.

mod branch;
mod checkout;
mod domain;
mod git;
mod github;
mod plan;
mod remote;

pub use branch::{Branch, Pushed};
pub use domain::base_url;
