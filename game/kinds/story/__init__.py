"""What tells the story and keeps its place: characters, zones, checkpoints and the goal."""
