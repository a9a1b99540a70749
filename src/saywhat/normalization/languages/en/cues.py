"""What the speech model knows of a token's company, beyond the words next to it.

A cue makes a reading likelier, and decides nothing: the model learns what it is worth.
"""

from collections.abc import Iterator

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.en import CUES, GRAMMAR, LISTS, tables
from saywhat.normalization.languages.en.written import abbreviations, context, numbers

_AIRPORTS = LISTS.words("airports.txt")
_WORD = late(r"\p{L}{2,}")
_PIECE = late(r"\w+")
_LETTER = late(r"\b[B-H]\b")
_CODE_BEFORE = late(
    r"(?ri)\b(?:pin|otp|passcode|cvv|zip|ending(?: in| with)?|ends (?:in|with)"
    r"|(?<!error |status |exit |http |building )code)(?: number)?(?: is| was)?:? #?$"
)
_SHARE_NEXT = late(r"(?: \p{Ll}+)? ?[(\[,] ?[\d.]+ ?%")
_STREET_NEXT = late(r"(?: (?:\p{Lu}\S*|\d+\p{Ll}\p{Ll})){1,3}")
# Llama-3.1-70B, a 4-4-2 formation, a 50-50 split.
_PART_OF_A_NAME = late(r"(?:\p{Lu}\p{L}*|\d)-[\d.]+¦|¦\d+-\d|\b50¦50\b")
_SIDES = late(r"(\d[\d,]*(?:\.\d+)?)[^\d¦]{0,6}¦ ?\p{Sc}?(\d[\d,]*(?:\.\d+)?)")
_LINK = r"(?: ?[-–/&,] ?| (?:to|and|or|through) )"
_LINKED_WORD = late(rf"(\p{{Lu}}\p{{L}}+)\.?{_LINK}(?=¦)|¦{_LINK}(\p{{Lu}}\p{{L}}+)")


def of(token: Token) -> Iterator[str]:
    text, before, after = token
    yield f"touches before={_sort(before[-1:])}"
    yield f"touches after={_sort(after[:1])}"
    if not any(map(str.isalnum, before)):
        yield "opens its line"
    if text[0].isalpha():
        yield from _of_word(token)
    elif text[-1].isalnum() or len(text) > 1:
        yield from _of_number(token)
    else:
        yield from _of_mark(token)


def _sort(character: str) -> str:
    return "9" if character.isdecimal() else "a" if character.isalpha() else character


def _of_word(token: Token) -> Iterator[str]:
    yield from abbreviations.conditions_met(token)
    for side, words in (
        ("before", _WORD.findall(token.before)),
        ("after", _WORD.findall(token.after)),
    ):
        capitals = sum(map(str.isupper, words))
        if capitals == len(words):
            yield f"{side} is shouted={min(capitals, 3)}"
        elif not any(map(str.islower, words)):
            yield f"{side} is a title"
        else:
            yield f"{side} has capitals={min(capitals, 2)}"
    facts = {
        "is near another letter": token.text == "A" and _LETTER.search(token.before + token.after),
        "is an airport": token.text in _AIRPORTS,
        "is in a calendar": _is_in_calendar(token),
        "is before a verb of I": token.next_word in GRAMMAR["after I"],
        "may be an initial": token.after[:2] == ". " and token.after[2:3].isupper(),
        "is after a sentence's first word": not token.before.rstrip()
        .rpartition(" ")[0][-1:]
        .isalpha(),
    }
    yield from (fact for fact, holds in facts.items() if holds)


def _is_in_calendar(token: Token) -> bool:
    """`Sat` and `Mar` are no ordinary words in `Sat-Sun` and `Jan to Mar`."""
    name = token.text.rstrip(".").lower()
    table = tables.MONTHS if name in tables.MONTHS else tables.WEEKDAYS
    if name not in table:
        return False
    neighbours = _LINKED_WORD.findall(f"{token.before[-12:]}¦{token.after[:12]}")
    return any("".join(pair).lower() in table for pair in neighbours)


def _of_number(token: Token) -> Iterator[str]:
    noun, street = token.next_word, _STREET_NEXT.match(token.after)
    is_pair = "/" in token.text and token.text.replace("/", "").isdecimal()
    facts = {
        "is in a sum": context.is_in_sum(token),
        "is named as a code": _CODE_BEFORE.search(token.before),
        "counts": noun in CUES["counted"] or noun in GRAMMAR["counted"],
        "is before a plural": noun.endswith("s")
        and noun.islower()
        and noun not in GRAMMAR["function"],
        "is before a street": street and CUES["street"] & {*_PIECE.findall(street[0].lower())},
        "is before its share": _SHARE_NEXT.match(token.after),
        "is waited": token.last_word.lower() in GRAMMAR["waiting"],
        "is a split": is_pair and numbers.is_split(token),
        "is odds": is_pair and numbers.are_odds(token),
    }
    yield from (fact for fact, holds in facts.items() if holds)


def _of_mark(token: Token) -> Iterator[str]:
    around = f"{token.before}¦{token.after}"
    if sides := _SIDES.search(around):
        left, right = (float(side.replace(",", "")) for side in sides.groups())
        yield "rises" if left < right else "falls"
        yield f"sides are alike={max(left, right) <= 10 * min(left, right)}"
    if context.is_in_sum(token):
        yield "is in a sum"
    if "=" in token.after:
        yield "is before an equals sign"
    if _PART_OF_A_NAME.search(around):
        yield "is part of a name"
