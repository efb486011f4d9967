"""Reads a designer's own tables, pictures, sounds and translations. docs/own-things.md describes the files."""
