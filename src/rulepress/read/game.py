"""A game's folder as a Game: game.yaml and every file that it names."""

from dataclasses import replace
from pathlib import Path

from rulepress.model.content import Document, Fields, Game, Value
from rulepress.model.names import NAME_RULE, is_language, is_name
from rulepress.model.nodes import Node
from rulepress.model.options import FLIPS, LAYOUTS, Edition
from rulepress.model.problems import Place, Problem, ProblemError, has_errors, suggestion
from rulepress.model.sizes import MAX_BLEED, parse_card_size, parse_paper
from rulepress.read import settings as parse
from rulepress.read.deck import READ_SETTINGS, card_nodes, read_cards
from rulepress.read.pictures import Pictures, existing_file
from rulepress.read.project import Project
from rulepress.read.records import RecordReader
from rulepress.read.settings import Settings
from rulepress.read.shapes import CARD, COLOR, IMAGE, TEXT, Record, Shape, ShapeReader, sections_shape
from rulepress.read.terms import read_terms
from rulepress.read.values import ValueReader
from rulepress.read.yamlfile import read_yaml

GAME_SETTINGS = (
    *("format", "title", "language", "notice", "show-notice"),
    *("shapes", "field-names", "documents", "editions"),
)
_PRINTED = ("kind", "title", "source", "template", "color", "labels", "pictures")
DOCUMENT_SETTINGS = {
    "deck": (*_PRINTED, "size", "fields", "read", "min-text-size", "back", "back-image"),
    "document": (*_PRINTED, "subtitle", "pages", "blocks"),
    "bundle": ("kind", "title", "parts"),
}
EDITION_SETTINGS = ("documents", "languages", "papers", "layout", "flip", "bleed", "low-ink", "errata-since")
# Keys in catalogs and file names start with these.
_RESERVED = ("game", "terms", "errata", "rulepress")


def read_game(project: Project, name: str, problems: list[Problem], *, draft: bool = False) -> Game | None:
    """The game, as far as it can be read. It is fit to print only if no error was added to `problems`."""
    try:
        return _GameReader(project, name, problems, draft).read()
    except ProblemError as error:
        problems.extend(error.problems)
        return None


def parse_language(text: str) -> str:
    if not is_language(text):
        raise ValueError(f"“{text}” is not a language code, such as it, en or pt_BR")
    return text


class _GameReader:
    def __init__(self, project: Project, name: str, problems: list[Problem], draft: bool) -> None:
        self._project = project
        self._name = name
        self._folder = project.own(project.game_folder(name))
        self._problems = problems
        self._pictures = Pictures(project, self._folder)
        self._terms = read_terms(project.own(self._folder / "terms.yaml"), self._pictures, problems)
        self._shapes = ShapeReader(self._terms, problems)
        self._records = RecordReader(ValueReader(self._terms, self._pictures, problems, draft=draft))

    def read(self) -> Game | None:
        root = read_yaml(self._project.own(self._folder / "game.yaml"), self._problems)
        if root is None:
            return None
        settings = Settings(root, GAME_SETTINGS, self._problems)
        settings.check_format()
        settings.require("title", "My game")
        settings.require("language", "en")
        settings.require("documents", "{cards: {kind: deck, source: cards.yaml}}")
        self._shapes.declare(settings.section("shapes").nodes)
        fields = self._fields(settings, {"title": TEXT, "notice": TEXT}, "game")
        if not settings.get("show-notice", parse.flag, True):
            fields.pop("notice", None)
        nodes = settings.section("documents").nodes
        documents = {name: found for name in nodes if (found := self._document(name, nodes))}
        game = Game(
            name=self._name,
            folder=self._folder,
            language=settings.get("language", parse_language, "en"),
            fields=fields,
            documents=documents,
            terms=self._terms,
            editions=tuple(self._edition(node, list(nodes)) for node in settings.items("editions")),
            errata={
                "fields": self._each(settings.section("field-names"), TEXT, "errata/fields"),
                "reasons": self._reasons(),
            },
            pictures=self._pictures.found,
        )
        self._check_keys(game)
        return game

    def _fields(self, settings: Settings, shapes: dict[str, Shape], key: str) -> Fields:
        nodes = {name: node for name in shapes if (node := settings.node(name))}
        return {name: self._records.read(node, shapes[name], f"{key}/{name}") for name, node in nodes.items()}

    def _each(self, settings: Settings, shape: Shape, key: str) -> Fields:
        return self._fields(settings, dict.fromkeys(sorted(settings.nodes), shape), key)

    def _document(self, name: str, nodes: dict[str, Node]) -> Document | None:
        place = nodes[name].key_place or nodes[name].place
        if not is_name(name) or name in _RESERVED:
            hint = f"{NAME_RULE} These are taken: {', '.join(_RESERVED)}."
            self._problems.append(Problem(place, f"a document cannot be named “{name}”", hint))
            return None
        unchecked = Settings(nodes[name], None, self._problems)
        kind = unchecked.get("kind", parse.one_of(list(DOCUMENT_SETTINGS)), "")
        if not unchecked.require("kind", "deck") or not kind:
            return None
        settings = Settings(nodes[name], DOCUMENT_SETTINGS[kind], self._problems)
        printed = {"title": TEXT, "subtitle": TEXT, "color": COLOR, "back": TEXT, "back-image": IMAGE}
        fields = self._fields(settings, dict(printed), name)
        document = Document(name, kind, place, fields)
        if kind == "bundle":
            settings.require("parts", "[rules, cards]")
            others = [other for other, node in nodes.items() if not _is_bundle(node)]
            return replace(document, parts=settings.each("parts", parse.one_of(others)))
        fields["labels"] = self._each(settings.section("labels"), TEXT, f"{name}/labels")
        fields["pictures"] = self._each(settings.section("pictures"), IMAGE, f"{name}/pictures")
        template = settings.get("template", parse.name, "card" if kind == "deck" else "document")
        if not (source := self._source(settings, name)):
            return None
        document = replace(document, template=template, source=source)
        return (
            self._deck(document, source, settings)
            if kind == "deck"
            else self._flow(document, source, settings)
        )

    def _source(self, settings: Settings, name: str) -> Path | None:
        if not settings.require("source", f"{name}.yaml") or not (typed := settings.get("source", str, "")):
            return None
        place = settings.place_of("source")
        try:
            if path := existing_file(self._project.own(self._folder / typed.replace("\\", "/"), place)):
                return self._project.own(path, place)
            near = suggestion(typed, sorted(path.name for path in self._folder.iterdir() if path.is_file()))
            settings.report(place, f"cannot find the file “{typed}”", near)
        except ProblemError as error:
            self._problems.extend(error.problems)
        return None

    def _deck(self, deck: Document, source: Path, settings: Settings) -> Document:
        own = self._shapes.record(settings.section("fields").nodes)
        shape = Record(CARD.fields | own.fields, own.required)
        before = len(self._problems)
        rows = card_nodes(source, settings.section("read", READ_SETTINGS), shape, self._problems)
        if not rows and not has_errors(self._problems[before:]):
            settings.report(Place(str(source)), "this file holds no cards")
        return replace(
            deck,
            size=settings.get("size", parse_card_size, deck.size),
            min_text_size=settings.get("min-text-size", parse.number(5, 30), deck.min_text_size),
            cards=read_cards(deck.name, rows, shape, self._records),
        )

    def _flow(self, document: Document, source: Path, settings: Settings) -> Document:
        blocks = {name: self._shapes.shape(node) for name, node in settings.section("blocks").nodes.items()}
        root = read_yaml(source, self._problems)
        sections = self._records.read(root, sections_shape(blocks), document.name) if root else []
        pages = settings.get("pages", parse.whole(1, 1000), 0)
        return replace(document, fields={**document.fields, "sections": sections}, pages=pages)

    def _edition(self, node: Node, documents: list[str]) -> Edition:
        settings = Settings(node, EDITION_SETTINGS, self._problems)
        return Edition(
            papers=settings.each("papers", parse_paper) or Edition().papers,
            layout=settings.get(
                "layout", parse.one_of(LAYOUTS), "duplex" if settings.node("flip") else "fronts"
            ),
            flip=settings.get("flip", parse.one_of(FLIPS), "long"),
            bleed=settings.get("bleed", parse.number(0, MAX_BLEED), None),
            low_ink=settings.get("low-ink", parse.flag, False),
            documents=settings.each("documents", parse.one_of(documents)),
            languages=settings.each("languages", parse_language),
            errata_since=settings.get("errata-since", parse.name, ""),
        )

    def _reasons(self) -> Fields:
        """errata.yaml: for each revision that had a mistake, the reasons by key."""
        path = self._project.own(self._folder / "errata.yaml")
        root = read_yaml(path, self._problems) if path.exists() else None
        revisions = Settings(root or Node("", Place(str(path))), None, self._problems)
        return {name: self._each(revisions.section(name), TEXT, f"errata/{name}") for name in revisions.nodes}

    def _check_keys(self, game: Game) -> None:
        cards = [f"{deck.name}/{card.id}" for deck in game.decks for card in deck.cards]
        known = {*cards, *(f"{deck.name}/back" for deck in game.decks)}
        seen: dict[str, Value] = {}
        for value in game.values():
            if (first := seen.setdefault(value.key, value)) is not value:
                message = f"this has the same key as line {first.place.line} of {Path(first.place.path).name}"
                self._problems.append(
                    Problem(value.place, message, "Give one of them another id.", value.key)
                )
            if value.kind == "card" and value.text not in known:
                hint = suggestion(value.text, cards) or "Write DECK/ID, or DECK/back."
                self._problems.append(Problem(value.place, f"unknown card “{value.text}”", hint, value.key))


def _is_bundle(node: Node) -> bool:
    return isinstance(node.value, dict) and "parts" in node.value
