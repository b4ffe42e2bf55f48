"""Random projects whose rows have facts. Each row's text spells its facts, so a roll can be judged by it."""

import re

SETS = {"floor": ["dry", "wet", "icy"], "light": ["lit", "dark"]}
NAMES = [*SETS["floor"], *SETS["light"], "haunted", "sealed"]
TABLES = 8


def project(chance):
    tables = {f"t{number}": _table(chance, number) for number in range(TABLES)}
    rows = [{"name": row["text"], "facts": row["facts"]} for row in _table(chance, TABLES)["rows"]]
    return {
        "facts": {**SETS, "haunted": "A note.", "sealed": None},
        "tables": tables,
        "records": {f"t{TABLES}": {"rows": rows}},
        "generators": {f"g{number}": _generator(chance) for number in range(25)},
    }


def _table(chance, number):
    rows = []
    for row in range(chance.randint(2, 6)):
        apart = [chance.choice(names) for names in (*SETS.values(), ["haunted"], ["sealed"])]
        facts = [
            chance.choice(("", "", "not ", "needs ")) + name
            for name in chance.sample(apart, chance.randint(0, 2))
        ]
        nested = (
            f" ${{t{chance.randint(number + 1, TABLES)}}}"
            if number < TABLES and chance.random() < 0.2
            else ""
        )
        rows.append({"text": f"r{row}({', '.join(facts)}){nested}", "facts": facts})
    return {"rows": rows}


def _generator(chance):
    def slot():
        table = f"t{chance.randint(0, TABLES)}"
        return (
            "${"
            + chance.choice((table, table, f"2 of {table}", f"3 different {table}", f'{table} or "none"'))
            + "}"
        )

    fields = {f"f{number}": {"text": slot(), "secret": chance.random() < 0.25} for number in range(6)}
    return {"unique": chance.random() < 0.5, "fields": fields}


def contradiction(text):
    """The first fact that the rows of a rolled text disagree about, or that one needs too soon."""
    stated, denied = set(), set()
    for row in re.findall(r"\((.*?)\)", text):
        phrases = [phrase.rpartition(" ") for phrase in row.split(", ") if phrase]
        if unmet := {name for verb, _, name in phrases if verb == "needs"} - stated:
            return unmet
        stated |= {name for verb, _, name in phrases if not verb}
        denied |= {name for verb, _, name in phrases if verb == "not"}
    rivals = [stated.intersection(names) for names in SETS.values()]
    return stated & denied or next((names for names in rivals if len(names) > 1), None)
