"""Sums of money: `$14.50`, `€1.2bn`, `20 CHF`, `$5-10 million`."""

from typing import NamedTuple

import regex

from saywhat.normalization import wordlists
from saywhat.normalization.readers import amounts, context, numbers
from saywhat.normalization.readers.amounts import Amount
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token


class Currency(NamedTuple):
    singular: str
    plural: str
    minor_singular: str = ""
    minor_plural: str = ""


class Sum(NamedTuple):
    amount: Amount
    scale: str


def _load(name: str) -> dict[str, Currency]:
    return {
        written: Currency(*names)
        for spellings, *names in wordlists.rows(name)
        for written in spellings.split(", ")
    }


CURRENCIES = _load("currencies.tsv")
_CORPUS_CURRENCIES = CURRENCIES | _load("corpus_currencies.tsv")

SCALE = "(?i:{})".format("|".join(sorted(wordlists.mapping("scales.tsv"), key=len, reverse=True)))
_SUM = (
    rf"(?P<amounts>[\d.,]*\d(?: \d{{3}})*{amounts.VULGAR}?)"
    rf"(?:[ -]?(?P<scales>{SCALE})(?!\p{{L}})|(?P<scales>))"
)
_MONEY = regex.compile(
    rf"(?P<sign>{amounts.SIGN})?"
    r"(?:(?:(?P<before>\p{L}{0,3}\p{Sc})|(?P<before>\p{L}{1,3})\.?) ?)?"
    rf"(?P<sign>[-−])?{_SUM}(?:(?: ?[-–—] ?| to )(?P=before)?{_SUM})?"
    r"(?: ?(?P<after>\p{Sc}|\p{L}+))?"
)


def read(token: Token, style: Style) -> str | None:
    # Accountants put a loss in brackets, and in India a whole sum ends with `/-`.
    match = _MONEY.fullmatch(token.text.removesuffix("/-").rstrip(" ,)").replace("(", "-"))
    if match is None or (currency := _find_currency(match, style)) is None:
        return None
    sums = []
    for written, scale in zip(match.captures("amounts"), match.captures("scales"), strict=True):
        if (amount := amounts.parse(written)) is None:
            return None
        sums.append(Sum(amount, amounts.scale(scale) or ""))
    if not style.corpus and context.is_modifier(token):
        currency = currency._replace(plural=currency.singular, minor_plural=_minor(currency))
    return amounts.say_sign(match["sign"] or "") + _say_sums(sums, currency, style)


def _find_currency(match: regex.Match[str], style: Style) -> Currency | None:
    """A code after the sum wins over the sign before it: `$5 CAD`."""
    table = _CORPUS_CURRENCIES if style.corpus else CURRENCIES
    found = [
        table.get(written) or (table.get(written.upper()) if style.corpus else None)
        for written in (match["before"], match["after"])
        if written
    ]
    return found[-1] if found and all(found) else None


def _minor(currency: Currency) -> str:
    """It is a five cent coin, but a fifty pence piece."""
    return "pence" if currency.minor_plural == "pence" else currency.minor_singular


def _say_sums(sums: list[Sum], currency: Currency, style: Style) -> str:
    *low, high = sums
    spoken = _say_sum(high, currency, style)
    if not low:
        return spoken
    if any(not one.scale and _has_minor(one.amount, currency) for one in sums) and not high.scale:
        return f"{_say_sum(low[0], currency, style)} to {spoken}"
    scale = "" if low[0].scale == high.scale else low[0].scale
    return f"{amounts.say(low[0].amount, style)} {scale}".strip() + f" to {spoken}"


def _has_minor(amount: Amount, currency: Currency) -> bool:
    return bool(currency.minor_singular) and 1 <= len(amount.decimals) <= 2


def _say_sum(total: Sum, currency: Currency, style: Style) -> str:
    amount = total.amount
    if total.scale:
        return f"{amounts.say(amount, style)} {total.scale} {currency.plural}"
    if not _has_minor(amount, currency):
        name = currency.singular if amount.is_one else currency.plural
        return f"{amounts.say(amount, style)} {name}"
    minor = int(amount.decimals.ljust(2, "0"))
    parts = []
    if amount.whole.strip("0") or not minor:
        parts.append(_say_sum(Sum(Amount("", amount.whole or "0"), ""), currency, style))
    if minor:
        name = currency.minor_singular if minor == 1 else currency.minor_plural
        parts.append(f"{numbers.cardinal(minor, style)} {name}")
    return " and ".join(parts)
