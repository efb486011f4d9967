"""The parts of a boat: its hull on the course, its cannon and its crew."""
