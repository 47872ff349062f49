"""Functions that limit a feature to a range."""


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def normalize_range(value: float, low: float, high: float) -> float:
    """Return 0 for a `value` up to `low`, 1 from `high`, and a linear interpolation between them."""
    return clamp((value - low) / (high - low), 0.0, 1.0)
