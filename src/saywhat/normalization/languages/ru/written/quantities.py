"""Money, measures and rates."""

from dataclasses import replace

from saywhat.normalization.engine.rules import Vocabulary
from saywhat.normalization.engine.templates import Condition, Part, Phrase
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common.written import quantities
from saywhat.normalization.languages.common.written.parts import number, whole_word
from saywhat.normalization.languages.ru import TABLES, declension, numerals
from saywhat.normalization.languages.ru.agreement.kinds import kinds_of
from saywhat.normalization.languages.ru.context import setting_of
from saywhat.normalization.languages.ru.form import CASES
from saywhat.normalization.languages.ru.lexicon import RATES, UNITS
from saywhat.normalization.languages.ru.say.quantities import rate
from saywhat.normalization.languages.ru.written.parts import PARTS, named
from saywhat.normalization.values import Expansion, Measure, Money, Number, Term, Unit, Value

_SHARED = quantities.rules(PARTS)
_MONEY = (*(one for one in TABLES.currencies if one != "р"), "рубль", "рубля", "рублей")
_STANDING_ALONE = [
    *"$€₽",
    *(one for one in UNITS if one.rstrip(".") in TABLES.groups["first word"]),
]
_PRICED = ("кг", "км", "шт.", "кв. м", "кв.м", "м²", "м2", "м³", "м3", "барр.")
_SCALE_WORDS = {
    declension.noun(noun, case, plural): power
    for power, noun in numerals.SCALES.items()
    for case in CASES
    for plural in (False, True)
}
# «Р. 1950» is a year of birth.
_FOREIGN = Part(whole_word(one for one in TABLES.currencies if not "а" <= one[0] <= "я"))

SPELLINGS = (*_STANDING_ALONE, *_PRICED, *TABLES.scales)


def _measure(token: Token, number: Number, unit: Unit) -> Measure | None:
    lead = setting_of(token).lead
    if _is_a_letter(token, unit.symbol):
        return None
    goes_on = token.after[1:2].isdecimal() and lead.word.is_a("labelled")
    if goes_on and unit.symbol in ("с.", "стр.", "ч."):  # The next part of п. 5 ч. 2.
        return None
    is_of_arc = unit.symbol == "″" and token.before.rstrip().endswith("′")
    is_after_minutes = token.last_word.startswith("мин")
    is_timed = unit.symbol == "с." and (lead.cases or is_after_minutes or not number.is_integer)
    return Measure(number, Unit("с") if is_of_arc or is_timed else unit)


def _is_a_letter(token: Token, symbol: str) -> bool:
    """Of a house, a seat or a class at school: 5А."""
    lead, is_tight = setting_of(token).lead, " " not in token.text
    if len(symbol) > 1 or not symbol.isalpha() or not (is_tight or symbol.isupper()):
        return False
    if symbol == "А" and is_tight:
        return not lead.follows("parameter", 1)
    return token.next_word.startswith("класс") or lead.word.is_a("lettered")


def _with_ending(
    token: Token, digits: str, scale: int = 0, symbol: str = "", currency: str = ""
) -> Value | None:
    amount = Number(digits, scale=scale)
    if kinds_of(setting_of(token))[0] != "CARDINAL":
        return None
    if currency:
        return Money(amount, currency)
    return Measure(amount, Unit(symbol)) if symbol else amount


def _range_of_money(currency: str, low: Number, high: Number) -> Money:
    return Money(low, currency, up_to=high)


def _rate(token: Token, per: str) -> Expansion:
    return Expansion(rate(per, of_money=token.before.rstrip().endswith(_MONEY)))


def _after_a_word(unit: str = "", scale: int = 0) -> Expansion:
    """A number in words, such as пять тысяч or несколько, leaves it in the genitive plural."""
    nouns = filter(None, (numerals.SCALES.get(scale), UNITS.get(unit)))
    return Expansion(" ".join(declension.noun(noun, "gen", plural=True) for noun in nouns))


rule = PARTS.extended(
    scale_word=Part(whole_word(_SCALE_WORDS), _SCALE_WORDS.get),
    foreign=_FOREIGN,
    bare=Phrase("{figures}", number),
    per=Part(whole_word({*RATES, *TABLES.units})),
    of_a_quantity=Condition(r"(?<=\d[^/,;\n]{0,16}[\p{L}\p{Sc}.%²³] ?|\b(?:руб\.?|км|м|чел\.))"),
    long_unit=Part(whole_word(_STANDING_ALONE)),
    priced=Part(whole_word(_PRICED)),
    after_for=Condition(r"(?<=\bза )"),
    before_a_power_of_ten=Condition(r"(?=10+ )"),
    counted_in_words=Condition(
        r"(?<=\b(?:тысяч|миллион|миллиард|нескольк|сот[ен]|десят|пять|шесть)\p{L}{0,3} )"
    ),
).rule

RULES = (
    named(_SHARED, "amount first"),
    named(quantities.rules(PARTS.extended(Vocabulary(currency=_FOREIGN))), "currency first"),
    rule(
        "currency and a scale in words",
        "⟨$5 миллионов⟩",
        "<start>{currency:foreign}[ ]{number:unsigned} {scale:scale_word}<word_end>",
        MONEY=lambda number, scale, currency: Money(replace(number, scale=scale), currency),
    ),
    rule(
        "currency before a range",
        "⟨$10–20 млн⟩",
        "<start>{currency:foreign}[ ]{low:bare}[ ]{dash}[ ]{high:unsigned}",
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
        MEASURE=lambda unit: Expansion(declension.noun(UNITS[unit], "acc")),
    ),
    rule(
        "unit after a word",
        "пять тысяч ⟨км⟩",
        "<counted_in_words>({scale}[ {unit:long_unit}]|{unit:long_unit})",
        MEASURE=_after_a_word,
    ),
)
