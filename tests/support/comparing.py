def alike(first, second):
    """Compares plain data, allowing for the rounding of floats in a recording."""
    if isinstance(first, dict):
        return first.keys() == second.keys() and all(alike(first[key], second[key]) for key in first)
    if isinstance(first, list | tuple):
        return len(first) == len(second) and all(map(alike, first, second))
    return first == second or (isinstance(first, float) and abs(first - second) <= 0.001)
