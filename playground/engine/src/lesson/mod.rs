//! Step-by-step models behind the interactive lessons.
