"""What a route may ask of a bot.

A kind's tasks, Tactics and ObstacleRule have the group and file name that the kind has in `game.kinds`. All are found
by their class, so nothing lists them.
"""
