//! Seeded exercises for worksheets.
