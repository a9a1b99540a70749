"""Sums of money."""

from dataclasses import replace

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.templates import Condition, Part, Phrase
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common.written.shapes import plain_sign
from saywhat.normalization.languages.en import GRAMMAR
from saywhat.normalization.languages.en.usage import Usage
from saywhat.normalization.languages.en.written import context
from saywhat.normalization.languages.en.written.parts import PARTS, number
from saywhat.normalization.values import Money, Number, Series

# Accountants put a loss in brackets. After `was`, brackets hold no aside.
_STATED_LOSS = late(r"(?r)\b(?:was|were|is|of|totall?ed) \($")


def money(
    token: Token,
    usage: Usage,
    amount: Number,
    before: str = "",
    after: str = "",
    sign: str = "",
    scale: int = 0,
    up_to: Number | None = None,
    top_scale: int = 0,
) -> Money | None:
    """A code after the sum wins over the sign before it: `$5 CAD`."""
    currencies = [usage.currency(written) for written in (before, after) if written]
    if not all(currencies) or not (currency := currencies[-1]):
        return None
    if len(currencies) == 1 and not _is_a_sum(token, currency, amount, scale or top_scale):
        return None
    if _STATED_LOSS.search(token.before) and token.after[:1] == ")":
        sign = "-"
    low = replace(amount, sign=sign, scale=scale) if sign or scale else amount
    high = up_to and replace(up_to, scale=top_scale)
    return Money(low, currency, high, context.is_attributive(token))


def _is_a_sum(token: Token, currency: str, amount: Number, scale: int) -> bool:
    """`CAD1` is a gene and `TOP 10` a list, so some codes need an amount that looks like money."""
    if (
        not (currency.isalpha() and currency.isupper())
        or currency in GRAMMAR["well-known currency"]
    ):
        return True
    is_like_money = bool(scale) or len(amount.decimals) == 2 or "," in token.text
    if currency in GRAMMAR["currency or word"]:
        return is_like_money
    return is_like_money or " " in token.text or len(amount.whole) > 2 or token.text[0].isdecimal()


def old_coins(*amounts: tuple[Number | None, str]) -> Series:
    return Series(tuple(Money(amount, coin) for amount, coin in amounts if amount))


def _old_sum(
    pounds: Number | None = None, shillings: Number | None = None, pence: Number | None = None
) -> Series:
    return old_coins((pounds, "£"), (shillings, "s."), (pence, "d."))


MONEY = PARTS.extended(
    amount=Phrase("({decimal_comma}|{numeral}[{fraction:vulgar}])", number),
    symbol=Part(r"\p{Sc}"),
    currency=Part(r"(?:[A-Z]{1,3}(?=[$¥]))?\p{Sc}|[A-Z]{3}|Rs\.?|Rp", lambda one: one.rstrip(".")),
    minus=Part("[-−]", plain_sign),
)
rule = MONEY.extended(
    code=Part("[A-Z]{3}"),
    code_after=Part("[A-Z]{3}|zł"),
    rupees=Part(r"₹|Rs\.?|INR", lambda one: one.rstrip(".")),
    pence=Part("p"),
    pennies=Phrase("{whole:small}[.{decimals:digit}]", number),
    coins=Phrase("({whole:small}[( |-){fraction:small_fraction}|{fraction:vulgar}])", number),
    digit=Part(r"\d"),
    loss=Part(r"\(", lambda _: "-"),
    to_scale=Phrase("[( |-)<scale_apart>]"),
    scaled=Phrase("{to_scale}{scale}<word_end>"),
    top_scaled=Phrase("{to_scale}{top_scale:scale}<word_end>"),
    top=Phrase("[{=before}]{up_to:amount}"),
    sum_after_sign=Phrase(
        "{signed}<no_letter>{before:currency}[ ][{sign:minus}]{amount}"
        "[{scaled}[{dash}{top}{top_scaled}]"
        "|( to | {dash} ){top}{top_scaled}"
        "|({dash}[{=before}]| {dash} {=before}){up_to:amount}<no_sum_or_share>[{top_scaled}]]"
    ),
    no_letter=Condition(r"(?<!\p{L})"),
    scale_apart=Condition(r"(?=\p{L}\p{L}|[MBK]\b(?! \p{Lu}|[&-]))"),
    no_sum_or_share=Condition(r"(?!\d|%| ?=)"),
    no_sum_next=Condition(r"(?! ?\d)"),
    dollars_to_come=Condition(r"(?=\$\S{1,60}+(?: \w+)? dollar)"),
    code_to_come=Condition(r"(?=\S{2,60}+(?: \w+)? [A-Z]{3}\b)"),
).rule

RULES = (
    rule(
        "sum with sign and code",
        "⟨$5 CAD⟩",
        "<code_to_come>{sum_after_sign} {after:code}<boundary>",
        MONEY=money,
    ),
    rule(
        "dollars said twice",
        "⟨$5 billion dollars⟩",
        "<dollars_to_come>{sum_after_sign} dollar[s]<boundary>",
        MONEY=money,
    ),
    rule(
        "whole rupees",
        "⟨Rs. 500/-⟩ only",
        "<no_letter>{before:rupees}[ ]{amount:number}/-<no_digit>",
        MONEY=money,
    ),
    rule("sum after its sign", "cost ⟨$2.7 billion⟩.", "{sum_after_sign}", MONEY=money),
    rule(
        "sum before its sign",
        "cost ⟨20 CHF⟩",
        "{signed}{amount}({dash}{up_to:amount}[{top_scaled}]|[{scaled}])[ ]"
        "({after:symbol}<no_sum_next>|{after:code_after}<boundary>)",
        MONEY=money,
    ),
    rule(
        "loss in brackets",
        "a loss of ⟨$(500)⟩",
        r"{before:symbol}{sign:loss}{amount}\)",
        MONEY=money,
    ),
    rule(
        "pounds, shillings and pence",
        "cost ⟨£3 12s. 6d.⟩",
        "((£{pounds:number}|{pounds:number}l[.])[,] {shillings:coins}s[[.][,] {pence:coins}d]"
        "|{shillings:coins}s[.][,] {pence:coins}d)<word_end>[.]",
        MONEY=_old_sum,
    ),
    rule("pence", "⟨50p⟩ each", "{amount:pennies}{after:pence}<end>", MONEY=money),
)
