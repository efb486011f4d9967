"""`dialogue edit`. A `Draft` is the conversation being edited, and needs no window; `window` shows it."""
