"""What a route may ask of a bot. Each module lists its own in `TASKS`, and any `OBSTACLES` that the chart needs."""
