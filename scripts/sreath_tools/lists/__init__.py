"""Builds each language's word lists: recipe and sources, to survey, to corrected lists."""
