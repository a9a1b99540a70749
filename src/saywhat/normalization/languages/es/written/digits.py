"""Digits that are no quantity: phones, codes and the numbers of documents."""

import re

from saywhat.normalization.engine.templates import Condition, Part
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common.written.codes import telephone
from saywhat.normalization.languages.common.written.parts import Usage
from saywhat.normalization.languages.es import GROUPS
from saywhat.normalization.languages.es.context import context_of, is_year
from saywhat.normalization.languages.es.values import Figure
from saywhat.normalization.languages.es.written.parts import PARTS
from saywhat.normalization.values import (
    Code,
    Digits,
    Expansion,
    Telephone,
    Term,
    Value,
    Version,
    series,
)

# Nine digits in Spain, and ten in Mexico, Colombia and the United States.
_NATIONAL = re.compile(
    r"[6-9]\d\d(?: \d{3} \d{3}| \d\d \d\d \d\d)|[89]\d \d{3} \d\d \d\d|9 \d{4} \d{4}"
    r"|(?:1 )?\d{3}[ .]\d{3}[ .-]\d{4}|\d\d \d{4}[ -]\d{4}|\d{3} \d{3} \d\d \d\d|[2-9]\d\d-[01]\d{3}"
)
_SHORTEST_UNCUED = 5


def _phone(text: str, token: Token) -> Telephone | None:
    context = context_of(token)
    if context.counts_several or text.endswith("000 000"):
        return None
    is_cued = not GROUPS["phone word"].isdisjoint(context.words[:6]) and context.last != "de"
    is_national = _NATIONAL.fullmatch(text) and context.last not in GROUPS["before a quantity"]
    is_years = re.fullmatch(r"(?:19|20)\d\d-\d+", text)
    return telephone(text) if (is_cued or is_national) and not is_years else None


def _code(text: str, token: Token) -> Digits | None:
    context = context_of(token)
    is_cued = context.is_cued("code word") or context.is_cued("phone word")
    if context.counts_several or token.after[:1] == "/":
        return None
    if context.last in GROUPS["before a quantity"]:
        return Digits(text) if len(text) > 8 and not text.endswith("000") else None
    if is_cued and len(text) > 3:
        is_dated = is_year(token) and text[:3] in ("199", "200", "201", "202", "203")
        return None if is_dated and not context.is_cued("ending") else Digits(text)
    return Digits(text) if len(text) >= _SHORTEST_UNCUED and not text.endswith("00") else None


def _document(digits: str, check: str) -> Code:
    return Code(((re.sub(r"\D", "", digits),), (check,)), is_serial=True)


def _number_sign(token: Token) -> Value:
    is_said = context_of(token).last in ("número", "nº", "núm")
    return series() if is_said else Term.NUMBER


def _decimal_instead(usage: Usage, whole: str, mark: str, decimals: str) -> Figure | None:
    return None if usage.region else Figure(whole, decimals, mark=mark)


rule = PARTS.extended(
    grouped=Part(r"\d{1,4}(?:[-. ]\d{2,4}){1,4}"),
    unparted=Condition(r"(?<![\p{L}\d]|\d[-.,:/ ])"),
    run=Part(r"\d{3,}+"),
    identity=Part(r"\d{7,8}|\d\d?\.\d{3}\.\d{3}"),
    check=Part("[A-Z]"),
    check_digit=Part(r"[\dKk]"),
    before_digit=Condition(r"(?= ?\d|[A-Z]{1,5}-?\d)"),
    mark=Part("[.,]"),
    three=Part(r"\d{3}"),
    lead=Part(r"[1-9]\d{0,2}"),
    parts=Part(r"\d{1,3}(?:\.\d{1,3}){1,3}", lambda text: Version(tuple(text.split(".")))),
).rule

RULES = (
    rule("phone", "⟨612 345 678⟩", "<unparted>{grouped}<end>", TELEPHONE=_phone),
    rule("code in digits", "pedido ⟨4821⟩", "<number_start>{run}<end>", DIGIT=_code),
    rule(
        "identity card",
        "⟨12.345.678-Z⟩",
        "<number_start>{digits:identity}([-]{check}|-{check:check_digit})<word_end>",
        CODE=_document,
    ),
    rule("number sign", "⟨#⟩35", r"<start>\#<before_digit>", VERBATIM=_number_sign),
    rule(
        "announced version",
        "⟨v2.1⟩",
        "<start>v{parts}<end>",
        VERSION=lambda parts: series(Expansion("versión"), parts),
    ),
)
LATER_RULES = (
    rule(
        "three decimals",
        "⟨3,141⟩",
        "<number_start>{whole:lead}{mark}{decimals:three}<end>",
        DECIMAL=_decimal_instead,
    ),
    rule("phone instead", "⟨912 345 678⟩", "<unparted>###( ###){2}<end>", TELEPHONE=telephone),
)
