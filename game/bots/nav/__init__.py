"""How a bot finds its way and steers."""
