//! Tests through the real binary, as its users run it.

automod::dir!("tests/cli");
