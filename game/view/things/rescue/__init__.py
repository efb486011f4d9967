"""The great drain, and saving Dozer from it."""
