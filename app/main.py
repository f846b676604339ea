"""PyScript runs this file; everything else is imported, already compiled."""

from sreath.ui.events import main

session = await main()  # noqa: F704 - PyScript allows await at the top level
