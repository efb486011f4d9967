"""Water that flows, rises and falls."""
