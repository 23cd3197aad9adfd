"""Match column headers, in several languages, to the fields of a card."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from rulepress.model.names import fold

# Of two columns for one field, the one named earlier here wins.
NAMES = {
    "en": {
        "id": "id, card id, identifier, key, slug",
        "title": "title, name, card title, card name, heading, card",
        "text": "text, card text, rules text, rule text, body, body text, effect, effects, ability, "
        "description, desc, rules, content",
        "count": "count, quantity, qty, copies, number of copies, duplication, duplicates, amount",
        "back": "back, back text, card back, reverse",
        "back-image": "back image, back art, back picture",
        "image": "image, art, art name, artwork, picture, illustration, img, photo, image file, image path, "
        "image name, art file, front image",
        "cost": "cost, price, mana cost, value",
        "type": "type, card type, type line, category, kind",
        "color": "color, colour",
    },
    "it": {
        "id": "identificativo, codice",
        "title": "titolo, nome, nome carta, carta",
        "text": "testo, effetto, abilità, descrizione",
        "count": "quantità, qtà, copie, numero di copie",
        "back": "retro, dorso",
        "back-image": "immagine retro, immagine dorso",
        "image": "immagine, illustrazione, figura, foto",
        "cost": "costo, prezzo, valore",
        "type": "tipo, tipologia, categoria",
        "color": "colore",
    },
    "fr": {
        "id": "identifiant",
        "title": "titre, nom, nom de la carte, carte",
        "text": "texte, effet, capacité, description",
        "count": "quantité, qté, exemplaires, nombre d'exemplaires, copies, nb",
        "back": "dos, verso",
        "back-image": "image dos, image du dos, image verso",
        "image": "image, illustration, visuel, photo",
        "cost": "coût, prix, valeur",
        "type": "type, catégorie",
        "color": "couleur",
    },
    "de": {
        "id": "kennung",
        "title": "titel, name, kartenname, bezeichnung, karte",
        "text": "text, kartentext, regeltext, effekt, fähigkeit, beschreibung",
        "count": "anzahl, menge, stück, stückzahl, kopien, exemplare",
        "back": "rückseite, rueckseite",
        "back-image": "rückseitenbild, bild rückseite",
        "image": "bild, grafik, abbildung, illustration, foto",
        "cost": "kosten, preis, wert",
        "type": "typ, kartentyp, kategorie",
        "color": "farbe",
    },
    "es": {
        "id": "identificador, código",
        "title": "título, nombre, carta",
        "text": "texto, efecto, habilidad, descripción",
        "count": "cantidad, copias, ejemplares",
        "back": "reverso, dorso",
        "back-image": "imagen reverso, imagen dorso",
        "image": "imagen, ilustración, arte, foto",
        "cost": "coste, costo, precio, valor",
        "type": "tipo, categoría",
        "color": "color",
    },
    "pt": {
        "id": "identificador, código",
        "title": "título, nome, carta",
        "text": "texto, efeito, habilidade, descrição",
        "count": "quantidade, qtd, qtde, cópias, exemplares",
        "back": "verso",
        "back-image": "imagem verso, imagem do verso",
        "image": "imagem, ilustração, arte, foto",
        "cost": "custo, preço, valor",
        "type": "tipo, categoria",
        "color": "cor",
    },
    "ru": {
        "title": "название, имя, заголовок, карта",
        "text": "текст, эффект, описание",
        "count": "количество, кол-во, копии",
        "back": "рубашка",
        "image": "изображение, картинка, иллюстрация",
        "cost": "стоимость, цена",
        "type": "тип, категория",
        "color": "цвет",
    },
    "nl": {
        "title": "titel, naam, kaartnaam, kaart",
        "text": "tekst, effect, beschrijving, omschrijving",
        "count": "aantal, hoeveelheid, exemplaren",
        "back": "achterkant, achterzijde",
        "back-image": "afbeelding achterkant",
        "image": "afbeelding, plaatje, illustratie, foto",
        "cost": "kosten, prijs, waarde",
        "type": "type, soort, categorie",
        "color": "kleur",
    },
    "pl": {
        "id": "identyfikator",
        "title": "tytuł, nazwa, karta",
        "text": "tekst, treść, efekt, opis",
        "count": "ilość, liczba, liczba kopii, kopie, sztuk",
        "back": "rewers, tył",
        "back-image": "obraz rewersu",
        "image": "obraz, obrazek, grafika, ilustracja",
        "cost": "koszt, cena, wartość",
        "type": "typ, rodzaj, kategoria",
        "color": "kolor",
    },
}
# The fields of the designs. Decks without a design never use these names, since they may have declared
# such a field for their own use. The languages are mixed, as these names do not vote for one.
DESIGN_NAMES = {
    "flavor": "flavor, flavour, flavor text, flavour text, fluff, lore, quote, ambientazione, citazione, "
    "ambiance, texte d'ambiance, citation, stimmungstext, zitat, ambientación, cita, citação, sfeertekst, "
    "citaat, cytat, цитата",
    "points": "points, victory points, vp, vps, pts, score, punti, punti vittoria, points de victoire, "
    "punkte, siegpunkte, puntos, puntos de victoria, pontos, pontos de vitória, punten, punkty, очки",
    "icon": "icon, symbol, emblem, icona, simbolo, icône, symbole, icono, icoon, symbool, ikona, значок",
    "rank": "rank, rango, rang, ranga, ранг",
    "suit": "suit, seme, enseigne, palo, naipe, масть",
    "answer": "answer, solution, risposta, soluzione, réponse, antwort, lösung, respuesta, resposta, "
    "antwoord, odpowiedź, ответ",
    "cost": "mana, casting cost",
    "count": "how many, number of cards, card count, quante, quante copie, combien, wie viele, cuántas, "
    "quantas, hoeveel, ile",
    "text": "question, prompt, domanda, frage, pregunta, pergunta, vraag, pytanie, вопрос",
}
# Other names for the parts of a split card's row, as in `If 1` and `Then 1`.
ITEM_NAMES = {
    "condition": "if when condizione se si bedingung wenn condición condição voorwaarde warunek условие",
    "action": "then do azione allora alors aktion dann acción ação actie akcja действие",
    "figure": "number value amount numero valore cifra valeur zahl wert valor waarde liczba число",
    "icon": "symbol icona icône icono",
    "color": "colour colore couleur farbe",
}
# `new` takes these for the count, and writes that down. A build must not, or a released deck would change.
_LIKELY_COUNTS = (
    "card quantity, card qty, card copies, copies in deck, quantity in deck, of copies, of cards, "
    "no of copies, no of cards, num copies, num cards"
)
USUAL_FIELDS = tuple(NAMES["en"] | DESIGN_NAMES)
_BACK = "back|reverse|retro|dorso|dos|verso|rückseite|rueckseite|reverso|achterkant|rewers|оборот"
_FRONT = "front|fronte|recto|vorderseite|anverso|frente|voorkant|awers"
_LONGEST = 80
_PARENTHESIS = re.compile(r"\s*\([^()]*\)\s*$")


def header_words(header: str) -> list[str]:
    """Split a header such as `Hit points`, `hit_points` or `hitPoints` into words."""
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header[:_LONGEST]))


def split_side(header: str) -> tuple[bool, str]:
    """Return whether a header such as `Back title` is about the back, and the rest of the header."""
    words = " ".join(header_words(header))
    for is_back, side in ((True, _BACK), (False, _FRONT)):
        if match := re.fullmatch(f"(?:{side}) (.+)|(.+) (?:{side})", words, re.IGNORECASE):
            return is_back, match[1] or match[2]
    return False, header


def column_field(header: str, fields: Sequence[str], designed: bool = False) -> str | None:
    """Return the field that a header names, if any."""
    match = ranked_field(header, fields, designed)
    return match[1] if match else None


@lru_cache(maxsize=4096)
def usual_field(header: str) -> str | None:
    """Return the field that a header most likely names, in a list that has no settings yet."""
    match = likely_field(header)
    return match[1] if match else None


def likely_field(header: str) -> tuple[int, str] | None:
    """Do what `usual_field` does, and give the name's rank too."""
    if fold(header) in map(_folded_field, _LIKELY_COUNTS.split(", ")):
        return 50, "count"
    return ranked_field(header, USUAL_FIELDS, designed=True)


def ranked_field(header: str, fields: Sequence[str], designed: bool = False) -> tuple[int, str] | None:
    """Return a rank and the field that a header names. The field's own name ranks 0, looser ones higher."""
    if header in fields:
        return 0, header
    if len(header) > _LONGEST:
        return None
    # The second try is for headers such as "Cost (gold)".
    for penalty, name in ((0, fold(header)), (100, fold(_PARENTHESIS.sub("", header)))):
        for field in fields:
            if name and name == _folded_field(field):
                return penalty, field
        if (known := _name_index().get(name)) and known[1] in fields:
            return penalty + known[0], known[1]
        if designed and _design_names().get(name) in fields:
            return penalty + 50, _design_names()[name]
    return _field_of_a_side(header, fields) if designed else None


def _field_of_a_side(header: str, fields: Sequence[str]) -> tuple[int, str] | None:
    is_back, rest = split_side(header)
    match = ranked_field(rest, fields, designed=True) if rest != header else None
    if match is None:
        return None
    field = {"text": "back"}.get(match[1], f"back-{match[1]}") if is_back else match[1]
    return (match[0] + 200, field) if field in fields else None


def guess_language(headers: Iterable[str]) -> str | None:
    """Guess the language that has the most of these headers. A tie goes to English, or else to none."""
    votes: Counter[str] = Counter()
    for header in headers:
        if fold(header) != "id":
            votes.update(header_languages(header))
    best = [language for language, count in votes.items() if count == max(votes.values())]
    return "en" if "en" in best else best[0] if len(best) == 1 else None


_folded_field = cache(fold)


@cache
def _name_index() -> dict[str, tuple[int, str, set[str]]]:
    """Map each folded name to its rank, field and languages."""
    known: dict[str, tuple[int, str, set[str]]] = {}
    for language, by_field in NAMES.items():
        for field, names in by_field.items():
            for rank, name in enumerate(names.split(", "), 1):
                known.setdefault(fold(name), (rank, field, set()))[2].add(language)
    return known


@cache
def _design_names() -> dict[str, str]:
    return {fold(name): field for field, names in DESIGN_NAMES.items() for name in names.split(", ")}


def header_languages(header: str) -> set[str]:
    """Return the languages in which the header is a known name."""
    known = _name_index().get(fold(header[:_LONGEST]))
    return known[2] if known else set()
