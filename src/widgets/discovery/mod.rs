//! A page that opens a step at a time, and the tasks that its steps are made of.
//!
//! Each task's template extends `discovery/task.html`. Like a lesson, it has an interactive part and a static part. A
//! task also works by itself, on any page.

pub(super) mod circle;
pub(super) mod growth;
pub(super) mod path;
pub(super) mod proof;
mod regions;
pub(super) mod towers;

use std::ops::RangeInclusive;

use serde_json::Value;

use super::{Context, Fault};

/// Renders the widget `name`. Its script saves the reader's progress under the page's key and the widget's id.
fn render(name: &str, mut data: Value, context: &mut Context) -> Result<String, Fault> {
    data["name"] = name.into();
    data["id"] = context.unique_id(&format!("{name}-task")).into();
    data["path"] = context.page.key.as_str().into();
    context.render(&format!("discovery/{name}"), &data)
}

fn check_range(key: &'static str, value: u8, range: RangeInclusive<u8>) -> Result<u8, Fault> {
    if range.contains(&value) {
        return Ok(value);
    }
    let (least, most) = range.into_inner();
    let fault = Fault::new(format!("`{key}` goes from {least} to {most} here, not {value}")).key(key);
    Err(fault.help(format!("write `{key}: {}`", value.clamp(least, most))))
}
