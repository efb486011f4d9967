"""Runs a level: the session, and the modes that start and end one."""
