"""A cue's text: each speaker's turn is read as one plain line, and laid out again as it was."""

import html
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

import regex

from saywhat.normalization.documents.alignment import cut_like
from saywhat.normalization.documents.parts import Part, kept

# HTML's and WebVTT's tags, times, the codes that SRT has from SubStation, and marks of direction.
_TAG = (
    r"(?:</?[A-Za-z][^<>\r\n]*+>|< ?/? ?[ibu] ?>|<\d++:[\d:.,]++>|\{(?:\\|[A-Za-z]:)[^{}\r\n]*+\}"
    r"|&lrm;|&rlm;|[\u200e\u200f\u202a-\u202e\ufeff])"
)
_BREAK = r"(?:[\r\n]|\\[Nh]|(?i:<br ?/?>))"
_UNSEEN = rf"(?:{_TAG}|[^\S\r\n]|&nbsp;)*+"
_LINE_START = r"(?<![^\r\n])(?!\n)"
_DASH = r"[-‐–—]"
_SPEAKER = r"(?:(?:>|&gt;){2,}+|(?:>|&gt;|[#*+•])(?=\s)|[♪♫])"
_WORDLESS = rf"(?:{_TAG}|&\w++;|[^\p{{L}}\p{{N}}\r\n])*+(?![^\r\n])"

_TAGS = regex.compile(_TAG)
_LAYOUT = regex.compile(rf"((?:(?<![^\S\r\n])[^\S\r\n]*+)?(?:(?:{_BREAK}|{_TAG})\s*+)++)")
_SPELLING = regex.compile(r"&#?\w{1,31}+;|(?s:.)")
_IS_WORDLESS = regex.compile(_WORDLESS)
_TRAIL = regex.compile(rf"(?r)(?:{_BREAK}|{_TAG}|\s)*\Z")
_OPENING_DASH = regex.compile(
    rf"{_LINE_START}(?P<after_stop>(?<=[.?!…](?:{_TAG}|\s)*))?{_UNSEEN}{_DASH}(?P<digit>[.$£€]?\d)?"
)
_NEW_TURN = rf"{_LINE_START}(?=<v[ .]|{_WORDLESS}|{_UNSEEN}{_SPEAKER})"
_TURNS = regex.compile(_NEW_TURN)
_LEAD = regex.compile(rf"(?:{_UNSEEN}(?:{_SPEAKER}|{_DASH}++(?![.$£€]?\d)))*+{_UNSEEN}")
_DIALOGUE_TURNS = regex.compile(
    rf"{_NEW_TURN}|(?:{_LINE_START}|(?<=[.?!…]{_TAG}* ))(?={_UNSEEN}{_DASH})"
)
_DIALOGUE_LEAD = regex.compile(rf"(?:{_UNSEEN}(?:{_SPEAKER}|{_DASH}))*+{_UNSEEN}")


def read(typed: str, *, escapes: bool) -> Iterator[Part]:
    """`escapes`: the format needs an entity for `&`, `<` and `>`."""
    turns, leads = (_DIALOGUE_TURNS, _DIALOGUE_LEAD) if _is_dialogue(typed) else (_TURNS, _LEAD)
    for turn in filter(None, turns.split(typed)):
        # Said as nothing, a line of emoji would leave an empty one, which ends a cue.
        while turn and (wordless := _IS_WORDLESS.match(turn)):
            end = len(turn) - len(turn[wordless.end() :].lstrip("\r\n"))
            yield kept(turn[:end])
            turn = turn[end:]
        lead, trail = leads.match(turn), _TRAIL.search(turn)
        assert lead and trail  # Both match anywhere.
        if lead.end() >= trail.start():
            yield kept(turn)
            continue
        yield kept(lead[0])
        yield _speech(turn[lead.end() : trail.start()], escapes)
        yield kept(trail[0])


def _is_dialogue(typed: str) -> bool:
    """One dash before a digit is a minus sign, unless it answers a sentence."""
    dashes = list(_OPENING_DASH.finditer(typed))
    is_plain = (not dash["digit"] or dash["after_stop"] is not None for dash in dashes)
    return len(dashes) > 1 or any(is_plain)


def _speech(typed: str, escapes: bool) -> Part:
    split = _LAYOUT.split(typed)
    pieces, layout = [_decode(piece) for piece in split[::2]], split[1::2]
    text = "".join(map(str.__add__, pieces, [*map(_gap, layout), ""]))
    # What each piece becomes alone shows where the layout belongs in what the whole becomes.
    texts = (text, *pieces) if layout else (text,)
    return Part(texts, partial(_write, split, text, escapes))


def _write(split: list[str], text: str, escapes: bool, converted: str, *guides: str) -> str:
    if converted == text or not converted.strip():
        return "".join(split)
    layout = split[1::2]
    pieces = cut_like(converted, guides, list(map(_gap, layout))) if layout else [converted]
    pieces = _encode(pieces, "".join(split[::2]), escapes)
    output, has_words = pieces[0], bool(pieces[0])
    for between, piece in zip(layout, pieces[1:], strict=True):
        # Words that became one may leave a line with none.
        output += (between if piece and has_words else "".join(_TAGS.findall(between))) + piece
        has_words = has_words or bool(piece)
    return output


def _gap(layout: str) -> str:
    return " " if _TAGS.sub("", layout) or "<br" in layout.lower() else ""


def _characters(typed: str) -> Iterator[tuple[str, str]]:
    """Each character that is shown, and its spelling."""
    for spelling in _SPELLING.findall(typed):
        if len(character := html.unescape(spelling)) == 1:
            yield character, spelling
        else:
            yield from zip(spelling, spelling, strict=True)


def _decode(typed: str) -> str:
    return "".join(character for character, _ in _characters(typed)) if "&" in typed else typed


def _encode(pieces: list[str], typed: str, escapes: bool) -> list[str]:
    """Each character as it was spelled in its turn: by its entity, if it had one."""
    spellings = defaultdict(list)
    for character, spelling in reversed(list(_characters(typed))):
        spellings[character].append(spelling)

    def spell(character: str) -> str:
        if spellings[character]:
            return spellings[character].pop()
        return html.escape(character, quote=False) if escapes else character

    return ["".join(map(spell, piece)) for piece in pieces]
