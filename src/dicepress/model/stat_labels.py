"""The labels of a fifth-edition stat block, in the book's language."""

from collections.abc import Mapping
from functools import cache

from dicepress.model.labels import base_language

ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
SECTIONS = ("traits", "actions", "bonus_actions", "reactions", "legendary_actions", "mythic_actions")
_KEYS = (
    *ABILITIES,
    *("ac", "initiative", "hp", "speed", "saves", "skills", "vulnerabilities", "resistances", "immunities"),
    *("condition_immunities", "gear", "senses", "passive", "languages", "cr", "xp", "pb", "spells"),
    *SECTIONS,
    *("lair_actions", "regional_effects"),
)
_WORDS = {
    "en": "STR|DEX|CON|INT|WIS|CHA|Armor Class|Initiative|Hit Points|Speed|Saving Throws|Skills|"
    "Damage Vulnerabilities|Damage Resistances|Damage Immunities|Condition Immunities|Gear|Senses|"
    "passive Perception|Languages|Challenge|XP|Proficiency Bonus|Spellcasting|Traits|Actions|Bonus Actions|"
    "Reactions|Legendary Actions|Mythic Actions|Lair Actions|Regional Effects",
    "de": "STÄ|GES|KON|INT|WEI|CHA|Rüstungsklasse|Initiative|Trefferpunkte|Bewegungsrate|Rettungswürfe|"
    "Fertigkeiten|Schadensanfälligkeiten|Schadensresistenzen|Schadensimmunitäten|Zustandsimmunitäten|"
    "Ausrüstung|Sinne|passive Wahrnehmung|Sprachen|Herausforderungsgrad|EP|Übungsbonus|Zauberwirken|Merkmale|"
    "Aktionen|Bonusaktionen|Reaktionen|Legendäre Aktionen|Mythische Aktionen|Hortaktionen|Regionale Effekte",
    "fr": "FOR|DEX|CON|INT|SAG|CHA|Classe d’armure|Initiative|Points de vie|Vitesse|Jets de sauvegarde|"
    "Compétences|Vulnérabilités aux dégâts|Résistances aux dégâts|Immunités aux dégâts|Immunités aux états|"
    "Équipement|Sens|Perception passive|Langues|Puissance|PX|Bonus de maîtrise|Incantation|Traits|Actions|"
    "Actions bonus|Réactions|Actions légendaires|Actions mythiques|Actions d’antre|Effets régionaux",
    "es": "FUE|DES|CON|INT|SAB|CAR|Clase de Armadura|Iniciativa|Puntos de golpe|Velocidad|"
    "Tiradas de salvación|Habilidades|Vulnerabilidades a daño|Resistencias a daño|Inmunidades a daño|"
    "Inmunidades a estados|Equipo|Sentidos|Percepción pasiva|Idiomas|Desafío|PX|Bonificador por competencia|"
    "Lanzamiento de conjuros|Atributos|Acciones|Acciones adicionales|Reacciones|Acciones legendarias|"
    "Acciones míticas|Acciones en guarida|Efectos regionales",
    "it": "FOR|DES|COS|INT|SAG|CAR|Classe Armatura|Iniziativa|Punti Ferita|Velocità|Tiri salvezza|Abilità|"
    "Vulnerabilità ai danni|Resistenze ai danni|Immunità ai danni|Immunità alle condizioni|Attrezzatura|"
    "Sensi|Percezione passiva|Linguaggi|Sfida|PE|Bonus di competenza|Incantesimi|Tratti|Azioni|Azioni bonus|"
    "Reazioni|Azioni leggendarie|Azioni mitiche|Azioni di tana|Effetti regionali",
    "pt": "FOR|DES|CON|INT|SAB|CAR|Classe de Armadura|Iniciativa|Pontos de Vida|Deslocamento|Salvaguardas|"
    "Perícias|Vulnerabilidades a dano|Resistências a dano|Imunidades a dano|Imunidades a condições|"
    "Equipamento|Sentidos|Percepção passiva|Idiomas|Desafio|XP|Bônus de Proficiência|Conjuração|Traços|Ações|"
    "Ações Bônus|Reações|Ações Lendárias|Ações Míticas|Ações de Covil|Efeitos Regionais",
    "pl": "SIŁ|ZRC|KON|INT|MDR|CHA|Klasa Pancerza|Inicjatywa|Punkty wytrzymałości|Szybkość|Rzuty obronne|"
    "Umiejętności|Podatność na obrażenia|Odporność na obrażenia|Niepodatność na obrażenia|"
    "Niepodatność na stany|Wyposażenie|Zmysły|pasywna Percepcja|Języki|Stopień wyzwania|PD|"
    "Premia z biegłości|Rzucanie czarów|Cechy|Akcje|Akcje dodatkowe|Reakcje|Legendarne akcje|Mityczne akcje|"
    "Akcje w leżu|Efekty regionalne",
    "ru": "СИЛ|ЛОВ|ТЕЛ|ИНТ|МДР|ХАР|Класс доспеха|Инициатива|Хиты|Скорость|Спасброски|Навыки|"
    "Уязвимость к урону|Сопротивление урону|Иммунитет к урону|Иммунитет к состояниям|Снаряжение|Чувства|"
    "пассивная Внимательность|Языки|Опасность|опыта|Бонус мастерства|Использование заклинаний|Особенности|"
    "Действия|Бонусные действия|Реакции|Легендарные действия|Мифические действия|Действия логова|"
    "Местные эффекты",
}
_SHORT_KEYS = ("short_ac", "short_hp", "short_speed", "short_cr")
_SHORT_WORDS = {
    "en": "AC|HP|Speed|CR",
    "de": "RK|TP|Bewegung|HG",
    "fr": "CA|PV|Vitesse|FP",
    "es": "CA|PG|Velocidad|VD",
    "it": "CA|PF|Velocità|GS",
    "pt": "CA|PV|Deslocamento|ND",
    "pl": "KP|PW|Szybkość|SW",
    "ru": "КД|Хиты|Скорость|ПО",
}


@cache
def stat_labels_for(language: str) -> Mapping[str, str]:
    """By the usual name of each field. English stands in for a language that is not listed."""
    base = base_language(language) if base_language(language) in _WORDS else "en"
    return dict(zip((*_KEYS, *_SHORT_KEYS), f"{_WORDS[base]}|{_SHORT_WORDS[base]}".split("|"), strict=True))


def in_every_language(*keys: str) -> frozenset[str]:
    """The labels of these fields, in lower case."""
    return frozenset(stat_labels_for(language)[key].casefold() for language in _WORDS for key in keys)
