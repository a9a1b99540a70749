"""Lengths of time that are written like a clock's, or with primes."""

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.templates import Condition, Part, Phrase
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.es import GROUPS
from saywhat.normalization.languages.es.context import context_of
from saywhat.normalization.languages.es.values import Figure
from saywhat.normalization.languages.es.written.parts import PARTS
from saywhat.normalization.values import Duration, Measure, Number, Unit, Value, series

_IN_QUOTES = late(r"(?r)(?<![\p{L}\d])'[^']*$")


def _seconds(whole: str, mark: str = "", decimals: str = "") -> Number:
    return Figure(whole, decimals, mark=mark) if decimals else Number(whole)


def _is_timed(token: Token) -> bool:
    context = context_of(token)
    return context.last not in ("la", "las") and context.mentions("timed", 4)


def _with_colons(
    token: Token, minutes: str, seconds: Number, hours: str = "", unit: str = ""
) -> Duration | None:
    """`un tiempo de 2:03:59`. No clock shows hundredths without its hours; `2:30` may be either."""
    is_split = seconds.decimals and not hours and not seconds.decimals.endswith("000")
    is_length = unit or is_split or (hours and _is_timed(token))
    return Duration(minutes, seconds, hours) if is_length else None


def _with_an_h(token: Token, hours: str, minutes: str, unit: str = "") -> Duration | None:
    """`a las 9h30` is a time."""
    is_length = (unit and context_of(token).last not in ("la", "las")) or _is_timed(token)
    return Duration(minutes, Number(), hours) if is_length else None


def _with_a_prime(minutes: str, token: Token) -> Value | None:
    """`en el 45'` names a minute of a match, and `en 10'` counts them."""
    context = context_of(token)
    if _IN_QUOTES.search(token.before) or context.mentions("decade word", 2):
        return None
    if context.last in GROUPS["masculine singular"] or context.last in ("minuto", "+"):
        return Number(minutes)
    is_counted = context.last in GROUPS["before minutes"]
    return Measure(Number(minutes), Unit("min")) if is_counted else None


def _with_primes(minutes: str, seconds: Number, token: Token) -> Value:
    if context_of(token).mentions("height", 4):
        return series(Measure(Number(minutes), Unit("ft")), Measure(seconds, Unit("″")))
    return Duration(minutes, seconds)


rule = PARTS.extended(
    sixty=Part(r"[0-5]\d"),
    point=Part("[.,]"),
    seconds=Phrase("{whole:sixty}[{mark:point}{decimals:up_to_three}]", _seconds),
    unit=Part(r"min(?:utos|s)?(?!\p{L})"),
    short_unit=Part(r"m(?:in)?(?!\p{L})"),
    prime=Part("['′]"),
    double_prime=Part("''|[\"″]"),
    no_bearing=Condition(r"(?<![°º] ?)"),
).rule

RULES = (
    rule(
        "duration",
        "un tiempo de ⟨2:03:59⟩",
        "<number_start>[{hours:small}:]{minutes:small}:{seconds}<end>[ {unit}]",
        DURATION=_with_colons,
    ),
    rule(
        "duration with an h",
        "⟨2h 15m⟩",
        "<number_start>{hours:small}[ ]h"
        "([ ]{minutes:small}[ ]{unit:short_unit}|{minutes:sixty}<end>)",
        DURATION=_with_an_h,
    ),
    rule(
        "duration with primes",
        "a ⟨1'23\"⟩",
        "<number_start><no_bearing>{minutes:small}{prime}[ ]{seconds}{double_prime}",
        DURATION=_with_primes,
    ),
    rule(
        "minute",
        "en el ⟨45'⟩",
        "<number_start>{minutes:up_to_three}{prime}<word_end>",
        DURATION=_with_a_prime,
    ),
)
