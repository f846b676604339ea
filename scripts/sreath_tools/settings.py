"""Checks the settings that people write by hand, and names their mistakes."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from sreath.language import Language
from sreath_tools.files import about, read_toml

LANGUAGE_KEYS = {
    "name": str,
    "english_name": str,
    "direction": str,
    "joined": bool,
    "capitals": bool,
    "dictionary": str,
    "credit": str,
    "shelf": list,
    "keyboard": list,
    "letters": dict,
}
LETTERS_KEYS = {
    "alphabet": str,
    "rules": list,
    "swaps": list,
    "folds": dict,
    "near": list,
    "pairs": str,
}
SITE_KEYS = {
    "name": str,
    "address": str,
    "languages": list,
    "default_language": str,
    "reports": str,
    "source": str,
}


class SiteSettings(NamedTuple):
    """The contents of `site.toml`: all that a fork changes."""

    name: str = "Sreath"
    address: str = ""
    languages: tuple[str, ...] = ()
    default_language: str = ""
    reports: str = ""
    source: str = ""

    @classmethod
    def read(cls, path: Path) -> "SiteSettings":
        table = read_toml(path)
        with about(path):
            check_keys(table, SITE_KEYS)
            for key in ("address", "source", "reports"):
                schemes = ("https://", "http://", *(["mailto:"] if key == "reports" else []))
                if table.get(key) and not table[key].startswith(schemes):
                    raise ValueError(f"{key} must begin with {' or '.join(schemes)}")
        return cls(**{**table, "languages": tuple(table.get("languages", ()))})


def check_keys(table: Mapping[str, Any], kinds: Mapping[str, type]) -> None:
    for key, value in table.items():
        if key not in kinds:
            raise ValueError(f"unknown setting {key!r}; the settings are {', '.join(kinds)}")
        if not isinstance(value, kinds[key]):
            raise ValueError(f"{key} must be a {kinds[key].__name__}, not {value!r}")


def check_language_settings(settings: Mapping[str, Any]) -> None:
    check_keys(settings, LANGUAGE_KEYS)
    letters = settings.get("letters", {})
    check_keys(letters, LETTERS_KEYS)
    for key in ("swaps", "near"):
        if not all(isinstance(pair, list) and len(pair) == 2 for pair in letters.get(key, ())):
            raise ValueError(f'{key} must be a list of pairs, such as [["é", "è"]]')
    if not all(isinstance(layer, list) for layer in settings.get("keyboard", ())):
        raise ValueError('keyboard must be a list of layers, such as [["a b c", "d e f"]]')
    language = Language.from_settings("", settings)
    if language.direction not in ("ltr", "rtl"):
        raise ValueError('direction must be "ltr" or "rtl"')
    if not language.dictionary.startswith("https://") or "{word}" not in language.dictionary:
        raise ValueError("dictionary must be an https address with {word} in it")
