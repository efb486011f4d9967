"""Keeps Python's collector of cycles out of the frame."""

import gc


def collect_seldom() -> None:
    """A frame makes a few thousand tuples and drops them all, which by default sets off several collections in vain."""
    gc.set_threshold(5000, 3, 3)
