"""How the report spells its numbers."""


def percent(share: float) -> str:
    """Never rounds "a few" to none, or "most" to all."""
    if 0 < share < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def points(share: float) -> str:
    """A difference between two shares."""
    return f"{share * 100:+.0f}".replace("-", "−")
