"""Words that start with a number."""

from saywhat.normalization.engine.templates import Condition, Part, Phrase
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common.written.numbers import proper
from saywhat.normalization.languages.common.written.parts import number
from saywhat.normalization.languages.de import GRAMMAR, TABLES, phrases
from saywhat.normalization.languages.de.values import Compound
from saywhat.normalization.languages.de.written.parts import OWN
from saywhat.normalization.values import Fraction, Measure, Money, Number, Unit, Value, Word, series


def _with_ending(number: Number, ending: str) -> Compound | None:
    """A unit is no ending."""
    is_unit = ending in TABLES.units or ending in TABLES.currencies
    is_unit = is_unit or GRAMMAR["vowel"].isdisjoint(ending)
    return None if is_unit or number.is_padded else Compound(number, ending)


def _before_noun(number: Number, token: Token) -> Compound | None:
    """`Formel-1-Rennen` and `Formel 1-Rennen` count nothing."""
    is_inside = token.before[-1:] == "-" and token.before[-2:-1].isalpha()
    is_year = len(number.whole) == 4 and not phrases.is_counted(token._replace(after=_first(token)))
    is_name = is_inside or phrases.is_label(token) or number.is_padded
    return (
        None if is_name or (is_year and not number.whole.endswith("00")) else _joined(number, token)
    )


def _first(token: Token) -> str:
    return token.after[1:].partition("-")[0]


def _joined(head: Value | None, token: Token) -> Compound | None:
    """SSML's `say-as` tries a rule without its conditions."""
    return Compound(head) if head and token.after[:1] == "-" else None


def _with_unit(
    number: Number, token: Token, symbol: str = "", currency: str = ""
) -> Compound | None:
    return _joined(Money(number, currency) if currency else Measure(number, Unit(symbol)), token)


def _fraction(fraction: Fraction, token: Token) -> Compound | None:
    return _joined(proper(fraction), token)


rule = OWN.extended(
    head=Phrase("{figures}", number),
    # With a capital it is a noun, which keeps its hyphen unless it is made from an adjective.
    ending=Part(r"(?:er[ns]?|\p{Ll}{3,40}+(?!-\d)|\p{Lu}\p{Ll}{0,30}(?:ig|ach)e[mnrs]?)(?!\p{L})"),
    adjective_ending=Part(r"ig(?:e[mnrs]?)?(?!\p{L})"),
    adjective_next=Condition(r"(?=\p{L}+ige[mnrs]?\b)"),
    key=Part("[a-hA-H]-(?:Moll|Dur)"),
    before_noun=Condition(r"(?=-\p{Lu})"),
    no_factor=Condition(r"(?![\p{L}\d]| ?\d)"),
).rule

RULES = (
    rule(
        "number with an ending",
        "der ⟨25-jährige⟩ Mann",
        "<new_number>{number:head}[-| - <adjective_next>]{ending}",
        yields=True,
        CARDINAL=_with_ending,
    ),
    rule(
        "times",
        "⟨3x⟩ täglich",
        "<new_number>{number:head}[ ](x|×)<no_factor>",
        CARDINAL=lambda number: Compound(number, "mal"),
    ),
    rule(
        "once",
        "⟨1 mal⟩",
        "<new_number>1 mal<no_factor>",
        CARDINAL=lambda: Compound(Number("1"), "mal"),
    ),
    rule(
        "per cent as an adjective",
        "⟨100%ig⟩",
        "<new_number>{number:head}[ |-]%[-]{ending:adjective_ending}",
        MEASURE=lambda number, ending: Compound(Measure(number, Unit("%")), ending),
    ),
    rule(
        "number before a key",
        "Nr. ⟨9 d-Moll⟩",
        "<new_number>{number:head} {key}",
        CARDINAL=lambda number, key: series(number, Word(key)),
    ),
    rule(
        "unit before a noun",
        "der ⟨5-km⟩-Lauf",
        "<new_number>{number:head}[ |-]({symbol}|{currency})<before_noun>",
        MEASURE=_with_unit,
    ),
    rule(
        "number before a noun",
        "eine ⟨3⟩-Zimmer-Wohnung",
        "<new_number>{number:head}<before_noun>",
        yields=True,
        CARDINAL=_before_noun,
    ),
    rule(
        "fraction before a noun",
        "die ⟨2/3⟩-Mehrheit",
        "<new_number>{fraction:small_fraction}<before_noun>",
        FRACTION=_fraction,
    ),
)
