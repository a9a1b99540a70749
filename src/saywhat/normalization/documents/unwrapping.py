"""Hard-wrapped text, from Project Gutenberg or a PDF, as one line for each paragraph."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice, pairwise, repeat
from statistics import median

from saywhat.normalization.documents import vocabulary
from saywhat.normalization.documents.hyphens import Joiner
from saywhat.normalization.languages.language import Language

LONGEST_BLOCK = 40
"""More lines than this without a blank one are a PDF's, whose paragraphs end at short lines."""
LONGEST_PARAGRAPH = 100_000

_SHORT = 0.75
_SENTENCE_END = re.compile(r"""[.!?:]["”“»«’')\]_*]*$""")
_MARKER = re.compile(r"(?:(?P<bullet>[-*+•●▪◦])|(?P<number>\d{1,3})[.)]) ")


def paragraphs(lines: Iterable[str], language: Language) -> Iterator[str]:
    """Each paragraph, and an empty line for each blank one."""
    joiner = Joiner(language)
    for has_text, run in groupby(_without_page_breaks(lines, _page_number(language)), bool):
        if not has_text:
            yield from run
            continue
        opening = list(islice(run, LONGEST_BLOCK + 1))
        short = _SHORT * median(map(len, opening)) if len(opening) > LONGEST_BLOCK else 0
        yield from _join(chain(opening, run), short, joiner)  # noqa: B031


def _page_number(language: Language) -> re.Pattern[str]:
    page, of = vocabulary.pattern(language, "page"), vocabulary.pattern(language, "of")
    return re.compile(
        rf"[-–—\[ ]{{0,2}}(?:{page} )?(?:\d{{1,4}}|[ivx]{{1,6}})(?: {of} \d+)?[-–—\] ]{{0,2}}"
    )


def _without_page_breaks(lines: Iterable[str], page_number: re.Pattern[str]) -> Iterator[str]:
    """Tidy lines. The page number at a form feed goes, and so does a gap in mid-sentence."""
    last, number, is_new_page = "", "", False
    gap = gap_after_number = 0
    for typed in lines:
        is_new_page = is_new_page or "\f" in typed
        line = " ".join(typed.split())
        if is_new_page and number:
            number, gap = "", max(gap, gap_after_number)
        if not line:
            gap, gap_after_number = gap + (not number), gap_after_number + 1
            continue
        if number:
            yield from _after_gap(gap, number)
            last, number, gap = number, "", gap_after_number
        if page_number.fullmatch(line):
            number, gap_after_number = "" if is_new_page else line, 0
            continue
        goes_on = is_new_page and last and not _SENTENCE_END.search(last) and not line[0].isupper()
        yield from _after_gap(0 if goes_on else gap, line)
        last, gap, is_new_page = line, 0, False
    if number:
        yield from _after_gap(gap, number)


def _after_gap(gap: int, line: str) -> Iterator[str]:
    return chain(repeat("", gap), [line])


def _join(lines: Iterable[str], short: float, joiner: Joiner) -> Iterator[str]:
    pieces: list[str] = []
    size = 0
    for line, following in pairwise(chain(lines, [""])):
        joiner.notice(line)
        size += len(line)
        if (
            not following
            or _opens_item(following, pieces[0] if pieces else line)
            or (len(line) < short and _may_part(line, following))
            or size > LONGEST_PARAGRAPH * (1 if _SENTENCE_END.search(line) else 2)
        ):
            yield "".join(pieces) + line
            pieces, size = [], 0
        else:
            pieces.append(joiner.lead_into(line, following))


def _may_part(line: str, following: str) -> bool:
    return not line.endswith(("-", "‐", "\xad", ",")) and not following[0].islower()


def _opens_item(line: str, opening: str) -> bool:
    """A dash or a number may open a line by chance, so it counts only as the next of a list."""
    if not (marker := _MARKER.match(line)):
        return False
    if marker["bullet"] and marker["bullet"] not in "-*+":
        return True
    if not (last := _MARKER.match(opening)):
        return False
    if marker["number"]:
        return bool(last["number"]) and int(last["number"]) + 1 == int(marker["number"])
    return last["bullet"] == marker["bullet"]
