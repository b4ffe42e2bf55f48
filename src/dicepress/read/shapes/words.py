"""Words that hint at what a column of numbers is, in many languages.

They only back up the evidence of the dice and the rows, which needs no language.
"""

import re

_ROLL = re.compile(
    r"\b(?:roll(?:s|ed|ing)?|dic?e|wurf|wirf|würfe\w*|jets?|dés?|lance[rz]|tirada|tira|dados?|dadi|tiro|lancio"
    r"|rolagem|role|worp|gooi|dobbelsteen|slag|slå|tärning\w*|terning\w*|kast|heitto|heitä|noppa|rzu[tć]\w*|kość"
    r"|kostka|hod|dobás|kocka|zar|aruncare|dadu|брос\w+|кубик|кость|кидок|ζάρι)\b|🎲|出目|ダイス|ロール|骰|주사위"
)
_VAGUE = re.compile(
    r"#|№|n[or°º]?\.?|num(?:ber|mer|éro|ero)?\.?|result\w*|ergebnis|résultat|risultato|wynik|результат"
)
_SCALE = re.compile(
    r"\b(?:levels?|lvl?|tiers?|ranks?|steps?|stages?|phases?|scores?|order|rounds?|turns?|days?|hours?|age|years?"
    r"|weeks?|months?|hp|hd|hit dic?e|cr|dc|tn|ac|xp|points?|target|difficulty|needed|chance|successes|rating"
    r"|price|cost|weight|rooms?|areas?|hex|floor|pages?|slots?|size|depth|distance|players|morale|loyalty"
    r"|lv|exhaustion|fatigue|reputation|renown|corruption|stress|sanity|wounds|damage|strength|str|dex|con|int|wis|cha"
    r"|stufen?|grad|rang|schritt|wert|runde|alter|tag|punkte|preis|kosten|raum|seite|erfolge"
    r"|niveaux?|étape|valeur|âge|jour|prix|coût|salle"
    r"|nivel|nível|paso|passo|rango|puntuación|puntos|pontos|edad|idade|día|dia|precio|preço|coste|custo|sala"
    r"|livello|punteggio|punti|età|giorno|prezzo|costo|stanza|nivå|taso|poziom|krok|wartość|cena|úroveň|szint"
    r"|seviye|уровень|шаг|ранг|значение|цена|рівень)\b"
    r"|(?:stufe|grad|wert|punkte|värde|nivå|niveau)\b|レベル|等级|等級|레벨"
)
_COUNT = re.compile(
    r"\b(?:(?:number|no\.?|nombre|número|numero) (?:of|de|di)|anzahl|liczba|количество|pool|d\d+'?s)\b|# of"
)
_ADDING = re.compile(
    r"(?<![\w)])[+−]\d|\b(?:add(?:s|ing|ed)?|subtract\w*|plus|minus|bonus|dms?(?= ?[+−-])|modifi\w+|addier\w+"
    r"|ajout\w+|sum[ae]"
    r"|añad\w+|aggiung\w+|adicion\w+|dodaj\w*|modyfikator\w*|přič\w+|lisää|lägg|legg|læg|hozzá|ekle\w*"
    r"|прибав\w+|добав\w+|дода\w+|модификатор\w*)\b|加え|加上|足し|修正|더하"
)
_STEPS = re.compile(
    r"\b(?:contents|steps|procedures?|sequence|checklist|how to|principles|inhalt\w*|schritte|ablauf|sommaire"
    r"|étapes|procédure|índice|indice|pasos|passos|procedimiento|spis treści|kroki|содержание|шаги)\b"
)
_HIGHEST = re.compile(r"\b(?:high\w*|best|advantage|höchst\w*|höher\w*|meilleur|mayor|maior|migliore)\b")
_LOWEST = re.compile(r"\b(?:low\w*|worst|disadvantage|niedrig\w*|pire|menor|peggiore)\b")


def says_roll(header: str) -> bool:
    return speaks_of_rolling(header) and not says_scale(header)


def speaks_of_rolling(prose: str) -> bool:
    return bool(_ROLL.search(prose.casefold()))


def says_add(prose: str) -> bool:
    return bool(_ADDING.search(prose.casefold()))


def says_nothing(header: str) -> bool:
    """Blank, or a word that might head any numbers."""
    return not any(map(str.isalpha, header)) or bool(_VAGUE.fullmatch(header.casefold()))


def says_scale(header: str) -> bool:
    """Levels, prices, or a number of dice."""
    return bool(_SCALE.search(header.casefold()) or _COUNT.search(header.casefold()))


def says_steps(heading: str) -> bool:
    return bool(_STEPS.search(heading.casefold()))


def kept_die(header: str) -> str:
    """The notation for keeping one of several dice, if the words say which."""
    return "kh1" if _HIGHEST.search(header.casefold()) else "kl1" if _LOWEST.search(header.casefold()) else ""
