"""The forms that a value may take where it stands, with the one that grammar expects first."""

from collections.abc import Iterable, Sequence

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.de import GRAMMAR, MONTH_NUMBERS, TABLES, nouns, phrases
from saywhat.normalization.languages.de.phrases import DETERMINERS, PREPOSITIONS
from saywhat.normalization.languages.de.values import (
    ALONE,
    CASES,
    ENDINGS,
    GENDERS,
    LISTED,
    PRONOUN,
)
from saywhat.normalization.values import (
    Date,
    Expansion,
    Measure,
    Money,
    Number,
    Ordinal,
    Series,
    Value,
)

_STRONG = {
    "m": ("er", "en", "em", "en"),
    "f": ("e", "e", "er", "er"),
    "n": ("es", "es", "em", "en"),
    "p": ("e", "e", "en", "er"),
}
"""An adjective's ending in each case, where no determiner shows the case."""
_SHOWN_CASES = {"em": "dat", "en": "acc", "es": "gen", "er": "dat"}
"""By the ending of a singular determiner."""
_EXTENTS = {word + ending for word in GRAMMAR["extent"] for ending in ("", *ENDINGS)}
_CHANGES_FROM = late(r"\b(?:von \S*\d|bis auf|um \S*\d)")
_ADJECTIVE = late(r"(?i)\p{L}*(?:\p{L}[^t]isch|lich|deutsch|ional|sitzend|jährig)(e[mnrs]?)")
_SUBJECT = late(r"(?ri)\b(?:er|sie)\b")
_CONTRACTED = ("am", "im", "vom", "zum", "zur", "beim")


def forms(value: Value, token: Token) -> Sequence[str]:
    match value:
        case Number():
            return _of_number(value, token)
        case Measure(Number() as number) | Money(number):
            cases = _cases(token)  # Of a plural, only the dative differs.
            return cases if "dat" in cases or number.whole in ("", "1") else cases[:1]
        case Series((Measure(Number()) | Money() as first, *_)):
            return forms(first, token)
        case Ordinal(regnal=True):
            return _of_monarch(token)
        case Ordinal() if phrases.numbers_an_item(token):
            return (LISTED,)
        case Ordinal():
            return _endings(token, phrases.ranked_noun(token.after))
        case Date(days=(_,)):
            return _endings(token, "Mai")
        case Expansion(words) if words.endswith("-"):
            return _of_adjective(token)
        case Expansion(words) if "/" in words:
            return (_case_of_noun(phrases.before_ordinal(token.before.rstrip(" .0123456789"))),)
    return ()


def _first(expected: str, possible: Iterable[str]) -> Sequence[str]:
    return (expected, *(form for form in possible if form != expected))


def _cases(token: Token) -> Sequence[str]:
    """Of an amount. Only one, where a preposition leaves no doubt."""
    # The unit of a bare 1 stands between: `1 Meter hoch`.
    following = phrases.words_in(token.after)[: 2 if token.text == "1" else 1]
    if following and following[-1].rstrip(".") in _EXTENTS:
        return ("acc",)
    last = "".join(phrases.governor(token.before)[-1:]).lower()
    if last == "auf" and _CHANGES_FROM.search(token.before):
        return ("acc",)
    if last in GRAMMAR["two cases"]:
        return _first(PREPOSITIONS[last], ("dat", "acc"))
    if last in PREPOSITIONS:
        return (PREPOSITIONS[last],)
    if last in GRAMMAR["takes acc"]:
        return ("acc",)
    if last.startswith("ein") and last[3:] in _SHOWN_CASES:  # `in einer 1/2 Stunde`
        return (_SHOWN_CASES[last[3:]],)
    return ("acc", "nom") if last.isalpha() and last not in GRAMMAR["copula"] else ("nom", "acc")


def _of_number(number: Number, token: Token) -> Sequence[str]:
    """Only a one inflects, but it may be that of `eine Million` or `ein Drittel`."""
    if number.whole.endswith("01") and number.is_integer and _counts_a_noun(number, token):
        return ("n.nom",)  # `einhundertein Häuser`
    is_half = not number.whole and number.fraction and number.fraction.denominator == "2"
    if not number.is_one and not is_half:
        is_noun = number.fraction or (number.whole[:1] == "1" and number.is_integer)
        is_large = number.fraction or number.scale or len(number.whole) > 6
        return _cases(token) if is_noun and is_large else ()
    if token.text.endswith("."):
        return ()
    if phrases.starts_range(token.after):
        return (ALONE, "n.nom") if phrases.is_label(token) else ("n.nom", ALONE)
    if not is_half and (gender := phrases.picked_from(token)):
        return [f"{gender}.{case}.{PRONOUN}" for case in _cases(token)]
    noun, adjective = phrases.noun_after(token.after)
    gender = nouns.gender(noun)
    if not noun or (phrases.is_label(token) and not gender):
        return ()
    cases = _cases(token)
    genders = (gender,) if gender in GENDERS else ("n", "m", "f")
    possible = [f"{one}.{case}" for case in cases for one in genders]
    # An adjective shows what the noun may not: `1 neuen Artikel`.
    fitting = [one for one in possible if adjective.endswith(_ending_after_one(one))]
    counting = fitting or possible
    return (ALONE, *counting) if phrases.is_label(token) else (*counting, ALONE)


def _counts_a_noun(number: Number, token: Token) -> bool:
    has_noun = not "1100" < number.whole.zfill(4) < "2100" and phrases.noun_after(token.after)[0]
    return bool(has_noun or phrases.is_counted(token)) and not phrases.is_label(token)


def _ending_after_one(form: str) -> str:
    gender, case = form.split(".")
    return "en" if case in ("dat", "gen") else _STRONG[gender][CASES.index(case)]


def _endings(token: Token, noun: str) -> Sequence[str]:
    """Only one, where a determiner or a month leaves no doubt."""
    *_, earlier, last = ["", "", *phrases.before_ordinal(token.before)]
    groups, gender = nouns.groups(last), nouns.gender(noun)
    if "takes en" in groups or last in ("*", "†") or nouns.is_genitive(noun):
        return ("en",)
    if adjective := _ADJECTIVE.fullmatch(noun):  # `die XX. Olympischen Spiele`
        return (adjective[1].lower(),)
    if "takes e" in groups:
        return ("en", "e") if gender == "p" else ("e",) if gender or not noun else ("e", "en")
    if "takes e or en" in groups:
        if gender:
            return ("en",) if gender in ("f", "p") else ("e",)
        is_governed = earlier.lower() in PREPOSITIONS or (noun and earlier.istitle())
        return ("en", "e") if is_governed else ("e", "en")
    case = PREPOSITIONS.get(last.lower(), "nom")
    if noun in MONTH_NUMBERS:  # Usage has `ab ersten Mai`, and seldom `ab erstem`.
        return ("er",) if case == "nom" else ("en",)
    if last.istitle() and noun.lower() in GRAMMAR["grade"]:
        case = "gen"
    if last == "(" and token.after[:1] in ",)+":  # The minute of a goal.
        return ("e",)
    if not noun and case == "nom" and (subject := _SUBJECT.search(token.before)):
        return ("e",) if subject[0].lower() == "sie" else ("er",)  # `Sie wurde 3.`
    possible = dict.fromkeys(_STRONG[gender] if gender else ENDINGS)
    return _first(_STRONG[gender or "m"][CASES.index(case)], possible)


def _of_adjective(token: Token) -> Sequence[str]:
    """With no noun or no governor it may as well be an adverb: `engl. City`, `tägl. Frühstück`."""
    noun, last = phrases.noun_after(token.after)[0], phrases.last_word(token.before)
    if not noun:
        return ()
    is_governed = nouns.groups(last) & DETERMINERS or last.lower() in PREPOSITIONS
    never_adverb = any("attributive" in one.marks for one in TABLES.expansions(token.text))
    return _endings(token, noun) if is_governed or never_adverb else ()


def _case_of_noun(words: Sequence[str]) -> str:
    """From the words before a noun, of which the last may be its adjectives."""
    for word in map(str.lower, reversed(words)):
        if word in PREPOSITIONS:
            return "acc" if word == "an" else PREPOSITIONS[word]
        if word in _CONTRACTED:
            return "dat"
        if "takes en" in nouns.groups(word):
            return _SHOWN_CASES[word[-2:]]
        if not word.endswith("en"):
            break
    return "nom"


def _of_monarch(token: Token) -> Sequence[str]:
    """The numeral agrees with the name and its titles: `unter König Ludwig XIV.`"""
    words = list(phrases.words_in(token.before))
    names = [words.pop().lower()] if words else []
    while words and phrases.is_royal(words[-1]):
        names.append(words.pop().lower())
    stems = [name[:-1] for name in names if name.endswith("s") and nouns.groups(name[:-1])]
    gender = "m" if GRAMMAR["queen"].isdisjoint((*names, *stems)) else "f"
    case = "gen" if stems or "'" in names else _case_of_noun(words)
    return _first(f"{gender}.{case}", (f"{gender}.{one}" for one in CASES))
