//! What the classroom script asks of the engine.
