"""Groups of digits with a pause between them: phones, cards, ISBNs."""

import regex

from saywhat.normalization.readers import letters, numbers
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

_NUMBER = regex.compile(r"(?=.*\d)\+?[\dA-Za-z ().,/–#-]+")
_EXTENSION = regex.compile(r",? ?(?:x|ext\.?|extension) ?(\d+)$", regex.IGNORECASE)
_GROUP = regex.compile(r"\d+|[A-Za-z]+")
_CORPUS_ROUND = regex.compile(r"(0?1?)([1-9]00|[1-9]000)")


def read(token: Token, style: Style) -> str | None:
    text = token.text
    if not _NUMBER.fullmatch(text):
        return None
    extension = None if style.corpus else _EXTENSION.search(text)
    groups = _GROUP.findall(text[: extension.start()] if extension else text)
    spoken = [_say_group(group, place, style) for place, group in enumerate(groups)]
    if extension:
        spoken.append(f"extension {numbers.digits(extension[1], style)}")
    return "plus " * text.startswith("+") + style.pause.join(spoken)


def _say_group(group: str, place: int, style: Style) -> str:
    if not group.isdecimal():
        return style.name(group) if letters.is_word(group) else style.letters(group)
    if not style.corpus:
        return "eight hundred" if group == "800" and place < 2 else numbers.digits(group, style)
    if len(group) <= 4 and (match := _CORPUS_ROUND.fullmatch(group)):
        return f"{numbers.digits(match[1], style)} {numbers.cardinal(match[2], style)}".strip()
    return numbers.digits(group, style)
