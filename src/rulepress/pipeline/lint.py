"""Warn about files and keys that would otherwise be silently ignored."""

from collections.abc import Iterator, Sequence

from rulepress.localize.localized import languages_of
from rulepress.model.content import values_in
from rulepress.model.game import Game
from rulepress.model.keys import GAME, TERMS, Key
from rulepress.model.names import is_language
from rulepress.model.problems import Place, Problem, suggestion
from rulepress.read.assets import Assets, template_files
from rulepress.read.project import BUILT_IN
from rulepress.revisions.format1 import COUNT, GAME_VALUES
from rulepress.revisions.history import reason_key
from rulepress.revisions.store import Revision


def unused_things(game: Game, assets: Assets, revisions: Sequence[Revision]) -> Iterator[Problem]:
    """Warn about catalogs, edition languages, templates and errata notes that have no effect."""
    for path in sorted(game.folder.glob("locale/[!.]*.po")):
        if not is_language(path.stem):
            hint = "Name it after its language's code, as in it.po or pt_BR.po."
            yield Problem(Place(str(path)), "this catalog is not used", hint, warning=True)
    languages = languages_of(game.folder, game.language)
    for language in sorted({code for edition in game.editions for code in edition.languages} - {*languages}):
        message = f"an edition names the language “{language}”, which has no catalog"
        yield Problem(game.place, message, suggestion(language, languages), warning=True)
    templates = {"card", "document", *(document.template for document in game.documents.values())}
    # A shared file may be another game's.
    is_only_game = len(list(game.folder.parent.glob("*/game.yaml"))) == 1
    undecided = {name for name, item in game.documents.items() if item.template in ("card", "document")}
    for name in sorted(undecided - templates):
        for asset in (asset for file in template_files(name) for asset in assets.templates.get(file, ())):
            if is_only_game or asset.path.parent.name == game.name:
                hint = f"Add `template: {name}` to the document in game.yaml."
                yield Problem(Place(str(asset.path)), "this file is not used", hint, warning=True)
    yield from _unused_card_templates(game, assets, is_only_game)
    yield from _unused_errata_notes(game, revisions)


def _unused_card_templates(game: Game, assets: Assets, is_only_game: bool) -> Iterator[Problem]:
    if not game.card_lists or not all(deck.design for deck in game.card_lists):
        return
    for asset in (asset for file in template_files("card") for asset in assets.templates.get(file, ())):
        is_own = not asset.path.is_relative_to(BUILT_IN / "templates")
        if is_own and (is_only_game or asset.path.parent.name == game.name):
            hint = "It changes the plain card: remove the deck's `design`, or extend that with a `template`."
            yield Problem(Place(str(asset.path)), "this file is not used", hint, warning=True)


def _unused_errata_notes(game: Game, revisions: Sequence[Revision]) -> Iterator[Problem]:
    reasons = values_in(game.errata.get("reasons", {}))
    notes = [(*reason_key(reason), reason.place, "reason will not print") for reason in reasons]
    for revision, keys in game.minor_changes.items():
        notes += ((revision, key, place, "line has no effect") for key, place in keys.items())
    for text in values_in([game.errata.get("descriptions", {}), game.errata.get("wording", {})]):
        notes.append((text.key.item, GAME, text.place, "text will not print"))
    if not notes or not revisions:
        return
    known = _keys_ever_used(game, revisions)
    names = [revision.name for revision in revisions]
    for revision, key, place, effect in notes:
        if revision not in names:
            message, hint = f"there is no revision “{revision}”", suggestion(revision, names)
        elif key not in known:
            message, hint = f"nothing has the key “{key}”", suggestion(str(key), sorted(map(str, known)))
        else:
            continue
        yield Problem(place, f"this {effect}: {message}", hint, warning=True)


def _keys_ever_used(game: Game, revisions: Sequence[Revision]) -> set[Key]:
    keys = {
        *(component.key for component in game.documents.values()),
        *(value.key for value in game.quotable_values()),
        *(deck.key / key for deck in game.card_lists for key in deck.markings),
        *(GAME / name for name in GAME_VALUES.values()),
    }
    keys.update(
        TERMS / term for revision in revisions for it in revision.languages.values() for term in it.icons
    )
    for snapshot in (snapshot for revision in revisions for snapshot in revision.languages.values()):
        for name, record in snapshot.documents.items():
            keys.update(Key((name,)) / key for key in record.values)
            for card_id, card in record.cards.items():
                keys.update(Key((name, card_id)) / key for key in (COUNT, *card.values))
    return keys.union(*(key.parents for key in keys))
