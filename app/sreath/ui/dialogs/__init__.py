"""All that lies behind a button. Each module holds one dialog's actions and its view."""

from sreath.ui.dialogs import (
    challenges,
    credits,
    history,
    how_to_play,
    languages,
    menu,
    moves,
    practice,
    route_map,
    sharing,
)

__all__ = [
    "challenges",
    "credits",
    "history",
    "how_to_play",
    "languages",
    "menu",
    "moves",
    "practice",
    "route_map",
    "sharing",
]
