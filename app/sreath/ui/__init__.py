"""The interface. Only `browser.py` and `events.py` touch the browser; the rest runs anywhere."""
