"""Ray-marches models into sprite sheets."""

# Every sheet's fingerprint includes this. Raise it when a change in this package alters the pictures, so that they are
# all baked again. A test in tests/assets/test_art.py fails on any change to the code here, so that you decide.
VERSION = 1
