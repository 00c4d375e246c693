//! What the board script asks of the engine.
