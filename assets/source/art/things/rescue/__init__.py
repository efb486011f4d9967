"""Models what the rescue of Dozer needs."""
