"""The boat, its course and its cannon."""
