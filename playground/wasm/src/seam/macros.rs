//! `shape!` and `names!`, and the smaller macros that they are made of.

/// Declares structs, and enums whose cases are told apart by `kind`.
///
/// `impl struct` and `impl enum` give a shape to an engine type, which can then be a field but not a return value.
macro_rules! shape {
    () => {};

    (
        $(#[$meta:meta])*
        $vis:vis struct $name:ident { $($(#[$field_meta:meta])* $field_vis:vis $field:ident: $type:ty),* $(,)? }
        $($rest:tt)*
    ) => {
        $(#[$meta])*
        $vis struct $name { $($(#[$field_meta])* $field_vis $field: $type),* }
        $crate::seam::returnable!($name);
        $crate::seam::shape! { impl struct $name { $($field: $type),* } $($rest)* }
    };

    (
        $(#[$meta:meta])*
        $vis:vis enum $name:ident {
            $($(#[$case_meta:meta])* $case:ident $({ $($field:ident: $type:ty),* $(,)? })?),* $(,)?
        }
        $($rest:tt)*
    ) => {
        $(#[$meta])*
        $vis enum $name { $($(#[$case_meta])* $case $({ $($field: $type),* })?),* }
        $crate::seam::returnable!($name);
        $crate::seam::shape! { impl enum $name { $($case $({ $($field: $type),* })?),* } $($rest)* }
    };

    (impl struct $name:ident { $($field:ident: $type:ty),* $(,)? } $($rest:tt)*) => {
        $crate::seam::declare!(
            $name = $crate::seam::Text::new("{ ") $(.push_field::<$type>(stringify!($field)))* .push("}"),
            |value| {
                let $name { $($field,)* .. } = value;
                $crate::seam::object!($($field: $type),*).into()
            }
        );
        $crate::seam::shape! { $($rest)* }
    };

    (impl enum $name:ident { $($case:ident $({ $($field:ident: $type:ty),* $(,)? })?),* $(,)? } $($rest:tt)*) => {
        $crate::seam::declare!(
            $name = $crate::seam::Text::new("") $(
                .push("\n  | { kind: \"").push($crate::seam::kind!($case)).push("\"; ")
                $($(.push_field::<$type>(stringify!($field)))*)?
                .push("}")
            )*,
            |value| {
                let (kind, object) = match value {$(
                    $name::$case { $($($field,)*)? .. } => {
                        ($crate::seam::kind!($case), $crate::seam::object!($($($field: $type),*)?))
                    }
                )*};
                object.add("kind", $crate::seam::Shape::to_js(&kind));
                object.into()
            }
        );
        $crate::seam::shape! { $($rest)* }
    };
}

/// Maps an enum without fields to a union of strings: its cases in snake case, or names from a list in the engine.
macro_rules! names {
    ($name:ident { $($case:ident),* $(,)? }) => {
        $crate::seam::declare!(
            $name = $crate::seam::Text::new("") $(.push(" | \"").push($crate::seam::kind!($case)).push("\""))*,
            |value| $crate::seam::Shape::to_js(&match value { $($name::$case => $crate::seam::kind!($case)),* })
        );
    };
    ($name:ident in $all:expr, by $spelling:path) => {
        $crate::seam::declare!(
            $name = {
                let mut union = $crate::seam::Text::new("");
                let mut index = 0;
                while index < $all.len() {
                    union = union.push(" | \"").push($spelling($all[index])).push("\"");
                    index += 1;
                }
                union
            },
            |value| $crate::seam::Shape::to_js(&$spelling(*value))
        );
    };
}

/// Implements `Shape`, and adds `export type NAME = …` to the declarations that wasm-bindgen writes.
macro_rules! declare {
    ($name:ident = $definition:expr, |$value:ident| $convert:expr) => {
        const _: () = {
            use wasm_bindgen::prelude::*;
            use $crate::seam::Text;

            #[allow(dead_code, reason = "only a wasm build reads it")]
            const DECLARATION: Text =
                Text::new(concat!("export type ", stringify!($name), " = ")).push($definition.as_str()).push(";");

            #[wasm_bindgen(typescript_custom_section)]
            const _: &str = DECLARATION.as_str();

            impl $crate::seam::Shape for $name {
                const TYPE: Text = Text::new(stringify!($name));

                #[inline(never)]
                fn to_js(&self) -> JsValue {
                    let $value = self;
                    $convert
                }
            }
        };
    };
}

/// Lets an exported function return the type, under its own name. wasm-bindgen is pinned because of these traits.
macro_rules! returnable {
    ($name:ident) => {
        const _: () = {
            use wasm_bindgen::convert::{IntoWasmAbi, OptionIntoWasmAbi, VectorIntoWasmAbi, js_value_vector_into_abi};
            use wasm_bindgen::describe::{WasmDescribe, WasmDescribeVector};
            use wasm_bindgen::prelude::*;

            #[wasm_bindgen]
            extern "C" {
                #[wasm_bindgen(typescript_type = $name)]
                type Declared;
            }

            impl From<$name> for JsValue {
                fn from(value: $name) -> JsValue {
                    $crate::seam::Shape::to_js(&value)
                }
            }

            impl WasmDescribe for $name {
                fn describe() {
                    Declared::describe();
                }
            }

            impl WasmDescribeVector for $name {
                fn describe_vector() {
                    Declared::describe_vector();
                }
            }

            impl IntoWasmAbi for $name {
                type Abi = <JsValue as IntoWasmAbi>::Abi;

                fn into_abi(self) -> Self::Abi {
                    JsValue::from(self).into_abi()
                }
            }

            impl OptionIntoWasmAbi for $name {
                fn none() -> Self::Abi {
                    <Declared as OptionIntoWasmAbi>::none()
                }
            }

            impl VectorIntoWasmAbi for $name {
                type Abi = <Box<[JsValue]> as IntoWasmAbi>::Abi;

                fn vector_into_abi(vector: Box<[Self]>) -> Self::Abi {
                    js_value_vector_into_abi(vector)
                }
            }
        };
    };
}

/// An object with a field for each of these variables.
macro_rules! object {
    ($($field:ident: $type:ty),*) => {{
        let object = $crate::seam::Object::new();
        $(object.add(
            $crate::seam::literal!($crate::seam::Text::camel_case(stringify!($field))),
            <$type as $crate::seam::Shape>::to_js($field),
        );)*
        object
    }};
}

/// The name that an enum's case has in TypeScript.
macro_rules! kind {
    ($case:ident) => {
        $crate::seam::literal!($crate::seam::Text::snake_case(stringify!($case)))
    };
}

/// A constant `Text` as a `&str`, so that its unused capacity stays out of the wasm.
macro_rules! literal {
    ($text:expr) => {{
        const BYTES: [u8; $text.length] = $text.trimmed();
        const LITERAL: &str = $crate::seam::Text::read(&BYTES);
        LITERAL
    }};
}

pub(crate) use {declare, kind, literal, names, object, returnable, shape};
