"""What tests in every folder share."""

from pathlib import Path

from sreath_tools.project import Project

ROOT = Path(__file__).parents[1]
FIXTURES = ROOT / "tests" / "fixtures"
PROJECT = Project(ROOT)
