"""Makes films and photos inside the game: the list of clips, the studio, its export, and photo mode."""
