"""Reads a file of words as people really save it: bytes, then text, rows, and words."""

from sreath_tools.wordfiles.reader import WordFile, read_word_file, read_word_list

__all__ = ["WordFile", "read_word_file", "read_word_list"]
