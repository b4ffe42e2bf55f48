import re
import textwrap

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicepress.check import check_project
from dicepress.exchange.conversion import Conversion, Request, Source
from dicepress.exchange.homebrewery.importer import import_brews
from dicepress.read.project import load_project


def converted(text, tmp_path, **options):
    result = Conversion()
    import_brews(
        [Source(tmp_path, "brew.txt", textwrap.dedent(text).lstrip("\n"))], Request("brew", **options), result
    )
    return result


CASES = {
    "nested blocks": (
        '{{wide,purple\n{{descriptive\nSay {{color:red,font-family:"A B" this {{x **now**}}}}.\n}}\n}}',
        "::::wide\n:::read-aloud\nSay this **now**.\n:::\n::::",
    ),
    "an open block ends with its page": ("{{note\nA\n\\page\nB\n}}", ":::note\nA\n:::\n\nB"),
    "a block opened and closed beside its text": ("{{note Mind\nthe gap}}", ":::note\nMind\nthe gap\n:::"),
    "spacers": ("A\n:\nB\n:::\n<br>\nC", "A\n\nB\n\nC"),
    "run-in definitions": ("**AC** :: 12\n**Speed**  :: 5\nText", "**AC** 12\\\n**Speed** 5\n\nText"),
    "definition lists": ("Ebb :: out\n\nFlood\n::in\n::fast", "Ebb\n: out\n\nFlood\n: in\n: fast"),
    "injection": (
        "## Fen\n{#bog,color:red}\n*wet* {color:blue} and {dry}",
        "## Fen {#bog}\n\n*wet* and {dry}",
    ),
    "icons": (":fas_frog: Roll :df_d6_3: or :df_d20: {{fa,fa-x}} now", "Roll :die[3] or d20 now"),
    "raised and lowered": ("5^th^ H^^2^^O a:>b", "5<sup>th</sup> H<sub>2</sub>O a&nbsp;b"),
    "a break at the end of a line": ("- a pole\\page\nB", "- a pole\n\nB"),
    "spell lists flow in the columns": ("{{spellList,wide\n- Damp\n}}", "- Damp"),
    "alignment": (":-: Middle", "Middle"),
    "code is left alone": (
        "`{{a}}` `b::c`\n\n```\n{{note\n\\page\n}}\n```",
        "`{{a}}` `b::c`\n\n```\n{{note\n\\page\n}}\n```",
    ),
    "our own marks are escaped": ("Costs ${1d6} [[ish]]", "Costs \\${1d6} \\[[ish]]"),
    "variables": (
        "$[who] has $[hp](7), or $[signed(floor(hp / 2) - 1)]; $[toRomans(hp)].\n\n"
        "[who]: Old $[kind]\n\n[kind]: Nan",
        "Old Nan has 7, or +2; VII.",
    ),
    "a counter": ("$[n](1) $[n]($[n + 1]) $[n]", "1 2 2"),
    "links by variable": (
        "[site]: https://example.org/a\n\nSee [site], [it][site], [x].",
        "See [site](https://example.org/a), [it](https://example.org/a), [x].",
    ),
    "a sentence cut by a break": (
        "The tide comes\n{{pageNumber,auto}}\n\\page\nin fast.",
        "The tide comes\nin fast.",
    ),
    "a table cut by a break": (
        "|d2|Eel|\n|:-:|--|\n|1|big|\n\\column\n|d2|Eel|\n|:-:|--|\n|2|wee|",
        "| d2  | Eel |\n| :-: | --- |\n| 1   | big |\n| 2   | wee |",
    ),
    "spans": (
        "| Both ||\n|--|--50%--|\n| *a* | b |\n| c ^| d |",
        '<table>\n<thead>\n<tr><th colspan="2">Both</th></tr>\n</thead>\n<tbody>\n'
        '<tr><td rowspan="2"><em>a</em> c</td><td>b</td></tr>\n<tr><td>d</td></tr>\n</tbody>\n</table>',
    ),
    "pasted contents": (
        "{{toc,wide\n# Contents\n- ### [{{ Fen}}{{ 2}}](#p2)\n}}\n\\page\n"
        "{{toc\n- [{{ Bog}}{{ 9}}](#p9)\n}}\nText",
        "## Contents {.unlisted}\n\n::contents\n\nText",
    ),
    "quotes": ("{{quote\nMind the eels.\n\n{{attribution Nan}}\n}}", "> Mind the eels.\n>\n> — Nan"),
    "html blocks": (
        "<div class='descriptive'>\n    Hush.\n</div>\n<style>\np {}\n</style>",
        ":::read-aloud\nHush.\n:::",
    ),
    "old stat blocks": (
        "___\n> ## Eel\n> - **AC** 9\n> - **HP** 2",
        ":::statblock\n## Eel\n\n**AC** 9\\\n**HP** 2\n:::",
    ),
    "a quote's last line needs no mark": (
        "> ##### Eels\n> They\nbite.",
        ":::note\n##### Eels\n\nThey\nbite.\n:::",
    ),
    "headings with no space": ("##Eels\n####2. Pike\n#1 bait", "## Eels\n\n#### 2. Pike\n\n#1 bait"),
    "a box on one line": ("{{descriptive It is dark.}}", ":::read-aloud\nIt is dark.\n:::"),
    "a span over two lines": ("It is {{color:red very\ndark}} here.", "It is very dark here."),
    "spaces among styles": (
        "{{font-size: 9px Wee}}\n![](//a.org/b.png){float:left, top:0,\nwidth:50%}",
        "Wee\n![](https://a.org/b.png){.left width=50%}",
    ),
    "an html picture over several lines": (
        "<img\n  src='https://a.org/b.png'\n  style='width:170px' />",
        "![](https://a.org/b.png){width=50%}",
    ),
    "html links": ('## Fen\n<a id="x"></a>See <a href="#x">it</a>.', "## Fen\n\nSee [it](#fen)."),
    "marks of other tools are escaped": ("%%eel%% :die[2]", "\\%%eel\\%% \\:die[2]"),
    "a meaning on two lines": ("**Art** :: Ann,\nBo", "**Art** Ann,\nBo"),
    "a stat block cut by a break": (
        "{{monster\n## Eel\n}}\n\\page\n{{monster\n### Actions\n}}\n\\column\n{{monster\n## Pike\n}}",
        ":::statblock\n## Eel\n\n### Actions\n:::\n\n:::statblock\n## Pike\n:::",
    ),
    "a spell's terms": ("___\n- **Range:** 5\n- **Time:** now", "**Range:** 5\\\n**Time:** now"),
    "a sentence cut before a name": (
        "The tide comes in very fast, and takes the road to\n<!-- x -->\n\\column\nEly.",
        "The tide comes in very fast, and takes the road to\nEly.\n\n<!-- x -->",
    ),
    "a wide stat block flows, with its abilities in one table": (
        "{{monster,wide\n{{tables\n| |MOD|\n|-|-|\n|Str|+1|\n|Int|+3|\n\n"
        "| |MOD|\n|-|-|\n|Dex|+2|\n|Wis|+4|\n}}\n}}",
        ":::statblock{.wide}\n|     | Str | Dex | Int | Wis |\n| :-- | :-: | :-: | :-: | :-: |\n"
        "| MOD | +1  | +2  | +3  | +4  |\n:::",
    ),
    "lists keep their shape": ("- a\n  - b\n\n  more\n- c", "- a\n  - b\n\n  more\n- c"),
    "an index": (
        "Eels bite.\n\\page\n{{index\n##### Index\n- eels, 1\n}}",
        "Eels bite. :index[eels]{hidden}",
    ),
}


@pytest.mark.parametrize(("brew", "markdown"), CASES.values(), ids=CASES)
def test_syntax(tmp_path, brew, markdown):
    files = converted(f"# T\n{brew}", tmp_path).files
    assert files["content/brew/01-t.md"] == f"# T\n\n{markdown}\n"


EXPORT = """
    ```metadata
    title: Draft three
    description: ''
    renderer: V3
    lang: de
    ```

    ```css
    .page { width: 210mm; }
    ```

    {{frontCover}}
    {{logo ![](/assets/logo.svg)}}
    # Eel Country
    ## A wet gazetteer
    ___
    {{footnote
      For brave waders
    }}
    ![cover](https://example.org/cover.jpg){position:absolute}
    \\page
    {{partCover}}
    # Part 1
    ## Going in
    \\page
    # The fen
    See [the weir](#p4), [traps](#traps-1) and [nothing](#gone).
    ![An eel](art/eel.svg){float:right,width:170px}
    ## Traps
    \\column
    | d4 | Catch |
    |:-:|:--|
    | 1-3 | Weed |
    | 4 | Eel |
    {{footnote PART 1 | FEN}}
    \\page
    # The weir
    ## Traps
    $[unknown]
    """


def test_an_export_becomes_a_sound_project(folder, run, tmp_path):
    source = folder({"HB - Eels.txt": EXPORT, "art/eel.svg": "<svg xmlns='http://www.w3.org/2000/svg'/>"})
    result = run("import", source / "HB - Eels.txt", "--into", tmp_path / "book")
    project = load_project(tmp_path / "book")
    book = project.publications["book"]
    assert check_project(project) == []
    assert (book.title, book.subtitle, book.credits) == ("Eel Country", "A wet gazetteer", "For brave waders")
    assert (book.paper, book.language) == ("a4", "de")
    assert [each.title for each in project.documents.values()] == ["Part 1: Going in", "The fen", "The weir"]
    assert [table.dice for table in project.tables.values()] == ["d4"]
    fen = (project.root / "content/eels/02-the-fen.md").read_text()
    assert "[the weir](03-the-weir.md#the-weir), [traps](03-the-weir.md#traps) and nothing." in fen
    assert "![An eel](eel.svg){.right width=50%}" in fen
    for lost in ("PART 1 | FEN", "cover.jpg", "$[unknown]", "[nothing](#gone)", "eels.css"):
        assert lost in result.stdout


def test_no_title_is_left_on_an_empty_chapter_page(tmp_path):
    files = converted("# Book One\n\\page\n# Chapter 1\n# Fen\nSee [here](#fen).", tmp_path).files
    assert files == {
        "content/brew/01-book-one.md": "---\npart: true\n---\n\n# Book One\n",
        "content/brew/02-chapter-1-fen.md": "# Chapter 1: Fen\n\nSee [here](#chapter-1-fen).\n",
    }


def test_words_that_a_variable_swallows_are_listed(tmp_path):
    [loss] = converted("# Fen\n[Nan]: Mind the eels.\nThey bite.", tmp_path).losses
    assert (loss.what, loss.span.line) == ("[Nan]: Mind the eels.\nThey bite.", 2)


def test_breaks_are_kept_if_asked(tmp_path):
    files = converted(
        "# A\nb\n\\column\nc\n\\page\nd\n\\page\n# E\nf\n\\page", tmp_path, keep_breaks=True
    ).files
    assert list(files.values()) == ["# A\n\nb\n\n::column\n\nc\n\n::page\n\nd\n", "# E\n\nf\n"]


def test_a_cover_stays_in_the_text_of_a_project_that_has_settings(tmp_path):
    text = "".join(converted(EXPORT, tmp_path, fresh=False).files.values())
    assert "A wet gazetteer" in text
    assert "For brave waders" in text


def test_limits(tmp_path):
    doubling = "[v0]: eel\n\n" + "".join(f"[v{n + 1}]: $[v{n}]$[v{n}]\n\n" for n in range(40))
    assert [problem.code for problem in converted(doubling, tmp_path).problems] == ["too-large"]
    assert [problem.code for problem in converted("{{note\n" * 200, tmp_path).problems] == ["too-deep"]


SCRAPS = [
    "{{",
    "}}",
    "{{note",
    "{{wide",
    "|",
    "|-|",
    "^|",
    "::",
    ":",
    "\\page",
    "\\column",
    "# ",
    "> ",
    "___",
    "- ",
]
SCRAPS += [
    "$[",
    "]",
    "(",
    ")",
    "[a]:",
    "{",
    "}",
    "`",
    "```",
    "<div>",
    "</div>",
    "<!--",
    "-->",
    "{{index",
    "{{frontCover}}",
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*SCRAPS, " ", "a", "1", *"\n" * 8]), max_size=40))
def test_no_text_crashes_it_or_swallows_what_follows(tmp_path_factory, scraps):
    result = converted("".join(scraps) + "\n\n\\page\n\nLast words", tmp_path_factory.getbasetemp())
    assert "Last words" in "".join(result.files.values())


@pytest.mark.parametrize("name", ["welcome_msg.md", "migrate.md"])
def test_the_corpus_keeps_its_words_and_loses_its_markup(corpus, run, tmp_path, name):
    assert run("import", corpus / "homebrewery" / name, "--into", tmp_path).exit_code == 0
    project = load_project(tmp_path)
    assert {problem.severity for problem in check_project(project)} <= {"warning"}
    nodes = [node for each in project.documents.values() for node in each.tree.walk()]
    texts = [(node.tag, child) for node in nodes for child in node.children if isinstance(child, str)]
    assert not re.search(
        r"[{}]|::|\\page|\\column|\^", " ".join(text for tag, text in texts if tag != "code")
    )
    unseen = r"\A```css.*?```|<!--.*?-->|\{\{(footnote|pageNumber).*?\}\}|!\[.*?\](?=\()|\]?\((http|/).*?\)"
    unseen += r'|\{+("[^"]*"|[^\s}])*|\\(page|column)\b'
    source = re.sub(unseen, " ", (corpus / "homebrewery" / name).read_text(), flags=re.DOTALL)
    kept = " ".join(text for _, text in texts)
    assert set(re.findall(r"[^\W_]+", source)) - set(re.findall(r"[^\W_]+", kept)) == set()


BOOK = r"""
{{frontCover}}
# Fen Secrets
## Wet ones
\page
{{toc,wide
# Contents
- ### [{{ Keepers}}{{ 3}}](#p3)
}}
\page
## Chapter 1
# Keepers
___
{{monster,frame
## Eel
**Speed** :: swim {{color:red 40}} ft.
}}
{{pageNumber,auto}}
\page
{{backCover}}
Bring a towel.
"""


def printed(path):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(path)]


def test_a_brew_prints_with_its_covers_and_contents(run, tmp_path):
    (tmp_path / "brew.txt").write_text(BOOK)
    run("import", tmp_path / "brew.txt", "--into", tmp_path / "fen")
    result = run("build", tmp_path / "fen", "--only", "book")
    assert (result.exit_code, "warning" in result.output) == (0, False), result.output
    cover, _credits, _title, contents, chapter, back = printed(tmp_path / "fen/build/book.pdf")
    assert "Fen Secrets Wet ones" in cover
    assert "Chapter 1: Keepers" in contents
    assert "Eel Speed swim 40 ft." in chapter
    assert "Bring a towel." in back


def test_the_corpus_builds(corpus, run, tmp_path):
    """A build reads its own PDFs back, and fails if a word is missing."""
    run("import", corpus / "homebrewery", "--into", tmp_path)
    result = run("build", tmp_path)
    assert result.exit_code == 0, result.output
    assert set(re.findall(r"warning\[(.+?)\]", result.output)) == {"missing-image"}
    assert "Armor Class 12 Hit Points 45" in " ".join(printed(tmp_path / "build/migrate.pdf"))
