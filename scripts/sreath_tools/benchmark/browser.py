"""Finds a Chromium to drive, for the benchmark and the tests."""

import shutil
from typing import Any


def chromium_options() -> dict[str, Any]:
    """The system's Chromium if there is one, and otherwise Playwright's own."""
    return {"executable_path": shutil.which("chromium")}
