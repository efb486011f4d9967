"""Commands for making the game: scripted runs, bot runs, stills and the benchmark."""
