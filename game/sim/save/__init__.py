"""Turns a world into plain data, and builds it again."""
