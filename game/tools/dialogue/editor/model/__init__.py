"""The conversation being edited, with its layout, checking and saving. None of it needs a window."""
