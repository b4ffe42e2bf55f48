"""Makes a project with every spelling of a secret in every place where one can stand.

Each secret is one word that names its place and its spelling, beside an open word of the same name.
"""

import json
import re

DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>'

WITHIN_A_LINE = {
    "mark": ":secret[{}]",
    "capitals": ":SECRET[{}]",
    "nested": ":secret[*very* [bracketed] {}]",
    "span": "[{}]{{.secret}}",
    "flag": "[{}]{{secret}}",
    "kramdown": "[{}]{{: .secret}}",
    "richspan": "[*very* {}]{{.Secret}}",
    "code": "`{}`{{.secret}}",
    "bold": "**{}**{{.loud .secret}}",
    "html": "<span class='secret'>{}</span>",
    "underline": "<u class=secret>{}</u>",
}
MISTYPED_WITHIN_A_LINE = {
    "swapped": ":secert[{}]",
    "spaced": ":secret [{}]",
    "unclosed": ":secret[{}",
    "round": ":secret({})",
    "class": "[{}]{{.secert}}",
    "flag": "[{}]{{sercet}}",
    "html": "<b class='secrets'>{}</b>",
}
AS_BLOCKS = {
    "box": ":::secret\n{}\n:::",
    "titled": ':::secret{{title="{0}"}}\n{0}\n:::',
    "classed": ":::note{{.secret}}\n{}\n:::",
    "pandoc": "::: {{.secret}}\n{}\n:::",
    "slashes": "/// secret\n{}\n///",
    "callout": "> [!secret]\n> {}",
    "admonition": "!!! secret\n    {}",
    "plugin": "```ad-secret\n{}\n```",
    "div": '<div class="secret">\n{}\n</div>',
    "details": '<details class="secret"><summary>{0}</summary>\n\n{0}\n\n</details>',
    "pre": '<pre class="secret">{}</pre>',
    "longspan": '<span class="secret">\n\n{}\n\n</span>',
    "ending": "It is {} {{.secret}}",
    "above": "{{.secret}}\n{}",
    "below": "{}\n{{: .secret}}",
    "quote": "> {}\n{{.secret}}",
    "item": "- {} {{.secret}}\n- sand",
    "term": "{0} {{.secret}}\n: {0}",
    "fence": "```text {{.secret}}\n{}\n```",
    "section": "### {0} {{.secret}}\n\n{0}\n\n#### Deeper\n\n{0}\n\n### Next",
    "row": "| Ware | Price |\n| --- | --- |\n| salt | 1 |\n| {} | 2 {{.secret}} |",
    "htmlrow": '<table><tr><td>salt</td></tr><tr class="secret"><td>{}</td></tr></table>',
    "flagged": "| Ware | Secret |\n| --- | --- |\n| salt | no |\n| {} | yes |",
    "column": "| Ware | {0} {{.secret}} |\n| --- | --- |\n| salt | {0} |",
    "footnote": ":secret[Noted[^{0}]]\n\n[^{0}]: {0}",
}
MISTYPED_AS_BLOCKS = {
    "box": ":::secert\n{}\n:::",
    "colons": "::secret\n{}\n:::",
    "options": ':::secret{{title="Oops}}\n{}\n:::',
    "callout": "> [!secert]\n> {}",
    "unindented": "!!! secret\n{}",
    "paragraphs": ":secret[It begins\n\nand ends {}]",
    "adrift": "It is {} {{.secret}} all round",
    "flagged": "| Ware | Secret |\n| --- | --- |\n| salt | no |\n| {} | yse |",
}

IN_PROSE = {
    "paragraph": "{}",
    "heading": "## {}",
    "item": "- {}",
    "quote": "> {}",
    "cell": "| Name | Note |\n| --- | --- |\n| salt | {} |",
    "header": "| Name | {} |\n| --- | --- |\n| salt | white |",
    "dicecell": "| d2 | Find |\n| --- | --- |\n| 1 | {} |\n| 2 | sand |",
    "diceheader": "| d2 | {} |\n| --- | --- |\n| 1 | salt |\n| 2 | sand |",
    "dicetitle": "### {}\n\n| d2 | Find |\n| --- | --- |\n| 1 | salt |\n| 2 | sand |",
    "diceitem": "**Finds (d2)**\n\n1. {}\n2. sand",
    "htmlcell": "<table><tr><td>{}</td></tr></table>",
    "tablecaption": "Table: {}\n\n| Name | Note |\n| --- | --- |\n| salt | white |",
    "definition": "Salt\n: {}",
    "note": "Salt^[{} ]",
    "link": "[{} ](https://example.org)",
    "entry": ":index[{} ]",
    "see": ':index[salt]{{see-also="{}"}}',
    "field": ":field[{} ]",
    "box": ":::note\n{}\n:::",
    "boxtitle": ':::note{{title="{}"}}\nSalt.\n:::',
    "callouttitle": "> [!note] {}\n> Salt.",
    "summary": "<details><summary>{}</summary>\n\nSalt.\n\n</details>",
    "alt": "![{} ](dot.svg)",
    "htmlalt": '<img src="dot.svg" alt="{}">',
    "caption": '![Dot](dot.svg "{}")',
    "tooltip": '[Salt](https://example.org "{}")',
    "option": '::table[plain]{{title="{}"}}',
    "chart": '::odds[d2]{{title="{}"}}',
    "quoted": '${{"{}"}}',
}
UNPRINTED = {"alt", "htmlalt", "tooltip", "field", "summary", "maptitle"}
"""Places whose secrets the referee does not see on paper either."""

SHEET = """
    <p>{{ variables.motto|upper|inline }}</p>
    {% for one in records.folk %}
    <p>{{ one.name }} {{ one.habit|string|lower|plain }} {{ one.kit|join(" ") }}</p>
    {% endfor %}
    {% for id in tables %}
    <p>{{ tables[id].title|upper }} {{ tables[id].columns|join(" ") }}
    {% for row in tables[id].rows %}{{ row.text|replace("[", " ") }} {% endfor %}</p>
    {% endfor %}
    {{ roll("spoken").text }} {{ roll("listed").value.f0 }} {{ table("rows") }}
    """
"""It takes the text apart, so that a secret that reached it would lose its marks."""

_PUBLISHED = ("title", "subtitle", "publisher", "revision", "credits", "licence")


class Crossing:
    def __init__(self, within_a_line, as_blocks):
        self._within_a_line, self._as_blocks = within_a_line, as_blocks
        self.places = {}
        """The place of each secret's name."""

    def _name(self, place, spelling):
        self.places[name := f"{place}x{spelling}"] = place
        return name

    def lines(self, place):
        """An open word and then a secret one, in each spelling."""
        names = {self._name(place, spelling): form for spelling, form in self._within_a_line.items()}
        return [f"zopen{name} " + form.format(f"zwolf{name}") for name, form in names.items()]

    def line(self, place):
        """All of them on one line. A mistyped secret takes the rest of its line, so only one can follow."""
        return " ".join(self.lines(place)) if self._within_a_line is WITHIN_A_LINE else self._one(place)

    def _one(self, place):
        spelling, form = [*self._within_a_line.items()][len(self.places) % len(self._within_a_line)]
        return f"zopen{(name := self._name(place, spelling))} " + form.format(f"zwolf{name}")

    def blocks(self, place):
        names = {self._name(place, spelling): form for spelling, form in self._as_blocks.items()}
        return [f"{form.format('zwolf' + name)}\n\nzopen{name}" for name, form in names.items()]

    def files(self):
        files = {"content/dot.svg": DOT, **self._chapters(), **self._templates()}
        data = {"tables": self._tables(), "records": self._records(), "generators": self._generators()}
        files["tables/all.yml"] = json.dumps(data, indent=1)
        rows = "".join(f'{number},"{text}"\n' for number, text in enumerate(self.lines("csv"), 1))
        files["tables/sheet.csv"] = f"Roll,Find\n{rows}"
        printed = [f"::table[{name}]\n\n::odds[{name}]" for name in (*data["tables"], "sheet")]
        printed += [
            f"::records[{name}]\n\n::records[{name}]{{template=statblock}}" for name in data["records"]
        ]
        printed += [f"::roll[{name}]" for name in data["generators"]]
        files["content/3-data.md"] = "# Data\n\n" + "\n\n".join(printed) + "\n"
        files["dicepress.yml"] = json.dumps(self._settings(), indent=1)
        return files

    def _chapters(self):
        prose = [form.format(text) for place, form in IN_PROSE.items() for text in self.lines(place)]
        nested = [re.sub("(?m)^", "> ", text) for text in self.blocks("quotedblock")]
        front = json.dumps({"title": self.line("front")})[1:-1]
        return {
            "content/1-lines.md": f"---\n{front}\n---\n" + "\n\nSalt.\n\n".join(prose) + "\n",
            "content/2-blocks.md": "# Blocks\n\n"
            + "\n\n".join([*self.blocks("block"), *nested])
            + "\n\n::include[../parts/part.md]\n",
            "parts/part.md": "\n\n".join([*self.lines("included"), *self.blocks("includedblock")]),
            "parts/back.md": self.line("back") + "\n",
        }

    def _tables(self):
        tables = {"plain": ["salt", "sand"], "rows": {"rows": self.lines("row")}}
        tables["described"] = {"rows": [f'${{one of "salt", "{text}"}}' for text in self.lines("described")]}
        texts = zip(*map(self.lines, ("title", "description", "columnname", "second")), strict=True)
        for number, (title, description, column, cell) in enumerate(texts):
            keys = {"title": title, "description": description, "columns": ["Find", column]}
            tables[f"titled-{number}"] = {**keys, "rows": [["salt", cell], ["sand", "grey"]]}
        return tables

    def _records(self):
        texts = zip(*map(self.lines, ("recordname", "recordfield", "recordlist")), strict=True)
        fields = {"name": "text", "habit": {"type": "text", "label": self.line("label")}, "kit": "list"}
        rows = [{"name": name, "habit": habit, "kit": ["rope", kit]} for name, habit, kit in texts]
        long = [{"name": f"Tale {n}", "text": text} for n, text in enumerate(self.blocks("recordblock"))]
        return {
            "folk": {"title": self.line("settitle"), "fields": fields, "rows": rows},
            "tales": {"rows": long},
        }

    def _generators(self):
        def fields(place):
            return {f"f{number}": text for number, text in enumerate(self.lines(place))}

        labelled = {
            f"f{n}": {"text": "salt", "label": text} for n, text in enumerate(self.lines("fieldlabel"))
        }
        about = {"title": self.line("generatortitle"), "description": self.line("about")}
        return {
            "spoken": {**about, "text": "\n\n".join(self.lines("text"))},
            "written": {"text": "\n\n".join(self.blocks("textblock"))},
            "listed": {"fields": fields("generatorfield")},
            "labelled": {"fields": labelled},
            "set": {
                "parameters": fields("parameter"),
                "text": " ".join(f"${{{key}}}" for key in fields("parameter")),
            },
            "pinned": {"fields": dict.fromkeys(fields("pin"), "salt")},
            "shouted": {
                "fields": fields("shouted"),
                "text": " ".join(f"${{upper {key}}}" for key in fields("shouted")),
            },
            "drawn": {"text": "${all rows}\n\n${all folk}"},
            "filled": {
                "title": self.line("filledtitle"),
                "fields": fields("passed"),
                "template": "filled.md",
            },
            "land": {"kind": "hexmap", "title": self.line("maptitle"), "map": self._land()},
        }

    def _land(self):
        told = {"mood": {"text": "grim", "label": self.line("mapfieldlabel")}}
        town = {
            "count": 1,
            "label": self.line("placelabel"),
            "fields": {"name": self.line("placename"), **told},
        }
        return {
            "columns": 3,
            "rows": 3,
            "scale": self._one("scale"),
            "terrain": {"moor": {"label": self.line("terrainlabel")}},
            "hex": {"text": self.line("hextext")},
            "places": {"town": town},
        }

    def _templates(self):
        passed = "\n\n".join(
            f"{{{{ f{number}|string|upper }}}}" for number in range(len(self._within_a_line))
        )
        typed = "\n\n".join([*self.lines("template"), *self.blocks("templateblock")])
        name = self._name("sheet", "class")
        sheet = f'<p>zopen{name} <b class="secret">zwolf{name}</b></p>{SHEET}'
        name = self._name("drawing", "class")
        words = f'<text y="9">zopen{name}</text><g class="secret"><text y="19">zwolf{name}</text></g>'
        sheet += f'<svg width="200" height="20">{words}</svg>'
        filled = f"{{{{ title|replace('[', ' ') }}}}\n\n{passed}\n\n{typed}"
        return {"templates/filled.md": filled, "templates/sheet.html": sheet}

    def _settings(self):
        words = {key: self.line(f"book{key}") for key in _PUBLISHED}
        words |= {"authors": [self.line("author")], "variables": {"motto": self.line("variable")}}
        small = {"font_size": "7pt"}
        book = {"paper": "a4", "style": small, "cover": {"back": "parts/back.md", "spine": "9mm"}}
        return {
            "format": 1,
            **words,
            "pins": {f"pinned.f{number}": text for number, text in enumerate(self.lines("pin"))},
            "publications": {
                "book": {**book, "columns": 1, "list_of_tables": True, "audience": "players"},
                "sheet": {
                    "kind": "sheet",
                    "template": "sheet.html",
                    "paper": "a4",
                    "pages": 2,
                    "audience": "players",
                },
                "cards": {"kind": "cards", "records": ["folk"], "card": "a5", "audience": "players"},
                "site": {"kind": "site"},
            },
        }


def named(kind, text):
    """The names of the words of one kind, "zwolf" or "zopen", that stand anywhere in the text."""
    return set(re.findall(rf"{kind}([a-z]+)", text.casefold()))
