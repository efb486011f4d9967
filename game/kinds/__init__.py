"""Declares each kind of thing once, for the rules, the picture and the bots to share.

A kind has one file here, and files of the same name in `sim/things` and `view/things`. The parts of a thing, such as a
wand's bubbles, are kinds too, and are declared in their owner's file.
"""
