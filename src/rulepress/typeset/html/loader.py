"""Load a game's templates for Jinja, and refuse the slips of inheritance that it would pass over."""

import marshal
from collections.abc import MutableMapping
from types import CodeType
from typing import Any, cast

import jinja2
from jinja2 import nodes

from rulepress.formats.text import decode
from rulepress.model.problems import Place, Problem, ProblemError, suggestion
from rulepress.read.assets import Assets, read_asset
from rulepress.runtime.cache import Cache, cache_key, current_cache


class Loader(jinja2.BaseLoader):
    """The loader of one environment. It parses a template once, to check it and to compile it."""

    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._trees: dict[str, nodes.Template] = {}

    def load(
        self, environment: jinja2.Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> jinja2.Template:
        if name not in self._assets.templates:
            raise jinja2.TemplateNotFound(name)
        code = self._code(environment, name)
        return environment.template_class.from_code(environment, code, {} if globals is None else globals)

    def _code(self, environment: jinja2.Environment, name: str) -> CodeType:
        """Check and compile a template, unless the cache has it."""
        cache = current_cache.get() or Cache(None)
        key = cache_key("template", name, self._path(name), self._assets.digest)
        if kept := cache.get(key):
            return cast(CodeType, marshal.loads(kept))
        self._check_inheritance(environment, name)
        code = environment.compile(self._tree(environment, name), name, self._path(name))
        cache.put({key: marshal.dumps(code)})
        return code

    def _path(self, name: str) -> str:
        return str(self._assets.templates[name][0].path)

    def _tree(self, environment: jinja2.Environment, name: str) -> nodes.Template:
        if name not in self._trees:
            source, _ = decode(read_asset(self._assets.templates[name][0]), self._path(name), [])
            self._trees[name] = environment.parse(source, name, self._path(name))
        return self._trees[name]

    def _check_inheritance(self, environment: jinja2.Environment, name: str) -> None:
        """Refuse a template that extends itself, or has a block that no parent has."""
        path = self._path(name)
        chain: dict[str, nodes.Template] = {}
        while name in self._assets.templates:
            if name in chain:
                hint = f'To extend the built-in one, write "rulepress/{name}".'
                raise ProblemError(Problem(Place(path), "this template extends itself", hint))
            chain[name] = self._tree(environment, name)
            extends = chain[name].find(nodes.Extends)
            name = extends.template.value if extends and isinstance(extends.template, nodes.Const) else ""
        own, *parents = chain.values()
        known = [block.name for tree in parents for block in tree.find_all(nodes.Block)]
        for block in own.body if parents else ():
            if isinstance(block, nodes.Block) and block.name not in known:
                message = f"the template that this one extends has no block “{block.name}”"
                raise ProblemError(Problem(Place(path, block.lineno), message, suggestion(block.name, known)))
