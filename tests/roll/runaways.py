"""Projects whose table `a0` takes far too many expansions, in ways that no one slot shows."""

import json


def ladder(depth, *rows):
    """Two tables on each rung, whose rows roll the next rung's as `<a>` and `<b>`."""
    tables = {name + str(depth): {"rows": ["end"]} for name in "ab"}
    for rung in range(depth):
        filled = [row.replace("<a>", f"a{rung + 1}").replace("<b>", f"b{rung + 1}") for row in rows]
        tables |= {name + str(rung): {"rows": filled} for name in "ab"}
    return json.dumps({"tables": tables}, indent=1)


RUNAWAYS = {
    "random": ladder(45, "${<a>} ${<b>}", "${<b>} ${a <a>} ${title <b>}", "${<a>}"),
    "conditional": ladder(40, "${if 1d20 > 1 then <a>} ${if 1d12 > 1 then <b>}"),
    "counted": ladder(30, "${1d2 of <a>} ${<b>}"),
    "unlucky": ladder(31, *["${<a>} ${<b>}"] * 3, "${<a>}", "${<b>}"),
    "worked out": ladder(25, '${[${"<a>"}]} ${[${"<b>"}]}'),
    "wide ring": "tables: {a0: {rows: [{text: '${900 of 1d6} ${a0} ${a0}', weight: 99}, end]}}",
    "lists": """
        generators:
          a0:
            parameters: {n: 300000}
            text: ${n of 1d6} ${n of 1d8} ${n of 1d10} ${n of 1d12}
    """,
    "recursive": """
        tables: {a0: {rows: ["${tree(n = 40)}"]}}
        generators:
          tree:
            parameters: {n: 1}
            text: ${if n > 0 then tree(n = n - 1)} ${if n > 1 then tree(n = n - 2)}
    """,
}
