"""Money and measures."""

from dataclasses import replace

from saywhat.normalization.engine.rules import Rule, Vocabulary
from saywhat.normalization.engine.templates import Phrase
from saywhat.normalization.values import Measure, Money, Number, Unit, Value, series


def _unit(symbol: str, per: str = "") -> Unit:
    return Unit(symbol, per=(Unit(per),) if per else ())


def _money(number: Number, currency: str, sign: str = "", per: str = "") -> Value:
    money = Money(replace(number, sign=sign or number.sign), currency)
    return series(money, Measure(None, _unit("", per))) if per else money


def rules(parts: Vocabulary) -> tuple[Rule, ...]:
    rule = parts.extended(
        rate=Phrase("[/{per:symbol}]"),
        unit=Phrase("{symbol}{rate}", _unit),
        # A dash stands for no cents: 20,– €.
        round=Phrase("[(,|.){dash}{1,2}]"),
    ).rule
    return (
        rule(
            "amount first",
            "⟨12,50 €⟩",
            "{number}{round}( {currency}<no_digit>|{currency}){rate}",
            MONEY=_money,
        ),
        rule(
            "currency first",
            "⟨€ 12,50⟩",
            "<start>{signed}{currency}[ ]{number:unsigned}{round}{rate}",
            MONEY=_money,
        ),
        rule("measure", "⟨5,5 km⟩", "{number}[ ]{unit}", MEASURE=Measure),
    )
