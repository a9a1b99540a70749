"""Money and measures, as Spanish writes them beyond the shared rules."""

from dataclasses import replace

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.templates import Condition, Part, Phrase, any_of
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common.written.parts import Usage, whole_word
from saywhat.normalization.languages.es import GROUPS, LISTS, RATES, TABLES
from saywhat.normalization.languages.es.context import context_of
from saywhat.normalization.languages.es.values import Figure
from saywhat.normalization.languages.es.written.parts import FINEST_PART, PARTS
from saywhat.normalization.values import (
    Expansion,
    Fraction,
    Letters,
    Measure,
    Money,
    Number,
    Term,
    Unit,
    Value,
    series,
)

_NAMED = {
    name: written
    for written, names in reversed(TABLES.currencies.items())
    for name in names[:2]
    if " " not in name
} | {"dólar": "USD", "dólares": "USD", "dolares": "USD"}
_LOCAL = {
    (written, region): currency
    for written, (region, currency) in LISTS.by_spelling("local_currencies.tsv")
}
_LETTER_SCALES = {"k": 3, "K": 3, "M": 6, "MM": 6}
_PLAIN_UNITS = ("km", "kg", "kWh", "MWh")
_IN_QUOTES = late(r'(?r)(?<!\d)["“](?=\S)[^"”]*$')
_DIRECTIONS = {"N": Term.NORTH, "S": Term.SOUTH, "E": Term.EAST, "O": Term.WEST, "W": Term.WEST}


def _money(number: Number, currency: str, named: str = "", power: int = 0) -> Money:
    """A currency that follows the amount tells which `$` is meant."""
    return Money(replace(number, scale=power or number.scale), named or currency)


def _local_money(usage: Usage, number: Number, local: str, text: str) -> Value | None:
    """`Q1` is a quarter, even in Guatemala."""
    currency = _LOCAL.get((local, usage.region))
    if not currency and local.startswith("Bs"):  # Of two countries, so it is only spelled.
        return series(number, Letters("Bs"))
    return Money(number, currency) if currency and len(text) > 2 else None


def _scaled(number: Number, power: int, token: Token) -> Number | None:
    """`5M de usuarios` and `10k`, but not `4K`, `el 8M` or `corrió los 10k`."""
    context = context_of(token)
    if context.last in ("el", "del", "un", "los") or token.text.upper() in ("2K", "4K", "8K"):
        return None
    is_counting = token.next_word == "de" or context.counts_several
    is_kelvin = token.text.endswith(" K")
    is_scaled = token.text[-1] == "k" or (is_counting and not is_kelvin)
    return replace(number, scale=power) if is_scaled else None


def _three_decimals(usage: Usage, whole: str, decimals: str) -> Number | None:
    """Where no region is known, and a thousand or more is unlikely."""
    return None if usage.region or decimals.endswith("00") else Figure(whole, decimals)


def _part_of_a_unit(fraction: Fraction, symbol: str, whole: str = "") -> Value | None:
    """With a large denominator it is a choice: `24/48 h`."""
    low, high, unit = fraction.numerator, fraction.denominator, Unit(symbol)
    if not 0 < int(low) < int(high):
        return None
    if int(high) > FINEST_PART and not whole:
        return series(Number(low), Expansion("o"), Measure(Number(high), unit))
    return Measure(Number(whole, fraction=fraction), unit)


def _inches(number: Number, token: Token) -> Measure | None:
    is_size = len(number.whole) <= 2 and context_of(token).mentions("sized in inches")
    return Measure(number, Unit("″")) if is_size and not _IN_QUOTES.search(token.before) else None


def _rate(per: str, token: Token) -> Measure | None:
    """With no number near, the slash may part two choices: `día/mes/año`."""
    is_counted = any(map(str.isdecimal, token.before[-24:]))
    return Measure(None, Unit(per=(Unit(per),))) if is_counted else None


def _bare_unit(alone: str, token: Token) -> Expansion:
    one, several, *_ = TABLES.units[alone]
    is_one = token.last_word in GROUPS["masculine singular"] or token.last_word in ("por", "cada")
    return Expansion(one if is_one else several)


def _bearing(degrees: str, minutes: str, seconds: Number | None = None, toward: str = "") -> Value:
    counts = {"°": Number(degrees), "min": Number(minutes), "s": seconds}
    measures = (Measure(count, Unit(symbol)) for symbol, count in counts.items() if count)
    return series(*measures, _DIRECTIONS.get(toward))


rule = PARTS.extended(
    named=Part(whole_word(_NAMED), _NAMED.get),
    power=Part(whole_word(_LETTER_SCALES), _LETTER_SCALES.get),
    no_amount=Condition(r"(?! ?\d)"),
    not_numbered=Condition(r"(?!\.? ?\d)"),
    digit=Part("[1-6]"),
    no_rate=Condition(r"(?!\p{L}|\.? ?(?:/|por ))"),
    before_a_power=Condition(r"(?= ?[x×·] ?10[\^⁻⁰¹²³⁴-⁹])"),
    after_a_milestone=Condition(r"(?<=(?:kilométrico|kilómetro|\b[Kk]m\.?|\bPK) )"),
    local=Part(any_of({written for written, _ in _LOCAL})),
    local_after=Part(r"[Bb]s(?!\p{L})", str.title),
    three=Part(r"\d{3}"),
    precise=Phrase("{whole:up_to_three},{decimals:three}", _three_decimals),
    per=Part(whole_word([*RATES, *TABLES.units])),
    after_a_noun=Condition(r"(?<=(?:[\p{L}\d²³\p{Sc}]|hab\.) ?)"),
    alone=Part(whole_word(one for one in TABLES.units if one[-1] in "²³23" or one in _PLAIN_UNITS)),
    ring=Part("[º°]"),
    prime=Part("['′´]"),
    double_prime=Part("''|[\"″”]"),
    toward=Part(r"[NSEOW](?!\p{L})"),
).rule

RULES = (
    rule(
        "currency on both sides",
        "⟨$500 MXN⟩",
        "<start>{currency}[ ]{number:unsigned}[[ ]{power}] [de ]"
        "({named}|{named:currency}<no_amount>)",
        MONEY=_money,
    ),
    rule(
        "currency and a scale",
        "⟨$5M⟩",
        "<start>{currency}[ ]{number:unsigned}[ ]{power}",
        MONEY=_money,
    ),
    rule("scale and a currency", "⟨5 M€⟩", "{number}[ ]{power}[ ]{currency}", MONEY=_money),
    rule(
        "millions of a currency",
        "⟨5 millones de €⟩",
        "{number} de {currency}<no_amount>",
        MONEY=lambda number, currency: Money(number, currency) if number.scale else None,
    ),
    rule(
        "range of prices",
        "⟨$10-15⟩",
        "<start>{currency}{number:unsigned}{dash}[{=currency}]{high:unsigned}",
        MONEY=lambda number, currency, high: Money(number, currency, high),
    ),
    rule(
        "local currency",
        "⟨Bs. 150⟩",
        "<start>({local}[ ]{number:unsigned}<end>|{number:unsigned}[ ]{local:local_after})",
        MONEY=_local_money,
    ),
    rule(
        "scale in short",
        "⟨5M⟩ de usuarios",
        "<start>{number}[ ]{power}<word_end>",
        CARDINAL=_scaled,
    ),
    rule(
        "number to three places",
        "⟨6,022⟩ × 10²³",
        "({number:precise}<before_a_power>|<after_a_milestone>{number:precise}<end>)",
        DECIMAL=lambda number: number,
    ),
    rule(
        "price to three places",
        "⟨1,659 €⟩",
        "{amount:precise}[ ]€",
        MONEY=lambda amount: Money(amount, "€"),
    ),
    rule(
        "share to three places",
        "⟨3,125 %⟩",
        "{number:precise}[ ]%",
        MEASURE=lambda number: Measure(number, Unit("%")),
    ),
    rule(
        "fraction of a unit",
        "⟨1/2 kg⟩",
        "<number_start>[{whole:small} ]{fraction:small_fraction}[ ]{symbol}",
        MEASURE=_part_of_a_unit,
    ),
    rule("inches", 'pantalla de ⟨6,1"⟩', "{number}{double_prime}<word_end>", MEASURE=_inches),
    rule(
        "rooms",
        "piso de ⟨3 hab.⟩",
        "<number_start>{count:digit}[ ]hab[.]<no_rate>",
        MEASURE=lambda count: Measure(Number(count), Unit("habit.")),
    ),
    rule("rate", "5 euros⟨/mes⟩", "<after_a_noun>/[ ]{per}", MEASURE=_rate),
    rule(
        "unit alone",
        "millones de ⟨km²⟩",
        "<start>{alone}<word_end><not_numbered>",
        MEASURE=_bare_unit,
    ),
    rule(
        "bearing",
        "⟨40°25′08″N⟩",
        "<number_start>{degrees:up_to_three}[ ]{ring}[ ]{minutes:small}{prime}"
        "[[ ]{seconds:unsigned}{double_prime}][[ ]{toward}]",
        MEASURE=_bearing,
    ),
)
