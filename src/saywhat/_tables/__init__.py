"""The one reader of tables, as people save them: any common separator, a title, blank rows."""

from saywhat._tables.headers import Header, column_key, find_header, read_table
from saywhat._tables.rows import Layout, Row, as_text_cell, read_rows
from saywhat._tables.separators import LINES_SAMPLED, find_separator, layout_of, parse_separator

__all__ = [
    "LINES_SAMPLED",
    "Header",
    "Layout",
    "Row",
    "as_text_cell",
    "column_key",
    "find_header",
    "find_separator",
    "layout_of",
    "parse_separator",
    "read_rows",
    "read_table",
]
