//! The lessons, for `playground/web/lessons`.
//!
//! Values cross as JSON, which is far less code than a class for each; `engine.ts` there declares their shapes.

mod advice;
mod blocks;
mod steps;

use crate::json::Object;

fn or_null(object: Option<Object>) -> String {
    object.map_or_else(|| "null".into(), Object::end)
}
