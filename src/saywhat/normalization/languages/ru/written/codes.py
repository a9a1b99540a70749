"""Phone numbers, versions and the names of models."""

import re
from itertools import chain

from saywhat.normalization.engine.templates import Condition, Part
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common.written import codes
from saywhat.normalization.languages.ru import TABLES
from saywhat.normalization.languages.ru.context import setting_of
from saywhat.normalization.languages.ru.values import Fixed
from saywhat.normalization.languages.ru.written.parts import PARTS
from saywhat.normalization.values import (
    Code,
    Digits,
    Letters,
    Number,
    Telephone,
    Value,
    Version,
    Word,
    series,
)

_NATIONAL_LENGTH = 11
_SYLLABLE = re.compile("[^АЕИОУ][АЕИОУ][^АЕИОУ]")


def _national(text: str) -> Telephone | None:
    return codes.telephone(text) if len(re.findall(r"\d", text)) == _NATIONAL_LENGTH else None


def _serial(text: str) -> Code:
    """Unlike a phone's, its groups are said digit by digit."""
    return Code(tuple((group,) for group in re.findall(r"\d+", text)), is_serial=True)


def _spaced_code(token: Token, text: str) -> Code | None:
    setting = setting_of(token)
    is_code = setting.lead.follows("secret", 2) and not setting.head.noun.text
    return _serial(text) if is_code and not setting.lead.cases else None


def _command(text: str) -> Value:
    groups = [(Word("звёздочка"), Telephone((one,))) for one in re.findall(r"\d+", text)]
    return series(*chain.from_iterable(groups), Word("решётка"))


def _model(name: str, digits: str) -> Value:
    is_word = name in TABLES.groups["word"] or len(name) > 3 or _SYLLABLE.fullmatch(name)
    return series(Word(name) if is_word else Letters(name), Fixed(Number(digits)))


def _version(token: Token, text: str) -> Version | None:
    """A decimal has a comma, so with a period and no noun it names a release or a clause."""
    setting = setting_of(token)
    lead, head = setting.lead, setting.head
    is_named = (
        lead.is_foreign or lead.is_attached or lead.follows("version", 2) or text.endswith(".0")
    )
    is_measured = head.abbreviation or head.noun.is_a("measure")
    return Version(tuple(text.split("."))) if is_named and not is_measured else None


rule = PARTS.extended(
    gap=Part("[- ]"),
    phone_start=Condition(r"(?<![\p{L}\d+]|\d[-.,:/])"),
    name=Part(r"\p{Lu}{1,5}+"),
    serial=Part(r"[1-9]\d{0,3}"),
    name_end=Condition(r"(?![\p{L}\d]|[-.,]\d|-\p{Lu})"),
    no_thousands=Condition(r"(?!\d{1,3}(?:\.\d{3})+(?![.\d]\d|\d))"),
    hidden=Part(r"[*•]{1,12}(?: [*•]{4}){0,2}"),
).rule

RULES = (
    rule(
        "national phone",
        "⟨8 (800) 555-35-35⟩",
        r"<phone_start>(7|8)[{gap}][\(]#{3,5}[\)]([{gap}]#{1,7}){1,4}<end>",
        TELEPHONE=_national,
    ),
    rule(
        "local phone",
        "⟨555-35-35⟩",
        "<phone_start>[###{gap}]#{1,3}-##-##<name_end>",
        yields=True,
        TELEPHONE=lambda text: Telephone(tuple(re.findall(r"\d+", text))),
    ),
    rule(
        "dialled command",
        "наберите ⟨*100#⟩",
        r"<start>(*#{1,4}){1,4}\#",
        TELEPHONE=_command,
    ),
    rule(
        "end of a card's number",
        "карта ⟨•••• 1234⟩",
        "<start>{hidden}[ ]{digits:up_to_four}<end>",
        DIGIT=lambda digits: Digits(digits) if len(digits) == 4 else None,
    ),
    rule(
        "code in two groups", "код ⟨482 913⟩", "<phone_start>###{gap}###<end>", DIGIT=_spaced_code
    ),
    rule("model", "⟨Т-34⟩", "<start>{name}-{digits:serial}<name_end>", CODE=_model),
    rule("release", "версия ⟨2.0⟩", "<whole_start>#{1,2}.#{1,2}<end>", VERSION=_version),
    *(one.offering(DIGIT=_serial) if "DIGIT" in one.values else one for one in codes.rules(PARTS)),
    rule(
        "dotted number",
        "ГОСТ ⟨12.1.005⟩",
        "<whole_start><no_thousands>#{1,5}(.#{1,5}){2,5}<end>",
        yields=True,
        VERSION=lambda text: Version(tuple(text.split("."))),
    ),
)
GIVEN_RULES = codes.given_rules(PARTS)
