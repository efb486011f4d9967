"""Reads packs: campaigns that are a folder, or one file. docs/packs.md describes them."""
