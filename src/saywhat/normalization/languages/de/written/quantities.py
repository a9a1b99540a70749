"""Prices whose currency is a word, and units that follow no number."""

from saywhat.normalization.engine.templates import Condition, Part, Phrase, any_of
from saywhat.normalization.languages.common.written.parts import number, whole_word
from saywhat.normalization.languages.de import GRAMMAR
from saywhat.normalization.languages.de.written.parts import OWN
from saywhat.normalization.values import Measure, Money, Number, Term, Unit

_NAMED = {"Euro": "EUR", "Dollar": "$", "US-Dollar": "USD", "Franken": "CHF"}
_BASES = GRAMMAR["base"] | GRAMMAR["bare unit"]


def _with_cents(number: Number, currency: str) -> Money | None:
    return Money(number, currency) if len(number.decimals) == 2 else None


rule = OWN.extended(
    named=Part(rf"{whole_word(_NAMED)}(?!-)", _NAMED.get),
    price=Phrase("{signed}{figures}", number),
    no_cents=Part(r"[.,] ?[-–—]{1,2}"),
    ends_price=Condition(r"(?! ?\d|\p{L})"),
    bare=Part(rf"{any_of(GRAMMAR['bare unit'])}(?![\p{{L}}\d])"),
    after_an_amount=Condition(r"(?<=(?:\p{Sc}|EUR|CHF|Euro|Cent|\d \p{L}{1,20}+\.?) ?)"),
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
    rule("bare unit", "pro ⟨km²⟩", "<start>{symbol:bare}", MEASURE=lambda symbol: Measure(None, Unit(symbol))),
    rule("rate", "5 €⟨/⟩Monat", "<after_an_amount>/<before_a_base>", MEASURE=lambda: Term.PER),
)
