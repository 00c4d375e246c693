//! What the solver script asks of the engine.
