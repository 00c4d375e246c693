//! What the map script asks of the engine.
