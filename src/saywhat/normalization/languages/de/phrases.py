"""The phrase that a token stands in: what governs it, and what it counts or ranks."""

import re
from collections.abc import Sequence
from functools import lru_cache

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.templates import any_of
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.de import GRAMMAR, MONTH_NUMBERS, TABLES, WEEKDAYS, nouns

MONTH = rf"{any_of(MONTH_NUMBERS)}(?!\p{{L}})"
WEEKDAY = rf"{any_of([*WEEKDAYS, *WEEKDAYS.values(), 'Sonnabend'])}(?!\p{{L}})"
JOINT = r"(?: ?(?:--|[-–/,]) ?| (?:bis|und|oder|bzw\.|u\.) )"
PREPOSITIONS = {word: case for case in ("acc", "dat", "gen") for word in GRAMMAR[case]}
DETERMINERS = frozenset(("takes e", "takes en", "takes e or en", "takes strong"))

_LETTERS = r"[^\W\d_]++"
_WORD = re.compile(rf"{_LETTERS}(?:-{_LETTERS})*+\.?|\d++(?:[.,']\d++)*+|[^\s„“”\"»«‚]")
_EARLIER_ORDINALS = late(
    rf"(?r)(?:(?<![\d.])(?:\d{{1,3}}\.){{1,2}}(?: ?\p{{Lu}}\p{{L}}+\.?)?(?: ?\d{{4}})?{JOINT})+$"
)
_EARLIER_WEEKDAY = late(rf"(?r)\b{WEEKDAY}\.?,? $")
_FIRST_PART = late(r"(?r)\b\p{L}+-$")
_EARLIER_NUMBER = late(
    r"(?r)(?:\d[\d.,']*(?: ?\S{1,4}| \p{Lu}\p{L}+)??"
    r"(?: ?[-–x×]-? ?|-? (?:bis|und|oder|mal) )){1,2}$"
)
_BECAME = late(r"(?r)\bwurden?(?: er| sie)?(?: (?:\p{Ll}+ )?\d+\. und [\p{L} ]+)? $")
_LATER_ORDINALS = late(rf"(?:{JOINT}\d{{1,3}}\.)*+(?:,(?= \p{{Ll}}+ Aufl))?")
_LATER_NUMBER = late(r"-?(?: ?[-–]-? ?| (?:bis|oder) )\d[\d,]*+[- ]?")
_OTHER_BOUND = late(r" und \d+")
_NOUN = late(r""" ?["„»]?((?:\p{Ll}+e[mnrs]? ){0,2})(\p{Lu}[\p{L}-]*+)""")
_SMALL_WORDS = late(r" (?=(\p{Ll}++)(?![\p{L}-]| \p{Lu}))(?:\p{Ll}+e[mnrs]? (\p{Ll}++))?")
_WHOLE = late(r" (?:von \d+|der|dieser|[Ii]hrer|meiner|unserer)\b(?: \d+)?")
_LIST_IN_A_LINE = late(r": 1\. \p{L}")
_PARTICIPLE = late(r"(?:\w*ge|be|e[rn]|ver|zer|\w+ier)\w*(?:t|en)e[mnrs]?")
_FUNCTION = frozenset(("opener", "acc", "dat", "gen", "copula", *DETERMINERS))


@lru_cache(maxsize=64)
def words_in(text: str) -> Sequence[str]:
    """With marks. A word keeps its period."""
    return tuple(_WORD.findall(text))


def last_word(before: str) -> str:
    return words[-1] if (words := words_in(before)) else ""


def next_word(after: str) -> str:
    return words[0] if (words := words_in(after)) else ""


def governor(before: str) -> Sequence[str]:
    """The words before a number, without those that only hedge it: `von bis zu etwa 5`."""
    if earlier := _EARLIER_NUMBER.match(before):
        before = before[: earlier.start()]
    words = words_in(before)
    while words:
        if " ".join(words[-2:]).lower() in ("bis zu", "mehr als", "weniger als", "den letzten"):
            words = words[:-2]
        elif words[-1] == "den" or nouns.groups(words[-1]) & {"rough", "adverb"}:
            words = words[:-1]
        else:
            break
    return words


def before_ordinal(before: str) -> Sequence[str]:
    """The words before the first of several ordinals, a date's weekday, or `Tabellen-`."""
    for earlier in (_EARLIER_ORDINALS, _EARLIER_WEEKDAY, _FIRST_PART):
        if match := earlier.match(before):
            before = before[: match.start()]
    words = words_in(before)
    while words and nouns.groups(words[-1]) & {"rough", "adverb"}:
        words = words[:-1]
    return words


@lru_cache(maxsize=64)
def noun_after(after: str) -> tuple[str, str]:
    """The noun that comes next, and the adjective before it. Either may be empty."""
    if not (match := _NOUN.match(after)):
        return _small_noun_after(after)
    adjectives = match[1].split()
    if any(nouns.groups(word) & _FUNCTION for word in (*adjectives, match[2])):
        return "", ""
    return match[2], adjectives[0] if adjectives else ""


def _small_noun_after(after: str) -> tuple[str, str]:
    """Where capitals are not typed: `1 neue karte`."""
    first, second = match.groups("") if (match := _SMALL_WORDS.match(after)) else ("", "")
    if nouns.is_typed_small(first):
        return first.title(), ""
    is_one = second and nouns.is_typed_small(second) and "counted" not in nouns.groups(second)
    return (second.title(), first) if is_one and not nouns.groups(first) else ("", "")


def ranked_noun(after: str) -> str:
    later = _LATER_ORDINALS.match(after)
    return noun_after(after[later.end() if later else 0 :])[0]


def picked_from(token: Token) -> str:
    """The gender of what `1 von 3` or `1 der Flüge` is one of. Empty if it only numbers a noun."""
    if not (whole := _WHOLE.match(token.after)):
        return ""
    last = last_word(token.before)
    if is_label(token) or (last.istitle() and not nouns.groups(last) & _FUNCTION):
        return ""
    named = noun_after(token.after[whole.end() :])[0]
    earlier = [one for one in words_in(token.before) if one.istitle() and " von " in whole[0]]
    found = map(nouns.gender_of_plural, [named] if named else reversed(earlier))
    return next(filter(None, found), "m" if named else "")


def starts_range(after: str) -> bool:
    """Of things that are counted, as in `1 bis 2 Tage`."""
    if not (later := _LATER_NUMBER.match(after)):
        return False
    word = next_word(rest := after[later.end() :]).rstrip(".")
    return (
        bool(noun_after(" " + rest.lstrip())[0])
        or word in TABLES.units
        or word in ("€", "x", "mal")
    )


def is_label(token: Token) -> bool:
    """`Gleis 1`, but not `pro Zimmer 1 Handtuch`."""
    *_, earlier, last = ["", "", *words_in(token.before)]
    return "label" in nouns.groups(last) and earlier.lower() not in ("pro", "je")


def is_counted(token: Token) -> bool:
    """Whether a number that could be a year or a code is rather an amount."""
    word = last_word(token.before)
    later = (_OTHER_BOUND if word.lower() == "zwischen" else _LATER_NUMBER).match(token.after)
    noun, adjective = noun_after(token.after[later.end() if later else 0 :])
    if not noun:
        return False
    last = nouns.groups(word)
    if "measure" in (groups := nouns.groups(noun)) or "rough" in last:
        return True
    # `ab 1990 Mitarbeiter` and `1990 freier Mitarbeiter` are of one person.
    may_be_one = adjective.endswith("er") or "also one" in groups
    may_be_year = may_be_one or is_participle(adjective) or word.lower() in ("von", "bis")
    is_year = "dating" in last or (may_be_year and len(token.text) == 4 and token.text[2:] != "00")
    return "counted" in groups and not is_year


def is_participle(adjective: str) -> bool:
    """`die 1980 gebauten Häuser`"""
    return _PARTICIPLE.fullmatch(adjective) is not None


def is_identifier(token: Token) -> bool:
    """`Ihre Kundennummer lautet 4711`."""
    words = words_in(token.before)[-5:]
    if words and words[-1] in PREPOSITIONS and noun_after(token.after)[0]:
        return False  # `eine Rechnung mit 120 Posten`
    for word in reversed(words):
        if "identifier" in (groups := nouns.groups(word)):
            return True
        is_prefix = word.isupper() and len(word) < 5  # `Flug LH 1234`
        if word[0].isalnum() and "links" not in groups and not is_prefix:
            break
    return False


def is_placing(token: Token) -> bool:
    """`Sie gewann und wurde 2.` An age in digits is seldom so low."""
    words = words_in(token.before)
    if token.before[-1:] == "-":  # `der Tabellen-16.`
        return "standings" in nouns.groups("".join(words[-2:-1]))
    if not _BECAME.match(token.before):
        return False
    is_contest = any(nouns.groups(word) & {"scoring", "contest"} for word in words)
    return is_contest or (int(token.text[:-1]) < 13 and words[-1] == "wurde")


def is_royal(word: str) -> bool:
    """A monarch's name or title, in any case."""
    groups = nouns.groups(word) | nouns.groups(word.removesuffix("s"))
    return word[:1].isupper() and not groups.isdisjoint(("king", "queen", "title"))


def speaks_of_a_score(token: Token) -> bool:
    near = (*words_in(token.before)[-6:], *words_in(token.after)[:3])
    return any("scoring" in nouns.groups(word) for word in near)


def _names_a_number(words: Sequence[str]) -> bool:
    return not nouns.groups("".join(words[-1:])).isdisjoint(("label", "counted", "amount"))


def numbers_an_item(token: Token) -> bool:
    """`1. Öffnen Sie die App`, but not `1. Mai` or `2. Platz`."""
    words, noun = words_in(token.before), ranked_noun(token.after)
    starts = not any(map(str.isalnum, token.before)) or words[-1][-1] in "!?"
    # `So geht es: 1. Öffnen`, but not `Menge: 1.`
    starts = starts or (words[-1] == ":" and token.text == "1." and not _names_a_number(words[:-1]))
    starts = starts or (words[-1][-1] == "." and not TABLES.expansions(words[-1]))
    starts = starts or (words[-1] in ",;" and _LIST_IN_A_LINE.search(token.before) is not None)
    is_ranked = noun in MONTH_NUMBERS or "ranked" in nouns.groups(noun)
    is_item = token.after[:1] == " " and next_word(token.after)[:1].isalnum()
    return starts and is_item and not is_ranked and token.text[:-1].isdecimal()
