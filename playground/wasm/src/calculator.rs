//! What the calculator script asks of the engine.
