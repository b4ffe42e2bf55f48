"""A players' book holds no secret anywhere in the file."""

import io

from pages.books import build, png, prose, settings
from press import judges

FILES = {
    "content/a.md": f"""# Open

{prose(1)}Known :secret[Hush1] facts.

<img src="open.svg" alt="A door :secret[Hush13]"> :field[Name :secret[Hush14]]
:index[door]{{see="gate :secret[Hush15]"}} :index[gate]

## Inn :secret[Hush2]

See [the inn](#inn-hush2) and [the vault](b.md).

:::secret
## Hush3

:index[Hush4] ![Hush5](map.png)
:::

::table[loot]

::table[talk]

::records[folk]{{template=statblock}}

::records[folk]
""",
    "content/b.md": "---\nsecret: true\n---\n# Hush6\n\nText.\n",
    "content/c.md": "---\naudience: referee\n---\n# Hush12\n",
    "content/map.png": png(),
    "content/open.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"></svg>',
    "tables/t.yml": """
        tables:
          loot: {secret: true, title: Hush7, rows: [Hush8, Hush8b]}
          talk:
            rows:
              - weather
              - coin from ${loot}
              - a ${if loot = "Hush8" then "Hush16" else "Hush17"} smile
        records:
          folk:
            fields: {name: text, motive: {type: text, secret: true}}
            rows:
              - {name: "Anna :secret[Hush11]", motive: Hush9}
              - {name: Hush10, motive: none, secret: true}
        """,
}


def everything(book):
    whole = io.BytesIO()
    book.pdf.save(whole, qdf=True)
    return (book.text + " ".join(book.bookmarks())).casefold() + whole.getvalue().decode("latin-1").casefold()


def test_the_referee_sees_every_secret_and_the_players_none(folder):
    cover = {"subtitle": '"A tale :secret[Hush18]"', "authors": '["Us :secret[Hush19]"]'}
    own = settings(title_page="yes", editions="[screen, accessible]", **cover)
    root = folder({"dicepress.yml": own, **FILES})
    referee = build(root, warnings=True)
    assert all(f"hush{number}" in referee.text.casefold() for number in (1, 2, 3, 4, 6, 7, 8, 9, 10))
    for name in ("book", "book-accessible"):
        players = build(root, "--set", "audience=players", name=name, warnings=True)
        assert "Anna" in players.text
        assert "the inn (p." in players.text
        assert "hush" not in everything(players)
        assert judges.listing("pdfimages", players.data, "-list") == []
