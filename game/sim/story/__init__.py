"""The story's variables and quests, conversations and tutorial prompts."""
