"""Dice as headers and prose name them in any language, and the words that head a column of numbers."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from dicepress.dice import DiceError, is_dice
from dicepress.read.faces import COMMON_SIDES, faces

_LETTER = r"a-zA-ZÀ-ÖØ-öø-ɏͰ-ӿ"
_POOL = r"(\d{0,3})([dwktnкдδ])(\d{1,7}|%|f)(!|k[hl]\d*)?"
_NAMED = re.compile(
    rf"(?<![{_LETTER}\d]){_POOL}((?: ?[+−-] ?(?:\d{{0,3}}[dwktкд]\d{{1,4}}|\d{{1,3}})(?![{_LETTER}\d]))*)"
    rf"(?![{_LETTER}\d])( ?[+±]| [−-] (?=[A-Z]{{3}}\b))?",
    re.I,
)
_ROLL_WORDS = re.compile(
    r"\b(?:roll(?:s|ed)?|dic?e|wurf|würfel\w*|jet|dés?|tirada|dados?|dadi|tiro|lancio|rolagem|worp"
    r"|dobbelsteen|slag|tärning\w*|terning\w*|kast|heitto|noppa|rzut\w*|kość|kostka|hod|dobás|kocka|zar"
    r"|бросок|кубик|кость|кидок|ζάρι)\b|🎲|出目|ダイス|ロール|骰|주사위"
)
_VAGUE_WORDS = re.compile(
    r"#|№|n[or°º]?\.?|num(?:ber|mer|éro|ero)?\.?|result\w*|ergebnis|résultat|risultato|wynik"
)
_SCALE_WORDS = re.compile(
    r"\b(?:levels?|lvl?|tiers?|ranks?|steps?|stages?|phases?|scores?|order|rounds?|turns?|days?|hours?|age|years?"
    r"|hp|hd|cr|dc|ac|xp|points?|stufen?|grad|rang|schritt|wert|runde|niveaux?|étape|nivel|nível|paso|passo|rango"
    r"|livello|nivå|taso|poziom|krok|úroveň|szint|уровень|шаг|ранг|рівень)\b|レベル|等级|等級|레벨"
)
_ADDING_WORDS = re.compile(
    r"(?<![\w)])[+−]\d|\b(?:add(?:s|ing|ed)?|subtract\w*|plus|minus|bonus|modifi\w+|addier\w+|ajout\w+|sum[ae]|añad\w+"
    r"|aggiung\w+|dodaj\w*|modyfikator\w*|прибав\w+|добав\w+|модификатор\w*)\b"
)
_DIGIT_DICE = re.compile(r"d([468])([468])")


@dataclass(frozen=True, slots=True)
class Named:
    dice: str
    modified: bool
    """Something is added to it, as in `d6+` or `2d6 + Wits`."""
    plain: bool
    """It can hardly be anything but dice, unlike the room `K12` or the name in `D20 Tests`."""


@lru_cache(maxsize=512)
def named_dice(text: str) -> tuple[Named, ...]:
    """Each roll that the text names, in our notation: `2W6` gives `2d6`."""
    text = unicodedata.normalize("NFKC", text)
    found = []
    for match in _NAMED.finditer(text):
        count, letter, sides, extra, terms, modifier = match.groups("")
        native = letter in "dD"
        if (
            not native
            and sides != "%"
            and not (sides.isdigit() and int(sides) in (*COMMON_SIDES, 66, 666, 1000))
        ):
            continue
        terms = re.sub(r"[^\W\d]", "d", terms.replace(" ", "").replace("−", "-"))
        dice = f"{count}d{sides.upper()}{extra.lower()}{terms}"
        if is_rollable(dice):
            bracketed = text[: match.start()].endswith(("(", "["))
            alone = len(text.strip(" :.")) == len(match[0])
            found.append(Named(dice, bool(modifier), bool(count) or letter.islower() or bracketed or alone))
    return tuple(found)


def header_dice(header: str) -> tuple[Named, ...]:
    """As `named_dice`; above a column of numbers, a lone `%` is a die too."""
    return (Named("d%", False, True),) if header == "%" else named_dice(header)


def is_rollable(dice: str) -> bool:
    try:
        return is_dice(dice) and len(faces(dice)) > 0
    except DiceError:
        return False


def other_readings(dice: str) -> list[str]:
    """What else the same letters may mean: `2d6` read as digits, a `d44`, or a die of 66 faces."""
    single = dice.removeprefix("1") if dice.startswith("1d") else dice
    if digits := _DIGIT_DICE.fullmatch(single):
        return ["d066"] if single == "d66" else [f"d{digits[1]}*10+d{digits[2]}"]
    return {"2d6": ["d66"], "3d6": ["d666"], "2d10": ["d100"], "d666": ["d0666"]}.get(single, [])


def says_roll(header: str) -> bool:
    return bool(_ROLL_WORDS.search(header.casefold())) and not says_scale(header)


def says_add(prose: str) -> bool:
    return bool(_ADDING_WORDS.search(prose.casefold()))


def says_nothing(header: str) -> bool:
    """Blank, or a word that might head any numbers."""
    return not any(map(str.isalpha, header)) or bool(_VAGUE_WORDS.fullmatch(header.casefold()))


def says_scale(header: str) -> bool:
    """Known words only back up the rows' own evidence: an unknown one is already reason for doubt."""
    return bool(_SCALE_WORDS.search(header.casefold()))
