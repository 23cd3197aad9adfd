"""Detect the language of a list's cells, and the language that a header names."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cache

from rulepress.model.names import fold
from rulepress.read.tables.names import header_words

# The commonest words of card texts. Libraries for this are large, or unreliable on a few sentences.
_COMMON_WORDS = {
    "en": "the a an of to and or you your is are in on for with from at each this that it if may draw card "
    "cards when what which who one two all take gain into not",
    "it": "il lo la i gli le un una uno di del della dei delle e è o che per con da al alla nel nella in a "
    "non se ogni tuo tua puoi pesca carta carte più quando qual chi due sul si prendi paga",
    "fr": "le la les un une des de du et est ou que qui pour avec dans sur au aux à ne pas si chaque vous "
    "votre vos tu ton ta tes son sa ce cette carte cartes plus quel quelle où deux en il je piochez",
    "de": "der die das den dem des ein eine einen einem einer und oder ist du dein deine deinen mit von für "
    "auf in im zu nicht wenn jeder jede karte karten ziehe nimm zwei was wer aus alle",
    "es": "el la los las un una de del y o es que por para con en al a no si cada tu tus su puedes roba "
    "carta cartas más cuando qué cuál quién dos se",
    "pt": "o a os as um uma de do da dos das e é ou que por para com em no na ao não se cada você seu sua "
    "pode compre carta cartas mais quando qual quem dois duas",
    "nl": "de het een van en of is je jouw met voor op in naar niet als elke kaart kaarten trek neem twee "
    "wat wie uit alle mag te",
    "pl": "i w z na do nie się jest lub jeśli każdy kartę karty kart dobierz weź dwie dwa co kto swój "
    "swojego możesz od po za",
    "cs": "a v z na do se si je nebo pokud každý kartu karty karet vezmi dvě dva co kdo svůj můžeš",
    "sv": "och en ett att är du din ditt dina med för på i till av inte om varje kort dra två vad vem",
    "da": "og en et at er du din dit dine med for på i til af ikke hvis hver kort træk to hvad hvem",
    "ru": "и в не на с что вы или если карту карты карт возьмите каждый ваш по из это",
    "uk": "і й в у не на з що ви або якщо карту карти карт візьміть кожен ваш це",
}
# Scripts that nearly always mean one language. Kana comes first, as Japanese also has Chinese characters.
_SCRIPTS = {
    "HIRAGANA": "ja",
    "HANGUL": "ko",
    "CJK": "zh",
    "GREEK": "el",
    "HEBREW": "he",
    "ARABIC": "ar",
    "THAI": "th",
}
_HEADER_ONLY_LANGUAGES = ("fi", "nb", "hu", "ro", "tr", "ca", "sk", "bg")
_ALIASES = {
    "jp": "ja",
    "cn": "zh",
    "cz": "cs",
    "ua": "uk",
    "ger": "de",
    "deu": "de",
    "fra": "fr",
    "eng": "en",
    "ita": "it",
    "esp": "es",
    "spa": "es",
}
_SAMPLE_LENGTH = 20_000


def language_of(texts: Iterable[str]) -> str | None:
    """Guess the language of these texts, or return None if it is unclear."""
    text = re.sub(r"\{[^{}]*\}|<[^<>]*>", " ", " ".join(texts)[:_SAMPLE_LENGTH]).lower()
    scripts = Counter(unicodedata.name(char, "?").split()[0] for char in text if char.isalpha())
    for script, language in _SCRIPTS.items():
        if scripts[script] * 5 > scripts.total():
            return language
    words = re.findall(r"[^\W\d_]+", text)
    # Each word counts once, so that a phrase on every card does not decide alone.
    found = {language: set(common.split()).intersection(words) for language, common in _COMMON_WORDS.items()}
    best, second = sorted(found, key=lambda language: -len(found[language]))[:2]
    is_clear = len(found[best]) >= 1.25 * len(found[second]) and len(found[best] - found[second]) >= 2
    is_clear = is_clear or (best == "en" and bool(found[best]) and not found[second])
    is_usual = sum(word in found[best] for word in words) * 7 >= len(words)
    return best if is_clear and is_usual else None


def split_language(header: str) -> tuple[str, str | None]:
    """Split the language off a header such as `description_fr`, `Text (French)` or `FR title`."""
    words = header_words(header)
    for marker, rest in ((words[-1:], words[:-1]), (words[:1], words[1:])):
        if language := _markers().get(fold("".join(marker))):
            return " ".join(rest), language
    return header, None


@cache
def _markers() -> dict[str, str]:
    """Map the words that name a language to its code.

    They are the code itself, and the language's name in itself and in the languages of our column names.
    """
    from babel import Locale

    codes = [*_COMMON_WORDS, *_SCRIPTS.values(), *_HEADER_ONLY_LANGUAGES]
    markers = {code: code for code in codes} | _ALIASES
    for code in codes:
        for speaker in (code, "en", "it", "fr", "de", "es"):
            markers[fold(Locale(speaker).languages[code])] = code
    return markers
