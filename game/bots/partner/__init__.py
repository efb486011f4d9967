"""The bot that plays one duck beside a person."""
