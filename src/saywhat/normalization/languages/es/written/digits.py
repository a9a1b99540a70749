"""Digits that are no quantity: phones, codes and the numbers of documents."""

import re

from saywhat.normalization.engine.rules import Rule
from saywhat.normalization.engine.templates import Condition, Part
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common.written.codes import telephone
from saywhat.normalization.languages.common.written.parts import Usage
from saywhat.normalization.languages.es import GROUPS
from saywhat.normalization.languages.es.context import Context, context_of, is_year
from saywhat.normalization.languages.es.values import Figure
from saywhat.normalization.languages.es.written.parts import PARTS
from saywhat.normalization.values import (
    Code,
    Digits,
    Expansion,
    Number,
    Symbols,
    Telephone,
    Term,
    Value,
    Version,
    series,
)

# Nine digits in Spain, and ten in Mexico, Colombia and the United States.
_NATIONAL = re.compile(
    r"[6-9]\d\d(?: \d{3} \d{3}| \d\d \d\d \d\d)|[89]\d \d{3} \d\d \d\d|9 \d{4} \d{4}"
    r"|(?:1 )?\d{3}[ .]\d{3}[ .-]\d{4}|\d\d \d{4}[ -]\d{4}|\d{3} \d{3} \d\d \d\d|[2-9]\d\d-0\d{3}"
)
_IN_BLOCKS = re.compile(r"\d{4} |\d+ (?!\d{3}\b)")
_RECENT_YEAR = re.compile(r"199\d|20[0-3]\d")
_LONGEST_UNCUED = 6


def _phone(text: str, token: Token) -> Telephone | None:
    context = context_of(token)
    if context.counts_several or text.endswith("000 000"):
        return None
    if context.is_cued("secret") and "." not in text:
        return Telephone(tuple(re.findall(r"\d+", text)))
    is_code = context.is_cued("code word") and _IN_BLOCKS.match(text)
    is_named = is_code or context.mentions("phone word", 8) or context.is_cued("card")
    is_cued = is_named and context.last != "de"
    is_national = _NATIONAL.fullmatch(text) and context.last not in GROUPS["before a quantity"]
    is_years = re.fullmatch(r"(?:19|20)\d\d-\d+", text)
    return telephone(text) if (is_cued or is_national) and not is_years else None


def _code(text: str, token: Token) -> Digits | None:
    return Digits(text) if _is_code(token, context_of(token)) else None


def _is_code(token: Token, context: Context) -> bool:
    digits, is_round = token.text, token.text.endswith("00")
    if context.counts_several or (token.after[:1] == "/" and len(digits) <= _LONGEST_UNCUED):
        return False
    if context.mentions("ending", 2):
        return context.mentions("card") or context.mentions("secret")
    if context.last in GROUPS["before a quantity"] or context.last == "en":
        return len(digits) > _LONGEST_UNCUED + 1 and not is_round
    if context.is_cued("secret") or context.is_cued("phone word"):
        return True
    if context.last == "al" and context.mentions("phone word") and not is_year(token):
        return True
    if len(digits) > _LONGEST_UNCUED:
        return not is_round
    if context.last in ("postal", "cp"):
        return len(digits) == 5
    if len(digits) < 4 or is_round or context.mentions("amount word"):
        return False
    if is_year(token):
        return context.is_cued("code word") and not _RECENT_YEAR.fullmatch(digits)
    is_postal = len(digits) == 5 and token.next_word[:1].isupper() and context.last in ",."
    return is_postal or context.mentions("code word")


def sparing_years(rule: Rule) -> Rule:
    """Half of all numbers are years after a preposition, on which no model need be asked."""
    if not (digits := rule.values.get("DIGIT")):
        return rule

    def unless_a_year(text: str, number: Number, token: Token) -> Value | None:
        is_dated = context_of(token).last in GROUPS["dating"] and is_year(token)
        return None if is_dated else digits(text=text, number=number)

    return rule.offering(DIGIT=unless_a_year)


def _two_groups(first: str, second: str, token: Token) -> Telephone | None:
    context = context_of(token)
    is_range = len(first) == len(second) and first < second
    is_cued = context.is_cued("code word") and not is_range and not context.counts_several
    return Telephone((first, second)) if is_cued or second[0] == "0" else None


def _dotted_code(text: str, token: Token) -> Telephone | None:
    context = context_of(token)
    is_named = context.is_cued("code word") and context.last not in GROUPS["before a quantity"]
    is_quantity = context.counts_several or text.endswith("00")
    return Telephone(tuple(text.split("."))) if is_named and not is_quantity else None


def _keys(text: str, token: Token) -> Symbols | None:
    """`*611`, or a key that is named alone."""
    context = context_of(token)
    is_cued = context.mentions("key word", 8) or context.mentions("phone word", 4)
    return Symbols(text) if is_cued or (len(text) > 2 and text[-1] == "#") else None


def _document(digits: str, check: str) -> Code:
    return Code(((re.sub(r"\D", "", digits),), (check,)), is_serial=True)


def _number_sign(token: Token) -> Value:
    is_said = context_of(token).last in ("número", "nº", "núm")
    return series() if is_said else Term.NUMBER


def _decimal_instead(usage: Usage, whole: str, decimals: str) -> Figure | None:
    return None if usage.region else Figure(whole, decimals)


rule = PARTS.extended(
    grouped=Part(r"\d{1,4}(?:[-. ]\d{2,4}){1,4}"),
    run=Part(r"\d{3,}+"),
    identity=Part(r"\d{7,9}|\d{1,3}\.\d{3}\.\d{3}"),
    hex=Part(r"[\dA-Fa-f]{2,16}"),
    tally=Part(r"(?:[1-9]?\d-){2,3}\d"),
    after_a_space=Condition(r"(?<=\w )"),
    keys=Part(r"\*\d{2,4}(?:\*\d{1,4})?#?|[*#](?! ?[\d*#])"),
    check=Part("[A-Z]"),
    check_digit=Part(r"[\dKk]"),
    before_digit=Condition(r"(?= ?\d|[A-Z]{1,5}-?\d)"),
    three=Part(r"\d{3}"),
    lead=Part(r"[1-9]\d{0,2}"),
    parts=Part(r"\d{1,3}(?:\.\d{1,3}){1,3}", lambda text: Version(tuple(text.split(".")))),
).rule

RULES = (
    rule("phone", "⟨612 345 678⟩", "<unparted>{grouped}<end>", TELEPHONE=_phone),
    rule("code in digits", "pedido ⟨4821⟩", "<number_start>{run}<end>", DIGIT=_code),
    rule(
        "code in two groups",
        "folio ⟨2024-001234⟩",
        "<unparted>{first:run}-{second:run}<end>",
        DIGIT=_two_groups,
    ),
    rule(
        "code with periods",
        "cédula ⟨1.020.345.678⟩",
        "<number_start>#{1,3}(.###){2,3}<end>",
        DIGIT=_dotted_code,
    ),
    rule(
        "tally",
        "un ⟨4-4-2⟩",
        "<unparted>{tally}<end><no_dash_and_digit>",
        CARDINAL=lambda tally: series(*map(Number, tally.split("-"))),
    ),
    rule("keys", "marque ⟨*123#⟩", "<after_a_space>{keys}<word_end>", VERBATIM=_keys),
    rule("hexadecimal", "⟨0x800A⟩", "<start>0x{hex}<word_end>", CODE=Symbols),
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
        "<number_start>{whole:lead},{decimals:three}<end>",
        DECIMAL=_decimal_instead,
    ),
    rule("phone instead", "⟨912 345 678⟩", "<unparted>###( ###){2}<end>", TELEPHONE=telephone),
)
