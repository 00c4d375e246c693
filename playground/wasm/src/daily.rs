//! The engine's exports for the daily challenge script.

use hanoi_engine::scramble;
use wasm_bindgen::prelude::*;

/// The starting position of a day, counted from 1 January 1970 in UTC.
#[wasm_bindgen(js_name = dailyPosition)]
pub fn daily_position(day: u32) -> String {
    scramble::daily(day).to_string()
}
