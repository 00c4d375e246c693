//! Numbers, text, lists and options, and the JavaScript objects that hold them.

use wasm_bindgen::prelude::*;

use super::{Shape, Text};

#[wasm_bindgen]
extern "C" {
    pub type Object;

    #[wasm_bindgen(constructor)]
    pub fn new() -> Object;

    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Object, name: &str, value: JsValue);

    type Array;

    #[wasm_bindgen(constructor)]
    fn new() -> Array;

    #[wasm_bindgen(method)]
    fn push(this: &Array, value: JsValue);
}

impl Object {
    /// Adds a field, unless it has no value.
    #[inline(never)]
    pub fn add(&self, name: &str, value: JsValue) {
        if !value.is_undefined() {
            self.set(name, value);
        }
    }
}

/// Gives each of these Rust types one TypeScript type and one conversion.
macro_rules! primitives {
    ($($rust:ty),+ => $script:literal, |$value:ident| $convert:expr) => {$(
        impl Shape for $rust {
            const TYPE: Text = Text::new($script);

            #[inline(never)]
            fn to_js(&self) -> JsValue {
                let $value = self;
                $convert
            }
        }
    )+};
}
pub(super) use primitives;

primitives!(bool => "boolean", |flag| JsValue::from_bool(*flag));
primitives!(u8, u32, usize, i32 => "number", |number| JsValue::from_f64(*number as _));
// A JavaScript number would round these.
primitives!(u64 => "bigint", |number| JsValue::from(*number));
primitives!(&str, String => "string", |text| JsValue::from_str(text));
primitives!(char => "string", |letter| JsValue::from_str(letter.encode_utf8(&mut [0; 4])));

impl<Item: Shape> Shape for Vec<Item> {
    const TYPE: Text = Text::new("Array<").push(Item::TYPE.as_str()).push(">");

    fn to_js(&self) -> JsValue {
        list(self.iter().map(Item::to_js))
    }
}

/// Builds a JavaScript array without an intermediate `Vec`.
pub fn list(items: impl Iterator<Item = JsValue>) -> JsValue {
    let array = Array::new();
    for item in items {
        array.push(item);
    }
    array.into()
}

impl<Value: Shape> Shape for Option<Value> {
    const TYPE: Text = Value::TYPE.push(" | undefined");
    const OPTIONAL: bool = true;

    fn to_js(&self) -> JsValue {
        self.as_ref().map_or(JsValue::UNDEFINED, Value::to_js)
    }
}
