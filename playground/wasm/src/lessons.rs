//! What the lessons script asks of the engine.
