"""Random slots over the project in `everything/`. Most of them can be rolled."""

from random import Random

_FORMS = {
    "number": """
        1d6 | 2d4+1 | 4dF | 1d3! | 3d6kl2 | 2 | 0 | 1.25 | n | foe.level | monsters.speed | count <list>
        | (<number> + <number>) | (<number> * <number>) | (<number> / <number>) | (<number> - <number>)
        | highest (<number>, <number>) | lowest (2 of 1d6) | total (3 of 1d4) | roll weapons.damage
        | (secret 1d6) | (if <test> then <number> else <number>)
    """,
    "few": "1 | 2 | 3 | 1d3 | n | 7 | (secret 1d2)",
    "text": """
        omen | name | place | mood | loot | folk | looks | layers | gossip | spiral | monsters | villains
        | foe | finds | encounter | xq-plot | hid | foe.xq-bane | foe.weapon.damage | folk.last-name
        | folk.2 | kept | "" | "bag of *salt*" | "an NPC" | "small, hairy goat" | "**${<text>}**"
        | "by ${<text>} and ${<text>}" | "so :secret[xq-${<text>}] on" | (<wording> <text>)
        | (<wording> <list>) | (<layout> <list>) | (words <number>) | (ordinal <number>) | (signed <number>)
        | (<few> x <text>) | (plural <text> for <few>) | (mood plus <number>) | (mood at <number>)
        | (mood with 1d20) | (layers plus 1) | (looks together) | (folk apart) | (monsters at "OX")
        | (monsters at <few>) | (monsters where <fit>) | (folk where first != "Anna") | (one of <list>)
        | (one of <text>, <text>) | (first <list>) | (last <list>) | (<list> at <few>)
        | (if <test> then <text>) | (if <test> then <text> else <text>) | (<text> or <text>)
        | (secret <text>) | encounter(danger = <few>) | [${one of "hills", "marsh"}-beast] | <number>
        | <test>
    """,
    "list": """
        foe.tags | (<text>, <text>) | (<few> of omen) | (<few> different name) | (<few> different looks)
        | (<few> different monsters.name) | (all monsters where <fit>) | (all monsters sorted by speed)
        | (<few> different <list>) | (<few> of <text>) | (reversed <list>) | (<list> sorted by it)
        | (<list> where it != "wolf") | (all monsters).tags | (<few> different loot)
    """,
    "test": """
        (<number> < <number>) | (<text> != <text>) | (<text> >= <text>) | (<list> has "cold")
        | (<text> has "the") | (not <test>) | (<test> and <test>) | (<test> or <test>) | foe.flies
        | (1d6 > 3)
    """,
    "fit": """
        level <= <number> | tags has "cold" | flies | level > 9 | level = foe.level | xq-bane = "xq-fire"
        | level < 3 and speed > 1
    """,
    "wording": "a | the | plural | possessive | title | capitalise | lower | upper",
    "layout": "list | either | commas",
}
_KEEPING = ("", "kept = ", "secret kept = ", "let kept = ")
FORMS = {kind: [form.strip() for form in forms.split("|")] for kind, forms in _FORMS.items()}


def make(chance: Random, kind="text", depth=3):
    def holes(form):
        return [name for name in FORMS if f"<{name}>" in form]

    form = chance.choice([form for form in FORMS[kind] if depth > 0 or not holes(form)])
    for name in holes(form):
        while f"<{name}>" in form:
            form = form.replace(f"<{name}>", make(chance, name, depth - 1), 1)
    return form


def generator(chance: Random):
    return {
        "unique": chance.random() < 0.5,
        "fields": {
            "n": "${1d3}",
            "foe": "${monsters}",
            "hid": {"text": "${name}", "secret": True},
            "kept": "${omen}",
            "one": f"${{{make(chance)}}}",
            "many": {
                "for": make(chance, "list", 1),
                "text": f"${{index}} ${{it}} ${{{make(chance, depth=1)}}}",
            },
        },
        "text": f"Here ${{one}}; ${{many}}; ${{{chance.choice(_KEEPING)}{make(chance)}}}; "
        "${kept}, ${omen} and ${1d6}.",
    }
