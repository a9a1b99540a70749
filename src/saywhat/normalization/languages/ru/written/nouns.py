"""Abbreviated nouns, which decline: ул., г., ст., пн."""

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.templates import Condition, Part, any_of
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common.written.parts import whole_word
from saywhat.normalization.languages.ru.lexicon import NOUNS, WEEKDAYS
from saywhat.normalization.languages.ru.morphology import look_up
from saywhat.normalization.languages.ru.values import Noun
from saywhat.normalization.languages.ru.written.parts import PARTS

_HOUSE = late(r"\b(?:(?:д\.?|дом|корп\.?|к\.) ?\d\w*,?|\p{Lu}\p{Ll}+, \d{1,3}\p{L}?,) $")
_STREET = late(r"\b(?:ул|пр|пер|улиц\w+|проспект\w*)\b")
_NUMBER_NEXT = late(r":? ?(?:[№+(] ?)?\d")
_NAME_NEXT = late(r" ?[«\"]?(?:\p{Lu}|\d+(?:-\p{L}| \p{Lu}| лет| года))")
_WEEKDAY = f"(?i:{any_of(WEEKDAYS)})"
_NOUNS = [one for one, own in NOUNS.items() if any("rank" not in entry.needs for entry in own)]
_LONG = [one for one in _NOUNS if len(one) > 2]

SPELLINGS = (*_NOUNS, *WEEKDAYS)


def _is_named(token: Token) -> bool:
    """A capital may open a sentence instead: чай и пр. Потом ушли."""
    if not _NAME_NEXT.match(token.after) or token.before.rstrip()[-1:].isdecimal():
        return False
    if token.text == "пр." and token.last_word == "и":
        return _STREET.search(token.before) is not None
    following = look_up(token.next_word)
    return len(following.text) < 2 or following.part != "function"


def _needs_met(token: Token) -> list[str]:
    """The most telling first."""
    is_numbered = _NUMBER_NEXT.match(token.after)
    tests = {
        "house": is_numbered and _HOUSE.search(token.before),
        "number": is_numbered,
        "adjective": token.last_word.istitle() and look_up(token.last_word).adjectives,
        "name": _is_named(token),
    }
    return [need for need, is_met in tests.items() if is_met]


def _noun(token: Token, text: str) -> Noun | None:
    meanings = (
        one for need in _needs_met(token) for one in NOUNS[text.lower()] if need in one.needs
    )
    meaning = next(meanings, None)
    return meaning and Noun(meaning.lemma, capitalized=text[0].isupper())


rule = PARTS.extended(
    # A single capital is an initial, except in a citation.
    noun=Part(whole_word({*_NOUNS, *map(str.capitalize, _LONG), *map(str.upper, _LONG)})),
    in_a_citation=Condition(r"(?<=^|[—–,\d] |\d\. )(?=.. ?\d)"),
    weekday=Part(whole_word([*WEEKDAYS, *map(str.title, WEEKDAYS)])),
    # Сб. is also a collection, and Вт a watt.
    in_a_timetable=Condition(
        rf"(?<=\b{_WEEKDAY}\.?(?: ?[-–—] ?|, | и )|\b(?i:по|с|со|до) )"
        r"|(?<=\b(?i:во?|на) )(?!сб\.|В)"
        rf"|(?=..\.?(?:(?: ?[-–—] ?|, | и ){_WEEKDAY}\b|[:,]? (?:с |до |— )?(?:\d\d?[:. ]|выходн)))"
    ),
).rule

RULES = (
    rule("abbreviated noun", "на ⟨ул.⟩ Мира", "<own_word>{noun}", ABBREVIATION=_noun),
    rule("volume or page", "— ⟨Т.⟩ 2", "<in_a_citation>(Т|С|Ч|Д).", ABBREVIATION=_noun),
    rule(
        "weekday",
        "с ⟨пн⟩ по пт",
        "<start><in_a_timetable>{weekday}",
        DATE=lambda weekday: Noun(WEEKDAYS[weekday.lower()], capitalized=weekday.istitle()),
    ),
)
