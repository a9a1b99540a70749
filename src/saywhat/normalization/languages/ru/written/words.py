"""Abbreviations that decline or need a cue, beside the shared ones that do neither."""

from collections.abc import Iterable
from dataclasses import replace

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.templates import Condition, Part
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common.written import words
from saywhat.normalization.languages.common.written.parts import whole_word
from saywhat.normalization.languages.ru import TABLES, declension
from saywhat.normalization.languages.ru.form import PLURAL
from saywhat.normalization.languages.ru.lexicon import (
    CUED,
    LANGUAGES,
    NOUNS,
    SHORT_MONTHS,
    WEEKDAYS,
    Shortened,
)
from saywhat.normalization.languages.ru.morphology import look_up
from saywhat.normalization.languages.ru.values import Noun
from saywhat.normalization.languages.ru.written.parts import PARTS
from saywhat.normalization.values import Expansion

_HOUSE = late(r"\b(?:д\.|дом|корп\.|к\.) ?\d\w*,? $")
_NEEDS = ("house", "number", "adjective", "name", "word")
_NUMBER_NEXT = late(r":? ?(?:[№+(] ?)?\d")
_NAME_NEXT = late(r" ?[«\"]?(?:\p{Lu}|\d+(?:-\p{L}| \p{Lu}| лет| года))")
_WORD_NEXT = late(r" \p{Ll}")
_WOMAN = late(r"\p{Lu}\p{Ll}+[ая] \([^()]*$")


def _is_met(need: str, token: Token) -> bool:
    match need:
        case "number":
            return bool(_NUMBER_NEXT.match(token.after))
        case "name":
            return (
                bool(_NAME_NEXT.match(token.after)) and not token.before.rstrip()[-1:].isdecimal()
            )
        case "house":
            return bool(_HOUSE.search(token.before) and _NUMBER_NEXT.match(token.after))
        case "word":
            return bool(_WORD_NEXT.match(token.after))
        case "adjective":
            return token.last_word.istitle() and bool(look_up(token.last_word).adjectives)
    return False


def _meant(entries: list[Shortened], token: Token) -> Shortened | None:
    meanings = (
        one for need in _NEEDS for one in entries if need in one.needs and _is_met(need, token)
    )
    return next(meanings, None)


def _noun(token: Token, text: str) -> Noun | None:
    entry = _meant(NOUNS[text.lower()], token)
    return entry and Noun(entry.words, capitalized=text[0].isupper())


def _cued(token: Token, text: str) -> Expansion | None:
    entry = _meant(CUED[text.lower()], token)
    if entry is None or _is_a_word(token):
        return None
    is_woman = entry.feminine and _WOMAN.search(token.before)
    return Expansion(entry.feminine if is_woman else entry.words, text[0].isupper())


def _is_a_word(token: Token) -> bool:
    """Им, род and ум may end a sentence, as in «Мы гордимся им. Он герой.»"""
    if token.text.lower() == "им.":
        last = token.last_word.lstrip("«")
        follows_a_noun = look_up(last).part == "noun" or last.isupper() or last[-1:].isdecimal()
        name = token.next_word
        return not (follows_a_noun and (len(name) < 2 or look_up(name).is_name))
    return token.text in ("род.", "ум.") and token.before.rstrip()[-1:].isalpha()


def _moscow_time(token: Token) -> Expansion:
    return Expansion("московскому времени" if token.last_word == "по" else "по московскому времени")


def _language(token: Token, text: str) -> Expansion:
    after_a_preposition, alone = LANGUAGES[text]
    return Expansion(after_a_preposition if token.last_word in ("от", "с") else alone)


def _saint(token: Token, text: str) -> Expansion | None:
    """It agrees with the name after it."""
    name = look_up(token.next_word)
    readings = [one for one in name.nouns if not one.plural]
    if not (readings and name.is_name):
        return None
    case, gender = readings[0].case, readings[0].gender
    words = declension.adjective(
        "святой", "gen" if (case, gender) == ("acc", "m") else case, gender
    )
    return Expansion(words, text[0].isupper())


def _others(token: Token) -> Expansion:
    """It is in the case of the last thing listed."""
    listed = look_up(token.before.removesuffix(" и ").rpartition(" ")[2])
    is_plain = listed.is_name and any(one.case == "nom" for one in listed.nouns)
    is_plain |= any(one.case == "nom" and one.plural for one in listed.nouns)
    case = "nom" if is_plain or not listed.nouns else listed.nouns[0].case
    return Expansion(declension.adjective("другой", case, PLURAL))


def _with_capitals(spellings: Iterable[str]) -> list[str]:
    """A single capital is an initial."""
    return [
        form for one in spellings for form in (one, one.capitalize()) if form == one or len(one) > 2
    ]


_NOUNS = [one for one, own in NOUNS.items() if any("rank" not in entry.needs for entry in own)]
SPELLINGS = (*_NOUNS, *CUED, *SHORT_MONTHS, *WEEKDAYS, *LANGUAGES, *TABLES.abbreviations, "мск")
"""Of the words that a rule here may start with."""

rule = PARTS.extended(
    noun=Part(whole_word(_with_capitals(_NOUNS))),
    cued=Part(whole_word(_with_capitals(CUED))),
    month=Part(whole_word(SHORT_MONTHS)),
    weekday=Part(whole_word(_with_capitals(WEEKDAYS) + [one.title() for one in WEEKDAYS])),
    after_a_time=Condition(r"(?<=\d \(?|по )"),
    in_a_citation=Condition(r"(?<=^|[—–,\d] |\d\. )(?=.. ?\d)"),
    language=Part(whole_word(LANGUAGES)),
    before_a_foreign_word=Condition(
        r"(?= [«\"]?(?:\p{Latin}|\p{Greek}|\p{Han})|(?<=\(\w+\.) \p{Lu})"
    ),
    opens_a_gloss=Condition(r"(?<=\(|[;,] |\b(?:от|с) )"),
    after_and=Condition(r"(?<= и )"),
    after_a_day=Condition(r"(?<=\d |\d-го |\d-е )"),
    in_a_timetable=Condition(
        r"(?<=\b(?:по|с|со|в|во|до|и) |[-–—]|, )|(?=..(?:[-–—,:]| ?[-–—\d]| [сп]о? ))"
    ),
).rule

RULES = (
    rule("declined abbreviation", "на ⟨ул.⟩ Мира", "<own_word>{noun}", ABBREVIATION=_noun),
    rule("cued abbreviation", "музей ⟨им.⟩ Пушкина", "<own_word>{cued}", ABBREVIATION=_cued),
    rule(
        "month",
        "5 ⟨янв.⟩",
        "<after_a_day>{month}",
        DATE=lambda month: Expansion(SHORT_MONTHS[month][1]),
    ),
    rule(
        "Moscow time",
        "в 12:00 ⟨мск⟩",
        "<own_word><after_a_time>(мск|МСК|Мск)<word_end>",
        TIME=_moscow_time,
    ),
    rule(
        "volume or page",
        "— ⟨Т.⟩ 2",
        "<in_a_citation>(Т|С|Ч).",
        ABBREVIATION=lambda text: Noun(
            next(one.words for one in NOUNS[text.lower()] if "number" in one.needs),
            capitalized=True,
        ),
    ),
    rule(
        "language",
        "от ⟨лат.⟩ aqua",
        "<opens_a_gloss>{language}<before_a_foreign_word>",
        ABBREVIATION=_language,
    ),
    rule("saint", "собор ⟨св.⟩ Петра", "<own_word>(св|Св).", ABBREVIATION=_saint),
    rule("others", "книги и ⟨др.⟩", "<after_and>др.", ABBREVIATION=_others),
    rule(
        "weekday",
        "с ⟨пн⟩ по пт",
        "<start><in_a_timetable>{weekday}",
        DATE=lambda weekday: Noun(WEEKDAYS[weekday.lower()], capitalized=weekday.istitle()),
    ),
    *(replace(one, yields=True) for one in words.rules(PARTS, TABLES)),
)
