"""Keeps each language's survey, so that a rebuild after a correction is quick."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from operator import attrgetter
from pathlib import Path

import sreath
from sreath_tools.files import cache_dir, write_whole
from sreath_tools.lists.recipe import Recipe
from sreath_tools.lists.sources import Source
from sreath_tools.lists.survey import Candidate, Survey, take_survey
from sreath_tools.project import Project

USED_LATER = ("coverage", "licence", "threshold")  # so that these can be tuned without waiting
# A survey depends on the code that takes it, as much as on its data.
ENGINE_MODULES = ("letters", "writing")
SURVEY_MODULES = (
    *("affixes", "apertium", "cache", "conjugation", "dictionaries", "evidence", "interfaces"),
    *("lemmas", "recipe", "shapes", "spellers", "survey"),
)


def cached_survey(
    project: Project, code: str, recipe: Recipe, sources: Mapping[str, Source]
) -> Survey:
    path = cache_dir() / "surveys" / f"{code}.json"
    alphabet = project.language(code).alphabet
    with suppress(OSError, ValueError):  # a missing or damaged survey is taken again
        key, rows, commonest, missing = json.loads(path.read_text("utf-8"))
        if key == _key(project, code, recipe, sources):
            candidates = [Candidate(a, tuple(b), c, d, tuple(e)) for a, b, c, d, e in rows]
            return Survey(candidates, commonest, missing)
    survey = take_survey(recipe, sources, alphabet, project.folder(code))
    # The key is made afterwards, since the survey may have written an extract.
    write_whole(path, json.dumps([_key(project, code, recipe, sources), *survey]))
    return survey


def _key(project: Project, code: str, recipe: Recipe, sources: Mapping[str, Source]) -> str:
    folder = project.folder(code)
    files = [
        *(folder / evidence.extract for evidence in recipe.evidence if evidence.extract),
        *(Path(sreath.__file__).with_name(f"{name}.py") for name in ENGINE_MODULES),
        *(Path(__file__).with_name(f"{name}.py") for name in SURVEY_MODULES),
    ]
    pins = [(source.version, source.sha256) for source in sources.values()]
    settings = {key: value for key, value in asdict(recipe).items() if key not in USED_LATER}
    inputs = [project.settings(code)["letters"], settings, pins]
    digest = hashlib.sha256(json.dumps(inputs, default=attrgetter("pattern")).encode())
    for file in files:
        digest.update(file.read_bytes())
    return digest.hexdigest()
