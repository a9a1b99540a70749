"""Money, measures and rates."""

from dataclasses import replace

from saywhat.normalization.engine.templates import Condition, Part, Phrase
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common.written import quantities
from saywhat.normalization.languages.common.written.parts import number, whole_word
from saywhat.normalization.languages.ru import TABLES, declension, numerals
from saywhat.normalization.languages.ru.agreement import counts, kinds
from saywhat.normalization.languages.ru.context import setting_of
from saywhat.normalization.languages.ru.lexicon import RATES
from saywhat.normalization.languages.ru.say.quantities import rate
from saywhat.normalization.languages.ru.written.parts import PARTS, named
from saywhat.normalization.values import Expansion, Measure, Money, Number, Term, Unit, Value

_SHARED = quantities.rules(PARTS)
_POWERS = {noun[:5] + noun[5:7] * (power > 3): power for power, noun in numerals.SCALES.items()}
_NOUNS = {written: cells[0] for written, cells in (TABLES.units | TABLES.currencies).items()}
_MONEY = tuple(one for one in TABLES.currencies if len(one) > 1 or not one.isalpha())
_STANDING_ALONE = [
    *"$€₽",
    *(one for one in _NOUNS if one.rstrip(".") in TABLES.groups["first word"]),
]
_PRICED = ("кг", "км", "шт.", "кв. м", "кв.м", "м²", "м2", "м³", "м3", "барр.")
SPELLINGS = (*_STANDING_ALONE, *_PRICED, *TABLES.scales)
"""Of the words that a rule here may start with."""
_LETTERS_OF_A_HOUSE = ("А", "В", "г", "с", "л", "м", "т")


def _measure(token: Token, number: Number, unit: Unit) -> Measure | None:
    setting = setting_of(token)
    is_tight = " " not in token.text
    if unit.symbol in _LETTERS_OF_A_HOUSE and (is_tight or unit.symbol.isupper()):
        is_class = token.next_word.startswith("класс")
        is_flat = unit.symbol == "А" and is_tight and not setting.lead.follows("parameter", 1)
        if is_class or is_flat or setting.lead.word.text in ("дом", "д.", "корпус", "место", "ряд"):
            return None
    if (
        unit.symbol in ("с.", "стр.", "ч.")
        and token.after[1:2].isdecimal()
        and setting.lead.word.is_a("labelled")
    ):
        return None  # The next part of a reference: п. 5 ч. 2.
    if unit.symbol == "″" and "′" in token.before[-2:]:
        return Measure(number, Unit("с"))
    if unit.symbol == "с." and (setting.lead.cases or not number.is_integer):
        return Measure(number, Unit("с"))
    return Measure(number, unit)


def _with_ending(
    token: Token, digits: str, scale: int = 0, symbol: str = "", currency: str = ""
) -> Value | None:
    if kinds.kinds_of(setting_of(token))[0] != kinds.CARDINAL or not counts.with_ending(
        setting_of(token)
    ):
        return None
    amount = Number(digits, scale=scale)
    return (
        Money(amount, currency) if currency else Measure(amount, Unit(symbol)) if symbol else amount
    )


def _range_of_money(currency: str, low: Number, high: Number) -> Money:
    return Money(low, currency, up_to=high)


def _rate(token: Token, per: str) -> Expansion:
    before = token.before.rstrip()
    is_money = before.endswith((*_MONEY, "рубль", "рубля", "рублей"))
    return Expansion(rate(per, of_money=is_money))


def _after_a_word(unit: str = "", scale: int = 0) -> Expansion:
    """A number in words, such as пять тысяч or несколько, leaves it in the genitive plural."""
    nouns = filter(None, (numerals.SCALES.get(scale), _NOUNS.get(unit)))
    return Expansion(" ".join(declension.noun(noun, "gen", plural=True) for noun in nouns))


rule = PARTS.extended(
    scale_word=Part(
        "(?:тысяч(?:а|и|е|у|ей|ам|ами|ах)?|(?:миллион|миллиард|триллион)(?:а|у|е|ом|ов|ам|ами|ах)?)",
        lambda word: next(power for start, power in _POWERS.items() if word.startswith(start)),
    ),
    bare=Phrase("{figures}", number),
    per=Part(whole_word({*RATES, *TABLES.units})),
    of_a_quantity=Condition(r"(?<=\d[^/,;\n]{0,16}[\p{L}\p{Sc}.%²³] ?|\b(?:руб\.?|км|м|чел\.))"),
    long_unit=Part(whole_word(_STANDING_ALONE)),
    priced=Part(whole_word(_PRICED)),
    after_for=Condition(r"(?<=\bза )"),
    before_a_power_of_ten=Condition(r"(?=10+ )"),
    counted_in_words=Condition(
        r"(?<=\b(?:тысяч|миллион|миллиард|нескольк|сот[ен]|десятк|пять|шесть|десять|сто)\p{L}{0,3} )"
    ),
).rule

RULES = (
    named(_SHARED, "amount first"),
    named(_SHARED, "currency first"),
    rule(
        "currency and a scale in words",
        "⟨$5 миллионов⟩",
        "<start>{currency}[ ]{number:unsigned} {scale:scale_word}<word_end>",
        MONEY=lambda number, scale, currency: Money(replace(number, scale=scale), currency),
    ),
    rule(
        "currency before a range",
        "⟨$10–20 млн⟩",
        "<start>{currency}[ ]{low:bare}[ ]{dash}[ ]{high:unsigned}",
        MONEY=_range_of_money,
    ),
    rule(
        "part of a unit",
        "⟨1/2 ч. л.⟩",
        "<whole_start>{fraction:small_fraction} {symbol}",
        MEASURE=lambda fraction, symbol: Measure(Number(fraction=fraction), Unit(symbol)),
    ),
    replace(named(_SHARED, "measure"), yields=True).offering(MEASURE=_measure),
    rule(
        "quantity with an ending",
        "до ⟨5-ти кг⟩",
        "<whole_start>{digits:up_to_four}{ending} ({scale}[ {currency}]|{currency}|{symbol})",
        yields=True,
        MEASURE=_with_ending,
    ),
    rule("rate", "500 рублей⟨/месяц⟩", "<of_a_quantity>/[ ]{per}", MEASURE=_rate),
    rule(
        "rate for a quantity",
        "7 л⟨/⟩100 км",
        "<of_a_quantity>/<before_a_power_of_ten>",
        MEASURE=lambda: Term.BY,
    ),
    rule(
        "unit of a price",
        "за ⟨кв. м⟩",
        "<after_for>{unit:priced}",
        MEASURE=lambda unit: Expansion(declension.noun(_NOUNS[unit], "acc")),
    ),
    rule(
        "unit after a word",
        "пять тысяч ⟨км⟩",
        "<counted_in_words>({scale}[ {unit:long_unit}]|{unit:long_unit})",
        MEASURE=_after_a_word,
    ),
)
