"""Holds one screen in each file. A screen is told what to call when it is done, and never names the next one."""
