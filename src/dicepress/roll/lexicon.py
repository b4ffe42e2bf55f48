"""The facts of English that modifiers need. The patterns must suit JavaScript as well."""

AN = r"^(?:[aeiou]|h(?:our|onest|ono|eir)|y(?:ggd|tt)|x-|8|1[18](?:,?[0-9]{3})*(?![0-9]))"
NOT_AN = r"^(?:e[uw]|on(?:e(?![a-z])|ce)|oui|u[bfkrstv][aeiou]|unanim|uni(?![nmd])|u-)"
"""A word takes "an" if it matches the first and not the second."""

SPELT_AN = r"^(?:[AEFHILMNORSX](?![a-zA-Z'’])|[AEFHILMNORSX][B-DF-HJ-NP-TV-Z]{1,2}(?![a-zA-Z]))"
"""Letters that are read out one by one, and begin with a vowel's sound: an F, an NPC."""

ARTICLE = r"^(?:a|an|the) +"
DETERMINER = r"^(?:a|an|the|some|several|no|his|her|its|their|your|my|our|one|two|three)(?: |$)"

TAIL = (
    r"(?:[ -](?:of|in|at|with|without|from|on|under|for|to|by|that|who|which|whose|full of|made of)[ -]"
    r"|[ -](?:errant|martial|by$|on$)(?![a-z])| *[,;:(]| +[–—-] | +[+−-][0-9]|[.!?]+$"
    r"| [a-z]+(?:ed|ing|[^e]en) (?:of|in|at|with|from|on|under|for|to|by|into|like) )"
)
"""Where the noun ends in "bag of salt", "man-at-arms", "sword +1" or "box filled with teeth"."""

NOT_A_TAIL = (
    r"^ (?:[a-z]{1,2}(?:ed|ing|en)|[a-z]*(?:ling|earring|maiden|warden|raven|garden|chicken|kraken)"
    r"|[a-z]*(?:paint|carv|build|draw|open|offer|warn)ing) "
)
"""Nouns that only look like the start of one: "gold ring of power", "stone carving of a ram"."""

ADJECTIVES = (
    r"[a-z-]*(?:y|ed|ous|ful|less|ish|all|old|ong|uge|ant|ent|ig|im|ean|ale|ark|ack|ite|ade)"
    r"(?:, [a-z-]+)+ [a-z-]+"
)
"""A comma that does not end the noun: "small, hairy goat"."""

UNCHANGED = [
    "bison",
    "chamois",
    "cattle",
    "cod",
    "deer",
    "elk",
    "folk",
    "fry",
    "grouse",
    "ibex",
    "kin",
    "livestock",
    "moose",
    "offspring",
    "people",
    "police",
    "salmon",
    "samurai",
    "series",
    "sheep",
    "species",
    "swine",
    "trout",
    "vermin",
    "undead",
    "dead",
    "fey",
    "fae",
    "spawn",
    "armour",
    "armor",
    "clothing",
    "equipment",
    "gear",
    "furniture",
    "jewellery",
    "jewelry",
    "ammunition",
    "gold",
    "silver",
    "rice",
    "dice",
    "mice",
    "lice",
    "geese",
    "teeth",
    "feet",
    "men",
    "women",
    "children",
    "oxen",
    "fungi",
    "magi",
    "pence",
    "djinn",
    "clergy",
    "gentry",
    "cavalry",
    "infantry",
    "chainmail",
    "mail",
]

IRREGULAR = {
    "child": "children",
    "person": "people",
    "ox": "oxen",
    "foot": "feet",
    "tooth": "teeth",
    "goose": "geese",
    "die": "dice",
    "louse": "lice",
    "woodlouse": "woodlice",
    "penny": "pennies",
    "cyclops": "cyclopes",
    "djinni": "djinn",
    "efreeti": "efreet",
    "automaton": "automata",
    "phenomenon": "phenomena",
    "simulacrum": "simulacra",
    "seraph": "seraphim",
    "vortex": "vortices",
    "codex": "codices",
    "index": "indices",
    "matrix": "matrices",
    "quiz": "quizzes",
    "staff": "staves",
    "quarterstaff": "quarterstaves",
}

ENDINGS = (
    (r"(folk|fish|sheep|deer|spawn|craft)$", r"\1"),
    (r"((?:^|[a-z])(?:hu|sha|talis|otto|cai|des)man|^(?:ro|ger|nor)man)$", r"\1s"),
    (r"man$", "men"),
    (r"child$", "children"),
    (r"mouse$", "mice"),
    (r"(wol|el|dwar|hal|cal|lea|loa|thie|shea|scar|hoo|whar)f$", r"\1ves"),
    (r"(kni|wi|^li)fe$", r"\1ves"),
    (r"(fung|cact|mag|succub|incub|homuncul|sarcophag|nucle|radi|coloss)us$", r"\1i"),
    (r"(larv|alg|vertebr|antenn|pup)a$", r"\1ae"),
    (r"([a-z]{2})sis$|^(oa|ba)sis$", r"\1\2ses"),
    (r"(her|potat|tomat|ech|volcan|tornad|torped|carg|grott|mosquit|domin|buffal)o$", r"\1oes"),
    (r"(monarch|[mp]atriarch|oligarch|hierarch|stomach|loch|epoch|eunuch)$", r"\1s"),
    (r"(ss|us|is|^gas|canvas|atlas|alias|^lens|x|z|ch|sh)$", r"\1es"),
    (r"s$", "s"),
    (r"([^aeiou]|qu)y$", r"\1ies"),
    (r"$", "s"),
)
"""The first pattern that fits a word gives its plural. A word that looks plural already is left alone."""

SMALL = [
    "a",
    "an",
    "and",
    "as",
    "at",
    "but",
    "by",
    "for",
    "from",
    "in",
    "into",
    "nor",
    "of",
    "on",
    "onto",
    "or",
    "over",
    "the",
    "to",
    "under",
    "upon",
    "with",
]
"""Words that a title leaves in lower case."""

UNITS = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
]
TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
POWERS = ((10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred"))
ORDINALS = {"one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth"}
ORDINALS |= {"nine": "ninth", "twelve": "twelfth"}
