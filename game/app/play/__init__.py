"""A level being played: the session, and the modes that start and end one."""
