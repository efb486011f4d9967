"""Runs one simulation for two computers: Commands go to the host, and Frames come back. See docs/online.md."""
