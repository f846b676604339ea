import re

import sreath
from helpers import ROOT

FORMATS = (ROOT / "docs" / "formats.md").read_text("utf-8")


def test_the_documented_example_runs():
    names = {}
    exec(re.search(r"```python\n(.*?)```", FORMATS, re.DOTALL)[1], names)
    assert names["game"].moves_left == 5


def test_every_public_name_is_documented():
    assert [name for name in sreath.__all__ if f"`{name}" not in FORMATS] == []
