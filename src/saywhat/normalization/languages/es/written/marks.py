"""The marks that join or part two numbers, and those that stand before one."""

import unicodedata
from functools import partial
from math import gcd

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.templates import Condition, Part
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common.written.calendar import date
from saywhat.normalization.languages.common.written.numbers import proper
from saywhat.normalization.languages.es import GROUPS
from saywhat.normalization.languages.es.agreement import Form
from saywhat.normalization.languages.es.context import context_of
from saywhat.normalization.languages.es.say.numbers import part_name
from saywhat.normalization.languages.es.written.parts import FINEST_PART, PARTS
from saywhat.normalization.values import (
    Expansion,
    Fraction,
    Inflected,
    Number,
    Operator,
    Punctuation,
    Symbols,
    Term,
    Value,
    series,
)

_AFTER_ENTRE = late(r"(?r)\b[Ee]ntre (?:l[ao]s |el |un |los años )?\S+ ?$")
_AFTER_A_NAME = late(r"(?r)(?:(?:#|\bN[oº°]\.?) ?\d+|\b\p{L}\d+|\p{Ll} \p{Lu}\p{L}+ \d{3})$")
_EQUALS_NEXT = late(r" ?[\d.,]+ ?=")
_DIGITS = late(r"\d+")
_BOUNDS = {"<": "menos de", ">": "más de", "~": "aproximadamente"}
_POWERS = {"2": "al cuadrado", "3": "al cubo"}
_EVERYDAY_FRACTIONS = ("1/2", "1/3", "2/3", "1/4", "3/4")
_TOPS_OF_SCALES = ("5", "10", "20", "100")


def _pause(text: str, token: Token) -> Punctuation:
    """A voice would read `ocho-mil` as one number."""
    is_tight = token.before[-1:] != " " and token.after[:1] != " "
    return Punctuation("," if is_tight else text)


def _in_a_season(text: str, token: Token) -> Punctuation | None:
    context, following = context_of(token), _DIGITS.findall(token.after)[0]
    if len(context.last) != 4 or not context.last.isdecimal():
        return None
    is_next_year = int(following) == (int(context.last) + 1) % 100
    return _pause(text, token) if is_next_year or context.mentions("season", 3) else None


def _in_a_reference(text: str, token: Token) -> Punctuation | None:
    """No score or proportion has a long number."""
    low, high = context_of(token).last, _DIGITS.findall(token.after)[0]
    return _pause(text, token) if max(len(low), len(high)) > 2 else None


def _in_a_name(text: str, token: Token) -> Punctuation | None:
    """`Boeing 737-800`, `ISO 14064-2`, `# 15-20`, `i7-13700`."""
    low, high = context_of(token).last, _DIGITS.findall(token.after)[0]
    is_named = len(low) > len(high) + 2 or _AFTER_A_NAME.search(token.before)
    return _pause(text, token) if is_named and low.isdecimal() else None


def _between(token: Token) -> Term | None:
    return Term.AND if _AFTER_ENTRE.search(token.before) else None


def _in_a_sum(text: str, token: Token) -> Operator | None:
    return Operator("÷" if text == "/" else "−") if _EQUALS_NEXT.match(token.after) else None


def _out_of(score: Number, top: str) -> Value:
    return series(score, Term.OUT_OF, Number(top))


def _rating(score: Number, top: str, token: Token) -> Value | None:
    near = [*context_of(token).words[:4], token.next_word]
    is_whole = score.is_integer and score.whole != top
    is_scale = top in _TOPS_OF_SCALES and (not is_whole or top in ("10", "100"))
    if token.next_word in ("de", "del") and is_whole:
        return None
    is_cued = not GROUPS["rating word"].isdisjoint(near) or (
        context_of(token).counts_several and token.text not in _EVERYDAY_FRACTIONS
    )
    is_cued &= token.next_word != "partes"
    is_within = len(score.whole) <= 3 and int(score.whole or 0) <= int(top)
    return _out_of(score, top) if is_within and (is_scale or is_cued) else None


def _proper(top: str, bottom: str) -> Number | None:
    return proper(Fraction(top, bottom))


def _either(top: str, bottom: str, token: Token) -> Value | None:
    """`24/48 horas`, `2/3 días`."""
    is_choice = token.next_word in GROUPS["stretch of time"] and 1 < int(top) < int(bottom)
    return series(Number(top), Expansion("o"), Number(bottom)) if is_choice else None


def _pair(top: str, bottom: str, token: Token) -> Value | None:
    """A fraction that fine would be written in its lowest terms."""
    is_pair = int(bottom) > FINEST_PART and gcd(int(top), int(bottom)) > 1
    is_pair |= context_of(token).last in GROUPS["in versions"]
    return series(Number(top), Symbols("/"), Number(bottom)) if is_pair else None


def _power(exponent: Number) -> Value:
    if exponent.whole in _POWERS and not exponent.sign:
        return Expansion(_POWERS[exponent.whole])
    return series(Operator("^"), exponent)


def _done_of(top: str, bottom: str) -> Value | None:
    return _proper(top, bottom) and _out_of(Number(top), bottom)


rule = PARTS.extended(
    between_numbers=Condition(
        r"(?<=[\d%°º\p{Sc}] ?|\d ?(?:h|[ap]m|[°º]C|[kcm]?[gm]) ?)(?=. ?\p{Sc}?\d)"
    ),
    tight=Condition(r"(?<=\d)(?=.\d)"),
    spaced=Condition(r"(?<=\d ?)(?=. \d)"),
    after_a_thing=Condition(
        r"(?<=\d \p{L}{3,12} )(?=. \p{Sc}?\d)|(?<=\p{L}{3} )(?=. (?:\p{Sc}\d|[\d.,]+ ?€))"
        r"|(?<=[\d€] )(?=. (?:kilo|kg|litro|metro|mes|día|hora|noche|persona|unidad)\b)"
        r"|(?<=\p{L}{4} )(?=. ?(?:[2-9]|10)(?![\w.,]?\d| ?[-+=*/^]))"
    ),
    after_a_measure=Condition(r"(?<=\d ?(?:[lLg]|mg|kcal|kWh))(?=.\d+ ?(?:km|g|m[lL]|h)\b)"),
    after_a_number=Condition(r"(?<=(?<![\p{L}\d+])\d+)(?=.(?:$|[.,;:)]| \p{L}{2}))"),
    after_a_base=Condition(
        r"(?<=(?<![\w.,])\d\d?(?:[.,]\d\d?)?|[x×·]10|(?<![A-Za-zÀ-ÿ])(?:[a-df-lnp-rt-z]|mc|[a-z\d]\)))"
    ),
    after_a_variable=Condition(r"(?<=\b[b-df-np-tv-xz] )(?=. ?-?\d)"),
    before_a_comparative=Condition(r"(?<=\d)(?=. (?:más|menos|mayor|menor|mejor)\b)"),
    before_final=Condition(r"(?= de (?i:final))"),
    in_centuries=Condition(r"(?<=(?:[Ss]iglos|ss\.) [IVX]+ ?)(?=. ?[IVX]+\b)"),
    teams=Part("4|8|16|32|64", int),
    comparing=Part("[<>]"),
    lowered=Part("[₀-₉]{1,2}", partial(unicodedata.normalize, "NFKC")),
    bound=Part("[<>~]", _BOUNDS.get),
    no_number_before=Condition(r"(?<![\p{L}\d=~>-]|\d |\b[b-df-np-tv-xz] )(?=. ?\p{Sc}?\d)"),
).rule

RULES = (
    rule("dash after entre", "entre 5⟨-⟩10", "<between_numbers>{any_dash}", RANGE=_between),
    rule("mark of a sum", "5 ⟨-⟩ 3 = 2", "<between_numbers>(/|{any_dash})", MATH=_in_a_sum),
    rule("mark in a season", "temporada 1994⟨/⟩95", "<tight>(/|{any_dash})", PUNCT=_in_a_season),
    rule("dash in a name", "ISO 14064⟨-⟩2", "<tight>-", PUNCT=_in_a_name),
    rule(
        "dash",
        "10⟨-⟩15",
        "<between_numbers>{any_dash}",
        RANGE=lambda: Term.TO,
        PUNCT=_pause,
    ),
    rule("colon of a reference", "(1999⟨:⟩155)", "<tight>:", PUNCT=_in_a_reference),
    rule("colon before a number", "en 2010⟨:⟩ 5", "<spaced>:", PUNCT=Punctuation),
    rule(
        "round of a cup",
        "⟨1/8⟩ de final",
        "<number_start>1/{teams}<before_final>",
        FRACTION=lambda teams: Expansion(f"{part_name(teams)}s"),
    ),
    rule("either", "⟨24/48⟩ horas", "<number_start>{top:small}/{bottom:small}<end>", RANGE=_either),
    rule(
        "rating", "⟨4,5/5⟩", "<number_start>{score:unsigned}/{top:up_to_three}<end>", RATIO=_rating
    ),
    rule(
        "always open",
        "⟨24/7⟩",
        "<number_start>24/7<end>",
        CARDINAL=lambda: series(Number("24"), Number("7")),
    ),
    rule("pair", "talla ⟨38/40⟩", "<number_start>{top:small}/{bottom:small}<end>", CARDINAL=_pair),
    rule(
        "fraction or not",
        "⟨3/4⟩",
        "<number_start>{top:small}/{bottom:small}<end>",
        FRACTION=_proper,
        RATIO=_done_of,
        DATE=lambda top, bottom: date(top, bottom),
    ),
    rule("slash", "Ley 39⟨/⟩2015", "<tight>/", VERBATIM=lambda: Symbols("/"), PUNCT=_pause),
    rule("per amount", "5 l⟨/⟩100 km", "<after_a_measure>/", MEASURE=lambda: Term.PER),
    rule("times", "3 noches ⟨x⟩ 85 €", "<after_a_thing>x", MATH=lambda: Operator("x")),
    rule("times as", "3⟨x⟩ más", "<before_a_comparative>x", MATH=lambda: Expansion("veces")),
    rule("or more", "18⟨+⟩", "<after_a_number>+", MATH=lambda: Expansion("o más")),
    rule(
        "dash between centuries",
        "siglos XV⟨-⟩XVI",
        "<in_centuries>{any_dash}",
        RANGE=lambda: Term.TO,
    ),
    rule("power", "10⟨⁻⁶⟩", "<after_a_base>{exponent}", MATH=_power),
    rule("comparison", "p ⟨<⟩ 0,05", "<after_a_variable>{sign:comparing}", MATH=Operator),
    rule(
        "subscript",
        "CO⟨₂⟩",
        "{lowered}",
        CARDINAL=lambda lowered: Inflected(Number(lowered), Form.ALONE),
    ),
    rule("bound", "⟨<⟩5 %", "<no_number_before>{bound}", MATH=lambda bound: Expansion(bound)),
)
