//! A game in progress: selection, history and scoring.
