"""Typesetting beside a run, where a failure must not count against the run."""

from dataclasses import replace

from rulepress.model.options import Options
from rulepress.model.problems import has_errors
from rulepress.pipeline.producer import Producer
from rulepress.pipeline.typesetter import CachingTypesetter
from rulepress.pipeline.version import LanguageVersion


def is_unfinished(version: LanguageVersion) -> bool:
    """Whether a missing, outdated or wrong translation would stop this language's build."""
    return has_errors(version.localized.problems(draft=False, errata=False))


def separate_producer(producer: Producer, typesetter: CachingTypesetter, options: Options) -> Producer:
    """A producer of the same game and language, with options and a list of problems of its own."""
    version = producer.version
    if options.draft:
        version = replace(version, source=replace(version.source, draft=True))
    return Producer(version, options, typesetter, [])
