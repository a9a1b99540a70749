"""Two or more numbers that are read together: scores, ratings and versions."""

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.templates import Condition, Part
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common.written.parts import Usage
from saywhat.normalization.languages.de import nouns, phrases
from saywhat.normalization.languages.de.written.parts import OWN
from saywhat.normalization.values import (
    Code,
    Expansion,
    Number,
    Term,
    Value,
    Version,
    series,
)

_CLOCK = late(r"(?:[01]?\d|2[0-4]):[0-5]\d")


def _plain(text: str) -> Number:
    whole, _, decimals = text.partition(",")
    return Number("".join(filter(str.isdecimal, whole)), decimals)


def _score(left: Number, right: Number) -> Value:
    return series(left, Term.WINS_TO_LOSSES, right)


def _likely_score(left: Number, right: Number, token: Token) -> Value | None:
    last = phrases.last_word(token.before).lower()
    is_timed = "timing" in nouns.groups(last) or left.is_padded or right.is_padded
    is_scored = phrases.speaks_of_a_score(token) or last == "mit" or token.after[:1] == "-"
    return _score(left, right) if is_scored and not is_timed else None


def _possible_score(text: str, left: Number, right: Number, token: Token) -> Value | None:
    """What can be a time is one, if it is round or a word such as `um` leads it."""
    is_led = "timing" in nouns.groups(phrases.last_word(token.before)) or left.is_padded
    is_time = _CLOCK.fullmatch(text) and (is_led or text[-1] in "05" or right.is_padded)
    return None if is_time else _score(left, right)


def _version(text: str, token: Token, usage: Usage) -> Value | None:
    """Where the comma marks decimals, a period between digits is said as one."""
    version = Version(tuple(text.lstrip("vV").split(".")))
    if text[0] in "vV":
        return series(Expansion("Version"), version)
    if "versioned" in nouns.groups(phrases.last_word(token.before)):
        return version
    is_pair = len(version.parts) == 2 and len(version.parts[1]) < 3
    is_amount = "." in usage.decimal_mark or phrases.is_counted(token)
    return version if is_pair and not is_amount else None


def _out_of(left: Number, right: Number, token: Token) -> Value | None:
    near = (*phrases.words_in(token.before)[-2:], phrases.next_word(token.after))
    is_rated = any("rated" in nouns.groups(word) for word in near)
    is_full = right.whole in ("5", "10", "100") and (left.decimals or left == right)
    is_share = phrases.noun_after(token.after)[0] or near[-1] in ("der", "des", "aller")
    is_mark = right.whole == "10" and len(left.whole) == 1 and not is_share
    return series(left, Term.OUT_OF, right) if is_rated or is_full or is_mark else None


rule = OWN.extended(
    plain=Part(r"\d{1,3}(?:[. ']\d{3}){1,3}|\d{1,9}(?:,\d{1,3})?", _plain),
    no_more_parts=Condition(r"(?![\p{L}\d]|[.,:]\d)"),
).rule

FIRST = (
    rule(
        "version or section",
        "Version ⟨2.1⟩",
        "<start><new_number>[v|V]#{1,3}(.#{1,4}){1,3}<end>",
        yields=True,
        VERSION=_version,
    ),
    rule(
        "likely score",
        "Sie siegten ⟨25:23⟩.",
        "<new_number>{left:plain}:{right:plain}<no_more_parts>",
        SCORE=_likely_score,
    ),
)
RULES = (
    rule(
        "score or ratio",
        "⟨1:25.000⟩",
        "<new_number>{left:plain}(:| : ){right:plain}<no_more_parts>",
        SCORE=_possible_score,
    ),
    rule("rating", "⟨4,5/5⟩ Sterne", "<new_number>{left:plain}/{right:plain}<end>", RATIO=_out_of),
    rule(
        "round the clock",
        "⟨24/7⟩",
        "<new_number>24/7<end>",
        CODE=lambda: series(Number("24"), Number("7")),
    ),
    rule(
        "seat or house number",
        "Sitz ⟨16A⟩",
        "<new_number>{digits:up_to_three}(A|d)<word_end>",
        CODE=lambda digits, text: Code(((digits, text[-1]),)),
    ),
)
