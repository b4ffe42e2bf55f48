"""The arithmetic of the fifth edition, as the System Reference Document 5.2 gives it (CC BY 4.0)."""

from fractions import Fraction

HIT_DIE_BY_SIZE = {"tiny": 4, "small": 6, "medium": 8, "large": 10, "huge": 12, "gargantuan": 20}
_SKILLS = {
    "str": ("athletics",),
    "dex": ("acrobatics", "sleight of hand", "stealth"),
    "int": ("arcana", "history", "investigation", "nature", "religion"),
    "wis": ("animal handling", "insight", "medicine", "perception", "survival"),
    "cha": ("deception", "intimidation", "performance", "persuasion"),
}
ABILITY_BY_SKILL = {skill: ability for ability, skills in _SKILLS.items() for skill in skills}
_EXPERIENCE_FROM_ONE = (
    *(200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900),
    *(7200, 8400, 10_000, 11_500, 13_000, 15_000, 18_000, 20_000, 22_000, 25_000),
    *(33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000, 135_000, 155_000),
)
EXPERIENCE_BY_CHALLENGE = {
    Fraction(0): 10,
    Fraction(1, 8): 25,
    Fraction(1, 4): 50,
    Fraction(1, 2): 100,
    **{Fraction(rating): points for rating, points in enumerate(_EXPERIENCE_FROM_ONE, 1)},
}


def modifier(score: int) -> int:
    return (score - 10) // 2


def proficiency_bonus(challenge: Fraction) -> int:
    return 2 + (max(int(challenge), 1) - 1) // 4


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")
