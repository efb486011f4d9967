"""The simulation: it takes Commands and returns a Frame, sixty times a second."""
