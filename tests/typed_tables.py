"""Short ways to type tables and trees, and to read them back."""

from dicepress.read.markdown import read_document

D6, D20 = range(1, 7), range(1, 21)
D66 = [f"{tens}{units}" for tens in D6 for units in D6]
BEASTS = ["Wolf", "Crow", "Adder", "Boar", "Stag", "Hare", "Lynx", "Owl", "Toad", "Pike", "Moth", "Vole"]


def pipe(*rows):
    """Rows of cells parted by semicolons, the first being the header."""
    lines = ["| " + row.replace(";", " | ") + " |" for row in rows]
    return "\n".join([lines[0], "|" + "---|" * (rows[0].count(";") + 1), *lines[1:]]) + "\n"


def labelled(header, labels):
    return pipe(f"{header};Beast", *(f"{label};{BEASTS[at % 12]}" for at, label in enumerate(labels)))


def listed(count, marker="{}."):
    return "".join(f"{marker.format(at + 1)} {BEASTS[at % 12]}\n" for at in range(count))


def tables(text):
    return read_document("wild.md", text).tables


def only(text):
    (table,) = tables(text)
    return table


def shown(*nodes):
    """A short spelling of a tree: `tag[key=value](children)`."""
    parts = []
    for node in nodes:
        if isinstance(node, str):
            parts.append(node)
        else:
            attrs = " ".join(f"{key}={value}" for key, value in node.attrs.items())
            parts.append(f"{node.tag}{attrs and f'[{attrs}]'}({shown(*node.children)})")
    return "".join(parts)


def read(text):
    return read_document("page.md", text)
