"""Conjugates Japanese verbs and adjectives by the classes that EDICT gives them."""

import re
from collections.abc import Iterator

# A godan verb's last kana in the a, i, e and o rows, and its forms in -ta and -te.
GODAN = {
    "v5b": "ぶ ば び べ ぼ んだ んで",
    "v5g": "ぐ が ぎ げ ご いだ いで",
    "v5k": "く か き け こ いた いて",
    "v5k-s": "く か き け こ った って",
    "v5m": "む ま み め も んだ んで",
    "v5n": "ぬ な に ね の んだ んで",
    "v5r": "る ら り れ ろ った って",
    "v5s": "す さ し せ そ した して",
    "v5t": "つ た ち て と った って",
    "v5u": "う わ い え お った って",
    "v5u-s": "う わ い え お うた うて",
}


def _godan(row: str) -> tuple[str, str]:
    u, a, i, e, o, ta, te = row.split()
    return (
        u,
        f"{a}ない {a}ず {a}れる {a}せる {i} {i}ます {i}たい {e} {e}ば {e}る {o}う {ta} {ta}ら {te}",
    )


# Each class's dictionary ending, and the endings that may take its place.
CLASSES = {
    **{name: _godan(row) for name, row in GODAN.items()},
    "v5r-i": ("る", "り ります れ れば ろう った ったら って"),
    "v1": ("る", "ない ず られる させる ます ません ました たい ろ れば よう た たら て"),
    "vk": (
        "くる",
        "こない こられる きます きません きました きたい こい くれば こよう きた きたら きて",
    ),
    "vs-i": (
        "する",
        "しない せず される させる します しません しました したい しろ すれば しよう "
        "した したら して",
    ),
    "adj-i": ("い", "く くて くない かった ければ さ"),
}


def conjugations(reading: str, entry: str) -> Iterator[str]:
    """The everyday forms of a reading. `entry` is its line, with tags such as `(v5r,vt)`."""
    for tag in set(re.findall(r"(?<=[(,])[\w-]+(?=[,)])", entry)) & CLASSES.keys():
        ending, others = CLASSES[tag]
        if reading.endswith(ending):
            yield from (reading.removesuffix(ending) + other for other in others.split())
