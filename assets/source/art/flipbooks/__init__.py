"""Builds the little looping scenes on the tutorial prompts."""
