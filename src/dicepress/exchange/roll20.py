"""Chat commands for Roll20's TableExport script, with nested rolls as RecursiveTable reads them."""

import re
import unicodedata

from dicepress.exchange.foundry.formulas import to_foundry
from dicepress.exchange.losses import Loss
from dicepress.exchange.names import Names, short_ids
from dicepress.exchange.weights import as_table, by_column, outcomes
from dicepress.exchange.wording import Nested, Tag, Throw, Word, Wording
from dicepress.exchange.writing import Files
from dicepress.model.project import Project
from dicepress.model.record import RecordSet
from dicepress.model.slugs import file_slug
from dicepress.model.table import Table

_ESCAPES = {"[": "<%%91%%>", "]": "<%%93%%>", "--": "<%%-%%>"}
_NOTHING = "—"


def to_roll20(project: Project, items: list[Table | RecordSet], losses: list[Loss]) -> Files:
    claimed = Names()
    names = {id: claimed.claim(_name(short)) for id, short in short_ids(items).items()}
    wording = Wording(project, losses)
    blocks = []
    for table in map(as_table, items):
        if names[table.id].split("-")[0] == "table" and "table" not in table.id.lower():
            renamed = f"{table.id} is {names[table.id]}"
            losses.append(Loss("Names with no Latin letters are replaced by numbers", renamed, table.span))
        columns = by_column(table)
        names |= {column.id: claimed.claim(f"{names[table.id]}-{n}") for n, column in enumerate(columns, 1)}
        if columns:
            rolls = " – ".join(f"[[1t[{names[column.id]}]]]" for column in columns)
            blocks.append(_commands(names[table.id], table, [(rolls, 1)]))
        for each in columns or [table]:
            texts = [_text(wording.of(row.cells, table, row.span), names) for row in each.rows]
            found = outcomes(each)
            blocks.append(
                _commands(
                    names[each.id], each, [("; ".join(texts[n] for n in rows), found[rows]) for rows in found]
                )
            )
            drawn = {row for rows in found for row in rows}
            losses += [
                Loss("Rows that a plain roll never gives are left out", texts[number], row.span)
                for number, row in enumerate(each.rows)
                if number not in drawn
            ]
    return {"roll20.txt": "\n".join(blocks)}


def _name(id: str) -> str:
    """Roll20 can roll a table only if its name is plain letters, digits and hyphens."""
    return file_slug(unicodedata.normalize("NFKD", id).encode("ascii", "ignore").decode(), "table")


def _commands(name: str, table: Table, rows: list[tuple[str, int]]) -> str:
    secret = table.secret or any(row.secret or ":secret[" in "".join(row.cells) for row in table.rows)
    lines = [f"!import-table --{name} --{'hide' if secret else 'show'}"]
    for text, weight in rows:
        escaped = re.sub(r"\[|\]|--", lambda found: _ESCAPES[found[0]], text or _NOTHING)
        lines.append(f"!import-table-item --{name} --{escaped} --{weight} --")
    return "\n".join(lines) + "\n"


def _text(words: list[Word], names: dict[str, str]) -> str:
    text = "".join(_word(word, names) for word in words)
    # Chat would run `@{...}`, `%{...}`, `?{...}` and `&{...}` as the commands are pasted.
    return re.sub(r"(?<=[@%?&])\{", " {", " ".join(text.split()))


def _word(word: Word, names: dict[str, str]) -> str:
    match word:
        case Throw(dice):
            formula = re.sub(r"(?<=[kd][hl])(?!\d)", "1", to_foundry(dice) or "")
            return f"[[{formula.replace('x', '!').replace('dl', 'd')}]]" if formula else dice
        case Nested(item, rolled):
            return f"[[1t[{names[item.id]}]]]" if rolled and item.id in names else item.title
        case Tag(name):
            return " " if name == "br" else ""
    return word
