"""Prices whose currency is a word, and units that follow no number."""

from saywhat.normalization.engine.templates import Condition, Part, Phrase, any_of
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common.written.numbers import proper
from saywhat.normalization.languages.common.written.parts import Usage, number, whole_word
from saywhat.normalization.languages.de import GRAMMAR, nouns, phrases
from saywhat.normalization.languages.de.phrases import JOINT, WEEKDAY
from saywhat.normalization.languages.de.written.parts import OWN
from saywhat.normalization.values import Fraction, Measure, Money, Number, Term, Unit

_NAMED = {"Euro": "EUR", "euro": "EUR", "EURO": "EUR", "Dollar": "$", "Franken": "CHF"}
_BASES = GRAMMAR["base"] | GRAMMAR["bare unit"]


def _with_cents(number: Number, currency: str) -> Money | None:
    return Money(number, currency) if len(number.decimals) == 2 else None


def _francs(number: Number, usage: Usage, text: str) -> Money | None:
    """Outside Switzerland, `Fr. 12.30` is more likely a time on Friday."""
    is_price = "." in usage.decimal_mark or "'" in text or text[-1] in "-–" or number.scale
    is_day = len(number.decimals) == 1 and not number.scale  # `Fr. 12.3.`
    return Money(number, "CHF") if is_price and not is_day else None


def _inches(number: Number, token: Token) -> Measure | None:
    is_quoted = (token.before.count('"') + token.before.count("„") - token.before.count("“")) % 2
    noun = nouns.groups(phrases.next_word(token.after.lstrip("-")))
    return Measure(number, Unit("Zoll")) if "inched" in noun and not is_quoted else None


def _portion(fraction: Fraction, symbol: str, whole: str = "") -> Measure | None:
    number = proper(fraction, whole)
    return Measure(number, Unit(symbol)) if number else None


rule = OWN.extended(
    named=Part(rf"{whole_word(_NAMED)}(?!-)", _NAMED.get),
    price=Phrase("{signed}{figures}", number),
    no_cents=Part(r"[.,] ?[-–—]{1,2}"),
    after_a_price=Condition(r"(?<=\d ?(?:\p{Sc}|EUR|CHF|Euro|Cent|ct) ?)"),
    before_a_noun=Condition(r"(?= ?\p{Lu}\p{Ll})"),
    ends_price=Condition(r"(?<! -| --| –)(?! ?\d|[\p{L}-])"),
    no_number_next=Condition(r"(?! ?\d)"),
    no_weekday_before=Condition(rf"(?<!{WEEKDAY}\.?{JOINT})"),
    no_time_next=Condition(r"(?![.:]?\d| ?[-–] ?\d| Uhr)"),
    after_a_count=Condition(r"(?<=\d ?)(?!St\. \p{Lu})"),
    bare=Part(rf"{any_of(GRAMMAR['bare unit'])}(?![\p{{L}}\d])"),
    after_an_amount=Condition(r"(?<=(?:\p{Sc}|\d \p{L}{1,20}\.?) ?)"),
    before_a_base=Condition(rf"(?= ?(?:{whole_word(_BASES)}|100\b))"),
).rule

RULES = (
    rule(
        "price with cents",
        "⟨12,50 Euro⟩",
        "{number:price}[ ]{currency:named}",
        MONEY=_with_cents,
    ),
    rule(
        "price without cents",
        "⟨20,– Euro⟩",
        "{number:price}{no_cents}[ ]({currency:named}|{currency})",
        MONEY=lambda number, currency: Money(number, currency),
    ),
    rule(
        "bare price",
        "nur ⟨20,–⟩ pro Tag",
        "{number:price}{no_cents}<ends_price>",
        CARDINAL=lambda number: number,
    ),
    rule(
        "francs after",
        "⟨12.50 Fr.⟩",
        "{number}[{no_cents}][ ]Fr.<no_number_next>",
        MONEY=lambda number: Money(number, "CHF"),
    ),
    rule(
        "francs before",
        "⟨Fr. 1'250.50⟩",
        "<start><no_weekday_before>Fr.[ ]{number:unsigned}[{no_cents}]<no_time_next>",
        MONEY=_francs,
    ),
    rule(
        "fraction of a unit",
        "⟨1/4 l⟩",
        "<new_number>[{whole:small} ]{fraction:small_fraction}[ ]{symbol}",
        MEASURE=_portion,
    ),
    rule("inches", 'ein ⟨6,1"⟩ Display', '{number}"', MEASURE=_inches),
    rule(
        "pieces", "5 ⟨St.⟩ à 3 €", "<after_a_count>St.", MEASURE=lambda: Measure(None, Unit("Stk."))
    ),
    rule(
        "bare unit",
        "pro ⟨km²⟩",
        "<start>{symbol:bare}",
        MEASURE=lambda symbol: Measure(None, Unit(symbol)),
    ),
    rule(
        "price of each", "5 €⟨/⟩Anruf", "<after_a_price>/<before_a_noun>", MEASURE=lambda: Term.PER
    ),
    rule("rate", "5 €⟨/⟩Monat", "<after_an_amount>/<before_a_base>", MEASURE=lambda: Term.PER),
)
