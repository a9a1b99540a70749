"""Named parts of patterns, for what Markdown's lines and paragraphs are made of."""

LONGEST_LINE = 1000
"""What a line starts with is known this far into it."""

NEWLINE = r"\r?\n"
LINE_END = r"(?![^\r\n])"
INDENT = r"[ \t]{0,40}"
BULLET = r"[-*+•]"
ITEM = rf"(?:{BULLET}|\d{{1,9}}[.)])[ \t]"
HASHES = r"#{1,6}(?!\S)"
QUOTES = rf"(?:{INDENT}>){{0,8}}"
CONTAINERS = rf"(?:{INDENT}(?:>|{ITEM})){{0,8}}{INDENT}"
"""The markers of the quotes and lists that a line is in."""
LINE_START = rf"(?<=^{CONTAINERS})"

UNDERLINE = rf"(?:=++|-++)[ \t]*+{LINE_END}"
RULER = rf"(?:(?:\*[ \t]*+){{3,}}+|(?:-[ \t]*+){{3,}}+|(?:_[ \t]*+){{3,}}+){LINE_END}"
NEXT_LINE = rf"{NEWLINE}[ \t>]*+"
_MARKER = r"(?:[-*+•#]++|\d{1,9}[.)])(?!\S)"
ENDS_PARAGRAPH = rf"(?:{_MARKER}|```|~~~|\||[=_ ]*+{LINE_END})"
SOFT_BREAK = rf"{NEXT_LINE}(?!{ENDS_PARAGRAPH})"
"""A line break inside a paragraph."""

PUNCTUATION = r"[!-/:-@\[-`{-~]"
ESCAPE = rf"\\{PUNCTUATION}"
CODE = rf"(?:[^`\r\n]++|{SOFT_BREAK}|(?!(?P=ticks)(?!`))`++)++"
"""What stands between the group `ticks` and its partner."""
OPAQUE = rf"(?:{ESCAPE}|(?P<ticks>`++){CODE}(?P=ticks)|`++|<[A-Za-z/][^<>\r\n]*+>)"
"""What binds tighter than emphasis and links: no mark inside it counts."""

_WRAP = rf"{NEXT_LINE}(?!{LINE_END})"
_SPACE = rf"[ \t]*+(?:{_WRAP})?"
_BARE = r"(?:\\[()]|[^\s()])"
_NESTED = rf"\((?:{_BARE}|\((?:{_BARE}|\({_BARE}*+\))*+\))*+\)"
DESTINATION = rf"(?:<(?:\\.|[^<>\r\n])*+>|(?!<)(?:{_BARE}|{_NESTED})++)"
TITLE = "(?:{})".format(
    "|".join(
        rf"{left}(?:\\.|[^{left}{right}\r\n]|{_WRAP})*+{right}"
        for left, right in ('""', "''", (r"\(", r"\)"))
    )
)
TARGET = rf"\({_SPACE}(?:(?P<destination>{DESTINATION}){_SPACE}(?:(?<=[\s>]){TITLE}{_SPACE})?)?\)"
"""The round brackets of a link, with all in them."""
