"""The tools behind the commands for making the game: checks, scripted and bot runs, videos, reports and benchmarks."""
