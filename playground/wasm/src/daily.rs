//! What the daily script asks of the engine.
