"""Reading the numbers that players set, and wording the ones that they get back."""

from collections.abc import Mapping
from math import sqrt

from deckbuilder.model.errors import UserError


def whole_number(values: Mapping[str, str], name: str, low: int, high: int) -> int:
    text = values[name].strip()
    try:
        if low <= (number := int(text)) <= high:
            return number
    except ValueError:
        pass
    raise UserError(f'{name} must be a whole number from {low:,} to {high:,}, not "{text}".')


def percent(share: float) -> str:
    """Never rounds something that can happen to 0%, nor something that can fail to 100%."""
    if 0 < share < 0.0005:
        return "<0.1%"
    if 0.9995 <= share < 1:
        return ">99.9%"
    return f"{share:.1%}"


def share_interval(hits: float, trials: float) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest when all or none of the trials hit."""
    z = 1.96
    centre = hits + z * z / 2
    spread = z * sqrt(hits * (trials - hits) / trials + z * z / 4)
    scale = trials + z * z
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)
