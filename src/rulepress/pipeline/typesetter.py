"""Cache typeset faces and pages, and send only the missing ones to the workers."""

import dataclasses
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from rulepress.model.content import Value, values_in
from rulepress.model.drawing import Face, PdfObject
from rulepress.model.keys import Key
from rulepress.model.pieces import Subject
from rulepress.model.problems import Problem
from rulepress.pdf.subset import Subset, make_subset
from rulepress.read.assets import BITMAP_SUFFIXES, Assets
from rulepress.runtime.cache import Cache, cache_key
from rulepress.runtime.workers import WORTH_A_POOL_SECONDS, Workers
from rulepress.typeset.jobs import FaceJob, Faces, PageJob, Pages, Setup
from rulepress.typeset.run import run_faces, run_pages

# Larger batches save little, and hold more boxes in memory.
_BATCH = 100
_SECONDS_PER_FACE = 0.007
_SECONDS_PER_PHOTO = 0.06
_SECONDS_PER_VALUE = 0.002
_SUBSETS_KEPT = 64
_SECONDS_PER_CHARACTER = 0.00004


class CachingTypesetter:
    """A typesetter of faces and pages, which reuses cached results and sends the rest to workers."""

    def __init__(
        self, cache: Cache, workers: Workers, progress: Callable[[int, int], None] | None, runs_kept: int
    ) -> None:
        self.cache = cache
        self.workers = workers
        self._progress = progress or (lambda done, total: None)
        self._recent: dict[str, Face] = {}
        self._earlier: deque[dict[str, Face]] = deque(maxlen=runs_kept)
        # Editions, inks and batches each bring their own copy of every picture, and one is enough.
        self._objects: dict[str, PdfObject] = {}
        self._subsets: dict[str, Subset] = {}

    def evict_unused_faces(self) -> None:
        """Free the faces that none of the last few runs used. The preview comes back to each language."""
        self._earlier.appendleft(self._recent)
        self._recent = {}
        kept = (face for faces in self._earlier for face in faces.values())
        self._objects = {name: shared for face in kept for name, shared in _shared_objects(face).items()}

    def faces(self, job: FaceJob) -> Faces:
        common = job_key(replace(job, subjects=()), job.setup)
        keys = [common + job_key(subject, job.setup) for subject in job.subjects]
        known = self._recent
        for earlier in self._earlier:
            known |= {key: earlier[key] for key in keys if key in earlier}
        known |= self._cached_faces([key for key in keys if key not in known])
        missing = {key: subject for key, subject in zip(keys, job.subjects, strict=True) if key not in known}
        twins: dict[str, str] = {}
        if job.are_often_alike and len(missing) > 1:
            from rulepress.typeset.html.twins import find_twins

            twins = find_twins(job, missing)
            missing = {key: subject for key, subject in missing.items() if key not in twins}
        seconds = len(missing) * _SECONDS_PER_FACE + _photos(missing.values(), job.setup) * _SECONDS_PER_PHOTO
        batches = self._batches(list(missing), seconds)
        jobs = [replace(job, subjects=tuple(missing[key] for key in batch)) for batch in batches]
        results = self.workers.map(run_faces, jobs, seconds)
        problems: list[Problem] = []
        done = 0
        stored: set[str] = set()
        for batch, result in zip(batches, results, strict=True):
            fresh = {
                key: self._deduplicated(face) for key, face in zip(batch, result.faces, strict=True) if face
            }
            self._cache_faces(fresh, stored)
            known |= fresh
            problems += result.problems
            done += len(batch)
            self._progress(done, len(missing))
        if copies := {key: known[first] for key, first in twins.items() if first in known}:
            self._cache_faces(copies, stored)
            known |= copies
        return Faces([known.get(key) for key in keys], list(dict.fromkeys(problems)))

    def _batches(self, keys: list[str], seconds: float) -> list[list[str]]:
        count = -(-len(keys) // _BATCH)
        if count > 1 or seconds > WORTH_A_POOL_SECONDS:
            # The same number of batches for each worker, so that none waits for the others.
            count = min(-(-count // self.workers.count) * self.workers.count, len(keys))
        return [keys[n * len(keys) // count : (n + 1) * len(keys) // count] for n in range(count)]

    def _deduplicated(self, face: Face) -> Face:
        """Return the face with the copies of its pictures and resources that are in memory already."""
        shared = {
            name: self._objects.setdefault(name, found) for name, found in _shared_objects(face).items()
        }
        return face._replace(objects={**face.objects, **shared})

    def _cache_faces(self, faces: dict[str, Face], stored: set[str]) -> None:
        """Store faces, with a separate entry for each object that they share.

        `stored` names those that have one.
        """
        entries: dict[str, object] = {}
        for key, face in faces.items():
            entries[key] = face._replace(objects={face.root: face.objects[face.root]}), tuple(face.objects)
            for name, pdf_object in _shared_objects(face).items():
                if name not in stored:
                    entries[name] = pdf_object
                    stored.add(name)
        self.cache.put(entries)

    def _cached_faces(self, keys: list[str]) -> dict[str, Face]:
        entries: dict[str, tuple[Face, tuple[str, ...]]] = self.cache.get_many(keys)
        needed = {name for face, names in entries.values() for name in names if name != face.root}
        objects = self._objects
        objects |= self.cache.get_many(needed - objects.keys())
        return {
            key: face._replace(objects={name: face.objects.get(name) or objects[name] for name in names})
            for key, (face, names) in entries.items()
            if all(name in objects or name in face.objects for name in names)
        }

    def pages(self, jobs: Sequence[PageJob]) -> list[Pages]:
        keys = [job_key(job, job.setup) for job in jobs]
        known: dict[str, Pages] = self.cache.get_many(keys)
        missing = {key: job for key, job in zip(keys, jobs, strict=True) if key not in known}
        seconds = {key: _seconds_for(job) for key, job in missing.items()}
        longest_first = sorted(missing, key=lambda key: -seconds[key])
        results = self.workers.map(run_pages, [missing[key] for key in longest_first], sum(seconds.values()))
        for done, (key, result) in enumerate(zip(longest_first, results, strict=True), 1):
            known[key] = result
            self.cache.put({} if result.problems else {key: result})
            self._progress(done, len(missing))
        return [known[key] for key in keys]

    def subset(self, path: Path, index: int, glyphs: tuple[int, ...]) -> Subset:
        """Return a font reduced to these glyphs, from the cache if possible."""
        key = cache_key("subset", path.read_bytes(), index, glyphs)
        subset: Subset | None = self._subsets.get(key) or self.cache.get(key)
        if subset is None:
            subset = make_subset(path, index, glyphs)
            self.cache.put({key: subset})
        if len(self._subsets) > _SUBSETS_KEPT:
            self._subsets.clear()
        self._subsets[key] = subset
        return subset


def _shared_objects(face: Face) -> dict[str, PdfObject]:
    """Return the face's pictures and resources, which other faces may have too, without its own form."""
    return {name: pdf_object for name, pdf_object in face.objects.items() if name != face.root}


def _seconds_for(job: PageJob) -> float:
    values = values_in(job.subject.fields)
    return sum(_SECONDS_PER_VALUE + len(value.text) * _SECONDS_PER_CHARACTER for value in values)


def _photos(subjects: Iterable[Subject], setup: Setup) -> int:
    values = (value for subject in subjects for value in values_in(subject.fields))
    names = {value.text for value in values if value.kind == "image" and not value.is_missing}
    return sum(setup.pictures[name].path.suffix.lower() in BITMAP_SUFFIXES for name in names)


def job_key(job: object, setup: Setup) -> str:
    """Return the cache key of a job, or of a part of one. Only fields with `compare=False` are left out."""
    return cache_key(_signature(job, setup))


def _signature(part: object, setup: Setup) -> object:
    if isinstance(part, Value):
        return _value_signature(part, setup)
    if isinstance(part, str | int | float | None):
        return part
    if isinstance(part, Key):
        return part.steps
    if isinstance(part, Mapping):
        return {str(name): _signature(child, setup) for name, child in part.items()}
    if isinstance(part, Assets):
        return part.digest
    if isinstance(part, Face):
        return part.root
    if isinstance(part, list | tuple):
        return [_signature(child, setup) for child in part]
    if isinstance(part, frozenset):
        return sorted(repr(_signature(child, setup)) for child in part)
    if dataclasses.is_dataclass(part):
        names = (field.name for field in dataclasses.fields(part) if field.compare)
        return type(part).__name__, {name: _signature(getattr(part, name), setup) for name in names}
    raise TypeError(f"a job cannot hold a {type(part).__name__}, which has no cache key")


def _value_signature(value: Value, setup: Setup) -> object:
    """Return all that a template can print of a value. Its key and where it is written do not count."""
    kind, text, _key, _place, *rest, _span = value
    if kind == "image":
        return value.is_missing or setup.pictures[text].digest, rest
    # Looking for a term's id as a substring finds a few icons too many, and is much quicker than parsing.
    icons = [(term, setup.pictures[icon].digest) for term, icon in setup.icons.items() if term in text]
    return kind, text, rest, icons
