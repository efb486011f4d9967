"""The small curves that the rules, the picture and the menus share."""


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    """Keep a value within bounds. If they cross, `low` wins."""
    value = value if value < high else high  # quicker than min() and max()
    return value if value > low else low


def smoothstep(share: float) -> float:
    """Ease from 0 to 1, starting and stopping gently. A share outside that range is clamped."""
    share = clamp(share)
    return share * share * (3 - 2 * share)


def hop(height: float, share: float) -> float:
    """Return how high a hop is at this share of its way. It reaches `height` half way."""
    return 4 * height * share * (1 - share)
