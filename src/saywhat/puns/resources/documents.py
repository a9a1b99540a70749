"""A long text in sentences."""

from collections.abc import Iterator

import regex

_BREAK = regex.compile(
    r"""
      (?<! \b (?: \p{Lu} | Mr | Mrs | Ms | Dr | Prof | St | vs | e\.g | i\.e ) ) (?<! [.!?…] )
      [.!?…]++ ["'’”)\]*_]*+ \K \s++ (?! \p{Ll} )   # After a sentence's end.
    | \n (?: [^\S\n]*+ \n )++                       # A blank line.
    | \n (?= [^\S\n]*+ (?: [-*+>] | \#++ | \d++[.)] ) [ ] )   # Before an item or a heading.
    | ^ \#++ [ ] [^\n]*+ \K \n                      # After a heading.
    """,
    regex.VERBOSE | regex.MULTILINE,
)
_PARAGRAPH = regex.compile(r"\n[^\S\n]*+\n")

Span = tuple[int, int]


def sentences(document: str) -> Iterator[Span]:
    """A lone line break ends nothing, since prose is often wrapped."""
    start = 0
    for gap in _BREAK.finditer(document):
        if document[start : gap.start()].strip():
            yield start, gap.start()
        start = gap.end()
    if document[start:].strip():
        yield start, len(document)


def passages(document: str) -> Iterator[list[Span]]:
    """Each sentence alone, and with the one before it: many jokes take two."""
    earlier = None
    for sentence in sentences(document):
        yield [sentence]
        if earlier and not _PARAGRAPH.search(document, earlier[1], sentence[0]):
            yield [earlier, sentence]
        earlier = sentence
