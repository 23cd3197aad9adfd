"""Choose default colors and symbols for types, suits and stats from their names."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from rulepress.model.ids import stable_digest
from rulepress.model.names import slug

# For each icon of our own family: the theme's color that suits it, and the words that call for it, in
# English, Italian, German, French and Spanish.
_MEANINGS = {
    "hearts": ("red", "hearts cuori herz coeur corazones"),
    "diamonds": ("orange", "diamonds quadri karo carreau diamantes"),
    "clubs": ("green", "clubs fiori kreuz trefle treboles"),
    "spades": ("blue", "spades picche pik pique picas"),
    "sword": (
        "red",
        "attack atk strength str power might damage dmg weapon sword combat attacco forza danno arma spade "
        "angriff starke waffe attaque force arme ataque fuerza espadas",
    ),
    "swords": ("red", "unit soldier warrior army military battle unita guerriero einheit unite unidad"),
    "heart": ("green", "health hp life toughness heal salute vita leben sante vie salud vida"),
    "shield": (
        "blue",
        "defense defence def armor armour block shield reaction difesa armatura verteidigung rustung "
        "armure defensa armadura",
    ),
    "boot": ("brown", "speed move movement agility velocita movimento tempo bewegung vitesse velocidad"),
    "target": ("orange", "range aim goal objective portata gittata obiettivo reichweite ziel portee alcance"),
    "potion": ("purple", "spell magic mana potion sorcery incantesimo magia zauber magie sort hechizo"),
    "bolt": ("orange", "action instant energy initiative azione energia aktion energie accion"),
    "hourglass": ("teal", "event time duration evento ereignis evenement"),
    "eye": ("green", "creature beast animal creatura bestia animale kreatur tier criatura"),
    "skull": ("gray", "monster enemy curse horror undead trap mostro nemico feind monstre ennemi monstruo"),
    "meeple": (
        "blue",
        "worker character person ally hero crew lavoratore personaggio alleato eroe arbeiter held ouvrier "
        "personnage heros trabajador personaje heroe",
    ),
    "house": ("brown", "building structure village edificio gebaude batiment"),
    "mountain": ("brown", "land location place terrain earth terra luogo ort erde lieu terre lugar tierra"),
    "bag": ("yellow", "item equipment oggetto gegenstand objet objeto"),
    "gem": ("teal", "artifact relic gem artefatto reliquia artefakt artefact artefacto"),
    "coins": ("yellow", "treasure money gold coin income tesoro oro denari schatz geld tresor oros"),
    "crown": ("purple", "leader noble king queen crown victory nobile vittoria sieg victoire victoria"),
    "scroll": ("brown", "quest contract mission contratto missione auftrag quete contrat mision contrato"),
    "book": ("blue", "knowledge history science skill storia scienza wissen histoire historia ciencia"),
    "fire": ("red", "fire flame fuoco feuer feu fuego"),
    "water": ("blue", "water acqua wasser eau agua"),
    "wave": ("teal", "wave sea air wind mare aria meer luft mer mar aire"),
    "leaf": ("green", "leaf leaves nature plant grass forest natura pianta natur pflanze plante planta"),
    "sun": ("orange", "sun day light sole giorno sonne tag soleil jour sol dia"),
    "moon": ("purple", "moon night dark luna notte mond nacht lune nuit noche"),
    "star": ("yellow", "star level stella livello stern stufe etoile niveau estrella nivel"),
}
# Symbols that promise nothing about the rules, for the names that are not listed above.
_NEUTRAL = (
    *("star", "gem", "crown", "moon", "sun", "leaf", "key", "flag", "tower", "gear", "book", "shield"),
    *("bolt", "eye", "ship", "tree", "hourglass", "wave", "mountain", "trophy", "scroll", "ring"),
)
# More icons that a name can call for, in English.
_THINGS = (
    "apple",
    "barrel",
    "bread",
    "brick",
    "cloth",
    "coal",
    "fish",
    "food",
    "grain",
    "hammer",
    "iron",
    "stone",
    "wood",
    "wool",
)


class Symbol(NamedTuple):
    """An icon's name, and the name of one of the theme's colors. Either may be empty."""

    icon: str
    color: str


def symbol_for(name: str) -> Symbol:
    """Return the icon and color for the first known word of a name. A plural in -s counts too."""
    words = [form for word in slug(name).split("-") for form in (word, word.removesuffix("s"))]
    return next((_by_word()[word] for word in words if word in _by_word()), Symbol("", ""))


@cache
def _by_word() -> dict[str, Symbol]:
    symbols = {icon: Symbol(icon, "") for icon in (*_NEUTRAL, *_THINGS)}
    for icon, (color, words) in _MEANINGS.items():
        symbols |= dict.fromkeys((icon, *words.split()), Symbol(icon, color))
    return symbols


def may_be_given(name: str, icon: str) -> bool:
    """Tell whether `distinct_icons` can give this icon to this name."""
    return icon in (*_NEUTRAL, symbol_for(name).icon)


def distinct_icons(preferred: dict[str, str], taken: Iterable[str]) -> dict[str, str]:
    """Give each name its preferred icon if that is free, else a free neutral one."""
    return distinct(preferred, _NEUTRAL, taken)


def distinct(preferred: dict[str, str], choices: Sequence[str], taken: Iterable[str]) -> dict[str, str]:
    """Give each name its preferred choice if that is free, else a free one of `choices`, while any are left.

    The pick goes by the name itself, so sorting a list changes none, and a new name seldom changes another.
    """
    used = set(taken)
    given: dict[str, str] = {}
    for name in sorted(preferred, key=lambda name: (not preferred[name], name)):
        start = int(stable_digest(name)[:8], 16) % len(choices)
        ranked = list(filter(None, (preferred[name], *choices[start:], *choices[:start])))
        given[name] = next((choice for choice in ranked if choice not in used), ranked[0])
        used.add(given[name])
    return given
