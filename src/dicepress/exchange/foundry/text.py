"""A result's HTML, inline rolls and links, as one line of Markdown."""

import re
from collections.abc import Callable
from html.parser import HTMLParser
from urllib.parse import quote

from dicepress.exchange.foundry.formulas import from_foundry

LINKS = "Links to Foundry's actors, items and pages are kept as their names"
_ENRICHER = re.compile(
    r"\[\[(?P<roll>(?:[^\[\]]|\[[^\[\]]*\])+)\]\](?:\{(?P<said>[^{}]*)\})?"
    r"|[@&](?P<kind>[A-Za-z]+)\[(?P<target>(?:[^\[\]]|\[[^\[\]]*\])+)\](?:\{(?P<label>[^{}]*)\})?"
)
_MARKUP = re.compile(
    r"[*`]|\\(?=\W|$)|\$(?=\{)|<(?=[A-Za-z/!])|&(?=#?\w+;)|~(?=~)|\b_|_\b|\[(?=[\[^]|[^\[]*\]\()"
    r"|%(?=%)|\^(?=\S+\^)|=(?==\w)|:(?=[a-z]+\[)"
)
_ROLLS = {"r", "roll", "gmr", "gmroll", "br", "broll", "blindroll", "sr", "selfroll", "pr", "publicroll"}
_SETTINGS = {"format", "average", "activity", "extended", "apply", "inline", "passive"}
_SHORT = {
    "str": "Strength",
    "dex": "Dexterity",
    "con": "Constitution",
    "int": "Intelligence",
    "wis": "Wisdom",
    "cha": "Charisma",
    "acr": "Acrobatics",
    "ani": "Animal Handling",
    "arc": "Arcana",
    "ath": "Athletics",
    "dec": "Deception",
    "his": "History",
    "ins": "Insight",
    "inv": "Investigation",
    "itm": "Intimidation",
    "med": "Medicine",
    "nat": "Nature",
    "per": "Persuasion",
    "prc": "Perception",
    "prf": "Performance",
    "rel": "Religion",
    "slt": "Sleight of Hand",
    "ste": "Stealth",
    "sur": "Survival",
    "temp": "temporary hit points",
    "temphp": "temporary hit points",
}
"""Abbreviations that the commands in `[[/...]]` spell out."""
_EMPHASIS = {"strong": "**", "b": "**", "em": "*", "i": "*", "s": "~~", "del": "~~", "code": "`"}
_BREAKS = {"p", "br", "div", "li", "tr", "hr", "blockquote", "section", *(f"h{n}" for n in range(1, 7))}
_BREAKS |= {"dt", "dd", "details", "summary", "pre", "caption", "figcaption", "aside", "article"}
_UNSHOWN = {"script", "style"}
_SILENT = {"span", "u", "ul", "ol", "font", "table", "tbody", "thead", "small", "figure", "mark", "center"}
_SILENT |= {"dl", "abbr", "tfoot", "colgroup", "col", "ins", "cite", "q", "big"}

Nest = Callable[[str, str, bool], str | None]
"""Given a link's target, its name and whether it is rolled outright: its Markdown, if it is a table."""


def escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def to_markdown(html: str, nest: Nest, lose: Callable[[str, str], None]) -> str:
    reader = _Reader(nest, lose)
    reader.feed(html if re.search(r"<(p|br|div|li)\b", html) else html.replace("\n", "<br>"))
    reader.close()
    lines = (" ".join(line.split()) for line in "".join(reader.parts).split("\n"))
    return "<br>".join(filter(None, lines))


class _Reader(HTMLParser):
    def __init__(self, nest: Nest, lose: Callable[[str, str], None]) -> None:
        super().__init__()
        self.nest, self.lose = nest, lose
        self.parts: list[str] = []
        self.open: list[tuple[str, int, str, str]] = []
        """Each open tag, where its text starts, and what goes before and after that."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value or "" for name, value in attrs}
        if tag == "section" and "secret" in values.get("class", "").split():
            self.open.append((tag, len(self.parts), ":secret[", "]"))
        if tag in _BREAKS:
            self.parts.append("\n• " if tag == "li" else "\n")
        elif tag in _EMPHASIS:
            self.open.append((tag, len(self.parts), _EMPHASIS[tag], _EMPHASIS[tag]))
        elif tag in ("sup", "sub"):
            self.open.append((tag, len(self.parts), f"<{tag}>", f"</{tag}>"))
        elif tag == "a" and values.get("href", "").startswith(("http://", "https://")):
            self.open.append((tag, len(self.parts), "[", f"]({quote(values['href'], safe=':/?&=#%+~@')})"))
        elif tag == "img":
            self.lose("Pictures are left out", values.get("src", ""))
        elif tag in ("td", "th"):
            self.parts.append(" ")
        elif tag != "a" and tag not in _SILENT | _UNSHOWN:  # Words in angle brackets, such as <name>.
            self.parts.append(escape(self.get_starttag_text() or ""))

    def handle_endtag(self, tag: str) -> None:
        if tag in _BREAKS:
            self.parts.append("\n")
        while any(name == tag for name, *_ in self.open) and self._close_tag() != tag:
            pass

    def close(self) -> None:
        super().close()
        while self.open:
            self._close_tag()

    def _close_tag(self) -> str:
        """Marks the text of the innermost open tag, line by line, and names that tag."""
        tag, start, before, after = self.open.pop()
        inner = "".join(self.parts[start:])
        self.parts[start:] = [re.sub(r"\S(.*\S)?", lambda words: before + words[0] + after, inner)]
        return tag

    def handle_data(self, data: str) -> None:
        if self.cdata_elem in _UNSHOWN:
            return
        data, done = data.replace("\n", " "), 0
        for found in _ENRICHER.finditer(data):
            self.parts += [self._prose(data[done : found.start()]), self._enriched(found)]
            done = found.end()
        self.parts.append(self._prose(data[done:]))

    def _prose(self, text: str) -> str:
        """Escapes text, with its brackets too inside a secret, so that they cannot end it."""
        secret = any(tag == "section" for tag, *_ in self.open)
        return re.sub(r"(?<!\\)[\[\]]", r"\\\g<0>", escape(text)) if secret else escape(text)

    def _enriched(self, found: re.Match[str]) -> str:
        if found["roll"]:
            return self._roll(found["roll"].strip(), found["said"] or "", found[0])
        kind, target, label = found["kind"], found["target"], found["label"] or ""
        if found[0][0] == "&":
            return escape(label or " ".join(_words(target)))
        if kind in ("Damage", "Check", "Template") and (words := self._pathfinder(kind, target, label)):
            return words
        name = label or target.rpartition(".")[2]
        if kind in ("UUID", "RollTable", "Compendium") and (table := self.nest(target, name, False)):
            return table
        if not label and (nameless := re.search(r"(?:^|\w+\.)[A-Za-z0-9]{16}(?=$|[ #])", target)):
            self.lose(
                "Links whose name only Foundry knows are kept as their ids; type the names in", found[0]
            )
            return f"({nameless[0].replace('.', ' ')})"
        self.lose(LINKS, found[0])
        if label or kind in ("UUID", "Compendium"):
            return escape(name)
        return escape(" ".join(_words(target.replace("|", " ").replace(":", "="))))

    def _pathfinder(self, kind: str, target: str, label: str) -> str:
        """`@Damage[2d6[fire]]`, `@Check[will|dc:20]` and `@Template[cone|distance:15]`, as it words them."""
        first, *rest = target.removeprefix("type:").split("|")
        options = dict(option.partition(":")[::2] for option in rest)
        if kind == "Damage":
            parts = re.findall(r"([^,\[\]]+)(?:\[([^\[\]]*)\])?", first)
            worded = (f"{dice.replace(' ', '')} {types.replace(',', ' ')}" for dice, types in parts)
            return self._command("damage", " plus ".join(worded), label)
        if kind == "Template":
            return escape(label or f"{options['distance']}-foot {first}") if "distance" in options else ""
        basic = "basic " * (options.get("basic", "false") != "false")
        dc = f"DC {options['dc']} " if options.get("dc", "").isdecimal() else ""
        return escape(dc + (label or basic + first.replace("-", " ").title()))

    def _roll(self, source: str, label: str, typed: str) -> str:
        command, _, rest = source[1:].partition(" ") if source[0] == "/" else ("r", "", source)
        if command.lower() not in _ROLLS:
            return self._command(command.lower(), rest, label)
        if dice := from_foundry(rest):
            return _labelled(dice, label) if label else f"${{{dice}}}"
        if table := self.nest("", rest, True):
            return table
        if not rest.strip().isdecimal():
            self.lose("Rolls that Dicepress has no dice for are kept as words", typed)
        return escape(label or rest.partition("#")[0].strip())

    def _command(self, command: str, rest: str, label: str) -> str:
        """`[[/damage 2d6 fire]]` and `[[/save con dc=15]]`, as Foundry would word them."""
        words = [
            _SHORT.get(word.lower(), word) for word in _words(re.sub(r"\s*([-+*])\s*(?=\d)", r"\1", rest))
        ]
        dice = next(filter(None, map(from_foundry, words)), None)
        if label:
            return _labelled(dice, label) if dice else escape(label)
        if command in ("save", "check", "skill", "tool", "concentration"):
            targets = [f"DC {word}" for word in words if word.isdecimal()]
            words = targets + [word[0].upper() + word[1:] for word in words if not word.isdecimal()]
            words += ["saving throw" if command == "save" else "check"] * ("format=long" in rest)
        return " ".join(f"${{{roll}}}" if (roll := from_foundry(word)) else escape(word) for word in words)


def _words(options: str) -> list[str]:
    """The values among `a key=b key="c d"`, less those that only steer Foundry's display."""
    pairs = re.findall(r'(?:(\w+)=)?("[^"]*"|\S+)', options)
    return [text for key, value in pairs if (key or value) not in _SETTINGS and (text := value.strip('"'))]


def _labelled(dice: str, label: str) -> str:
    """A roll's own wording, with the slot where that names the dice."""
    for found in re.finditer(r"\b\d*d\d+(?:\s*[-+*×]\s*\d+(?:d\d+)?)*", label):
        if from_foundry(found[0]) == dice:
            return f"{escape(label[: found.start()])}${{{dice}}}{escape(label[found.end() :])}"
    return f"{escape(label)} (${{{dice}}})"
