"""Typesetting with a memory: only what neither this run nor the cache has seen goes to the workers."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from rulepress.model.content import Tree, Value
from rulepress.model.drawing import Face, PdfObject
from rulepress.model.problems import Problem
from rulepress.pdf.subset import Subset, make_subset
from rulepress.runtime.cache import Cache
from rulepress.runtime.keys import cache_key
from rulepress.runtime.workers import Workers
from rulepress.typeset.jobs import FaceJob, Faces, PageJob, Pages, Setup
from rulepress.typeset.run import run_faces, run_pages

# Larger batches save little, and hold more boxes in memory.
_BATCH = 100
_SECONDS_A_FACE = 0.007
_SECONDS_A_CHARACTER = 0.00004


class Shop:
    """`progress` is told how many things were done, of how many."""

    def __init__(
        self, cache: Cache, workers: Workers, progress: Callable[[int, int], None] | None = None
    ) -> None:
        self.cache = cache
        self.workers = workers
        self._progress = progress or (lambda done, total: None)
        self._recent: dict[str, Face] = {}
        self._older: dict[str, Face] = {}

    def new_round(self) -> None:
        """Forgets the faces that the round before the last one used."""
        self._older, self._recent = self._recent, {}

    def faces(self, job: FaceJob) -> Faces:
        common = _job_digest(job.setup, job.shared, job.templates, job.styles, job.size, job.min_text_size)
        keys = [cache_key(common, _signature(subject.fields, job.setup)) for subject in job.subjects]
        known = self._recent
        known |= {key: self._older[key] for key in keys if key in self._older}
        known |= self._cached_faces([key for key in keys if key not in known])
        missing = {key: subject for key, subject in zip(keys, job.subjects, strict=True) if key not in known}
        batches = self._batches(list(missing))
        jobs = [replace(job, subjects=tuple(missing[key] for key in batch)) for batch in batches]
        results = self.workers.map(run_faces, jobs, len(missing) * _SECONDS_A_FACE)
        problems: list[Problem] = []
        done = 0
        stored: dict[str, PdfObject] = {}
        for batch, result in zip(batches, results, strict=True):
            fresh = {key: face for key, face in zip(batch, result.faces, strict=True) if face}
            self._cache_faces(fresh, stored)
            known |= fresh
            problems += result.problems
            done += len(batch)
            self._progress(done, len(missing))
        return Faces([known.get(key) for key in keys], list(dict.fromkeys(problems)))

    def _batches(self, keys: list[str]) -> list[list[str]]:
        count = -(-len(keys) // _BATCH)
        if count > 1:
            # The same number of batches for each worker, so that none waits for the others.
            count = min(-(-count // self.workers.count) * self.workers.count, len(keys))
        return [keys[n * len(keys) // count : (n + 1) * len(keys) // count] for n in range(count)]

    def _cache_faces(self, faces: dict[str, Face], stored: dict[str, PdfObject]) -> None:
        """The objects that faces share get entries of their own. `stored` holds those that have one."""
        entries: dict[str, object] = {}
        for key, face in faces.items():
            entries[key] = face._replace(objects={face.root: face.objects[face.root]}), tuple(face.objects)
            for name, pdf_object in face.objects.items():
                if name != face.root and name not in stored:
                    entries[name] = stored[name] = pdf_object
                # Each batch brings its own copy of every picture; one is enough.
                face.objects[name] = stored.get(name, pdf_object)
        self.cache.put(entries)

    def _cached_faces(self, keys: list[str]) -> dict[str, Face]:
        entries: dict[str, tuple[Face, tuple[str, ...]]] = self.cache.get_many(keys)
        objects = self.cache.get_many(
            {name for face, names in entries.values() for name in names if name != face.root}
        )
        for face, names in entries.values():
            face.objects.update((name, objects[name]) for name in names if name in objects)
        return {key: face for key, (face, names) in entries.items() if len(face.objects) == len(names)}

    def pages(self, jobs: Sequence[PageJob]) -> list[Pages]:
        keys = [
            _job_digest(
                *(job.setup, job.subject.fields, job.templates, job.styles, job.size, job.pages),
                [(key, face.root, size) for key, (face, size) in job.cards.items()],
            )
            for job in jobs
        ]
        known: dict[str, Pages] = self.cache.get_many(keys)
        missing = {key: job for key, job in zip(keys, jobs, strict=True) if key not in known}
        seconds = (
            sum(len(repr(_signature(job.subject.fields, job.setup))) for job in missing.values())
            * _SECONDS_A_CHARACTER
        )
        results = self.workers.map(run_pages, list(missing.values()), seconds)
        for done, (key, result) in enumerate(zip(missing, results, strict=True), 1):
            known[key] = result
            self.cache.put({} if result.problems else {key: result})
            self._progress(done, len(missing))
        return [known[key] for key in keys]

    def subset(self, path: Path, index: int, glyphs: tuple[int, ...]) -> Subset:
        key = cache_key("subset", path.read_bytes(), index, glyphs)
        subset: Subset | None = self.cache.get(key)
        if subset is None:
            subset = make_subset(path, index, glyphs)
            self.cache.put({key: subset})
        return subset


def _job_digest(setup: Setup, fields: Tree, *rest: object) -> str:
    return cache_key(
        setup.assets.digest, setup.locale, setup.low_ink, setup.draft, _signature(fields, setup), rest
    )


def _signature(tree: Tree, setup: Setup) -> object:
    """All that a template can print from `tree`. Lines in the source do not count."""
    if isinstance(tree, Value):
        if tree.kind == "image":
            return tree.is_missing or setup.pictures[tree.text].digest
        # Looking for a term's id as a substring finds a few icons too many, and is much quicker than parsing.
        icons = [
            (term, setup.pictures[icon].digest) for term, icon in setup.icons.items() if term in tree.text
        ]
        return tree.kind, tree.text, tree.is_missing, icons
    if isinstance(tree, dict):
        return {name: _signature(child, setup) for name, child in tree.items()}
    return tree if isinstance(tree, str) else [_signature(child, setup) for child in tree]
