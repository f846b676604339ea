"""Text becomes rows of cells, without quotes, comments, bullets or asides."""

import re
from collections.abc import Iterator
from itertools import islice

Row = list[str]  # empty for a blank line

SAMPLE_ROWS = 300
DELIMITERS = "\t;|,"  # a comma is last, since it may also stand inside the cells of the others
SPACES = " "  # as a delimiter: any white space
INNER_COMMA = "，"  # stands for the delimiter inside a quoted cell

LINE_END = re.compile(r"\r\n|[\r\v\f\x85\u2028\u2029]")
LINE = re.compile(r"([^\n]*+)\n")
DEBRIS = re.compile(r"\x1b\[[\d;]*+m|</?[a-zA-Z][^<>\n]{0,80}>|[\0\x1a\ufeff\u200b]")
SEP_LINE = re.compile(r'\s*+"?sep=([^\n])[^\n]{0,40}\n', re.IGNORECASE)
# "#,word" and "#<tab>word" head a column of row numbers.
COMMENT = re.compile(r"(?:^|(?<=[ \t]))(?:#(?![,;\t]| \||[A-Z/]++[!?0])|//|```).*", re.MULTILINE)
ASIDE = re.compile(r"\((?!\d+\))[^()\n]{0,200}\)|(?<=[ \t])\[[^\[\]\n\"',]{0,200}\]")
RULE = re.compile(r"^[-=_*~|:+ \t]++$", re.MULTILINE)
BULLET = re.compile(
    r"^ *+(?:[-*+•◦▪●·–—>\uf0b7]|\(?\d++[.):](?!\d)|\d++ [-–]|\(?[a-z][.)](?=\s))[ \t]*+", re.M
)
GLOSS = re.compile(r" [-–—] | ?[:=](?: |$)|=")
SEPARATORS = re.compile(r"[,;|\t，、；،؛]")
WRAPPING = ' "“”„«»*_`[].!?\xa0\u3000'
SINGLE_QUOTES = "'‘’‚"


def rows_of(text: str) -> Iterator[Row]:
    text = LINE_END.sub("\n", DEBRIS.sub("", text.replace("\r\n", "\n"))) + "\n"
    declared = SEP_LINE.match(text)
    if declared:
        text = text[declared.end() :]
    delimiter = declared[1] if declared else _delimiter(text)
    if '"' in text and delimiter != SPACES:
        text = _unquote(text, delimiter)
    for pattern in (COMMENT, RULE, BULLET):
        text = pattern.sub("", text)
    if "(" in text or "[" in text:
        text = ASIDE.sub("", text)
    for match in LINE.finditer(text):
        line = match[1]
        if line.isalpha():
            yield [line]
        else:
            row = [_bare(cell) for cell in _cells(line, delimiter)]
            yield row if any(row) else []


def pieces(cell: str) -> list[str]:
    """The words or phrases that a cell lists, without any meaning that follows a dash."""
    if cell.isalpha():
        return [cell]
    found = (_bare(GLOSS.split(part, maxsplit=1)[0]) for part in SEPARATORS.split(cell))
    return list(filter(None, found))


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == SPACES:
        return SEPARATORS.sub(" ", line).split() if not GLOSS.search(line) else [line]
    return line.split(delimiter)


def _bare(cell: str) -> str:
    cell = cell.strip(WRAPPING).strip()
    # At one end only, it is an apostrophe.
    quoted = len(cell) > 2 and cell[0] in SINGLE_QUOTES and cell[-1] in SINGLE_QUOTES
    return cell[1:-1] if quoted else cell


def _delimiter(text: str) -> str:
    """What divides most lines. A file of one word a line gets a comma, which does no harm."""
    sample = re.sub(r'"[^"]{0,2000}"', "x", text[:200_000])
    for pattern in (COMMENT, BULLET, ASIDE):
        sample = pattern.sub("", sample)
    lines = list(islice(filter(None, map(str.strip, sample.split("\n"))), SAMPLE_ROWS))
    for delimiter in DELIMITERS:
        if 2 * sum(delimiter in line for line in lines) >= max(len(lines), 1):
            thousands = delimiter == "," and re.search(r"[^\W\d] +\d+,\d{3}", sample)
            return SPACES if thousands and not re.search(r"\D,|,\D", sample) else delimiter
    spaced = sum(len(GLOSS.split(line, maxsplit=1)[0].split()) > 1 for line in lines)
    if 2 * spaced > len(lines) and not any(line.endswith(("\t", ",", ";")) for line in lines):
        return SPACES
    return next((d for d in DELIMITERS if d in sample), ",")


def _unquote(text: str, delimiter: str) -> str:
    """Flatten each well-formed quoted cell. A stray quote must not swallow the lines below it."""
    edge = f"[^\\n{re.escape(delimiter)}]"
    quoted = re.compile(f'(?<!{edge}) *+"((?:[^"]++|"")*+)" *+(?!{edge})')
    flat = str.maketrans({delimiter: INNER_COMMA, "\n": INNER_COMMA, "#": "＃"})
    return quoted.sub(lambda match: match[1].translate(flat), text)
