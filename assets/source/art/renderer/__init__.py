"""Ray-marches models into sprite sheets."""

# Every sheet's fingerprint includes this. Raise it when a change in this package alters the pictures, so that they are
# all baked again. A test in tests/test_art.py fails on any change to the code here, to make sure that you decide.
VERSION = 1
