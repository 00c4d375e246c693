//! Text that is put together at compile time, so that declarations add nothing to the wasm.

use super::Shape;

const CAPACITY: usize = 2048;

#[derive(Clone, Copy)]
pub struct Text {
    bytes: [u8; CAPACITY],
    pub length: usize,
}

impl Text {
    pub const fn new(text: &str) -> Text {
        Text { bytes: [0; CAPACITY], length: 0 }.push(text)
    }

    pub const fn push(mut self, text: &str) -> Text {
        let mut index = 0;
        while index < text.len() {
            self = self.push_char(text.as_bytes()[index] as char);
            index += 1;
        }
        self
    }

    pub const fn push_char(mut self, letter: char) -> Text {
        assert!(letter.is_ascii() && self.length < CAPACITY, "a declaration is ASCII, and at most 2048 letters long");
        self.bytes[self.length] = letter as u8;
        self.length += 1;
        self
    }

    /// Adds `name: Type; ` to an object's type.
    pub const fn push_field<Value: Shape>(self, name: &str) -> Text {
        let colon = if Value::OPTIONAL { "?: " } else { ": " };
        self.push(Text::camel_case(name).as_str()).push(colon).push(Value::TYPE.as_str()).push("; ")
    }

    /// `last_move` gives `lastMove`.
    pub const fn camel_case(name: &str) -> Text {
        let name = name.as_bytes();
        let mut text = Text::new("");
        let mut index = 0;
        while index < name.len() {
            let letter = name[index] as char;
            if index > 0 && name[index - 1] == b'_' {
                text = text.push_char(letter.to_ascii_uppercase());
            } else if letter != '_' {
                text = text.push_char(letter);
            }
            index += 1;
        }
        text
    }

    /// `PutBack` gives `put_back`, to match the keys of the strings.
    pub const fn snake_case(name: &str) -> Text {
        let mut text = Text::new("");
        let mut index = 0;
        while index < name.len() {
            let letter = name.as_bytes()[index] as char;
            if index > 0 && letter.is_ascii_uppercase() {
                text = text.push_char('_');
            }
            text = text.push_char(letter.to_ascii_lowercase());
            index += 1;
        }
        text
    }

    pub const fn as_str(&self) -> &str {
        Text::read(self.bytes.split_at(self.length).0)
    }

    /// The text without its unused capacity.
    pub const fn trimmed<const LENGTH: usize>(&self) -> [u8; LENGTH] {
        *self.bytes.first_chunk().expect("a text is no longer than its room")
    }

    pub const fn read(bytes: &[u8]) -> &str {
        match str::from_utf8(bytes) {
            Ok(text) => text,
            Err(_) => panic!("only ASCII is pushed"),
        }
    }
}
