"""Names that are made of digits and letters: phones, versions and codes."""

import re

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.rules import Rule, Vocabulary
from saywhat.normalization.engine.templates import Condition, Part
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.values import (
    Code,
    Digits,
    NetworkAddress,
    Ordinal,
    Symbols,
    Telephone,
    Version,
)

_RUN = late(r"\d+|\p{L}+")
_BLOCK = r"\d{4}|(?![A-Z]{4})[A-Z\d]{4}"
_BLOCK_NEXT = late(rf" (?:{_BLOCK})\b")
_SHORTEST_PHONE, _LONGEST_PHONE = 7, 15


def telephone(text: str) -> Telephone | None:
    groups = tuple(re.findall(r"\d+", text))
    is_phone = _SHORTEST_PHONE <= sum(map(len, groups)) <= _LONGEST_PHONE
    return Telephone(groups, international=text[0] == "+") if is_phone else None


def _network_address(text: str) -> NetworkAddress | None:
    octets = tuple(text.split("."))
    is_address = all(str(int(octet)) == octet and int(octet) < 256 for octet in octets)
    return NetworkAddress(octets) if is_address and min(map(len, octets[1:])) < 3 else None


def code(text: str) -> Code:
    """A short one is a name, such as `A380`, whose number is said whole."""
    groups = tuple(tuple(_RUN.findall(group)) for group in re.split("[- ]", text))
    numbers = re.findall(r"\d+", text)
    is_serial = len(numbers) > 2 or any(len(one) > 3 or one[0] == "0" for one in numbers)
    return Code(groups, is_serial)


def _start_of_an_account(text: str, token: Token) -> Code:
    """The whole is longer than a rule can see, so this ends in a pause where more follows."""
    found = code(text)
    return Code((*found.groups, ()), is_serial=True) if _BLOCK_NEXT.match(token.after) else found


def rules(parts: Vocabulary) -> tuple[Rule, ...]:
    rule = parts.extended(
        no_year=Condition(r"(?!\((?:1[5-9]|20)\d\d\))"),
        in_an_account=Condition(r"(?<=\b[A-Z]{2}\d\d(?: [A-Z\d]{4}){2,7} )"),
        gap=Part("[-/ ]"),
        block=Part(r"[A-Z\d]{4}"),
        later_block=Part(_BLOCK),
        head=Part(r"\p{Lu}{1,5}+"),
        tail=Part(r"[\p{Lu}\d]{1,24}+"),
    ).rule
    return (
        rule(
            "phone with a prefix",
            "⟨+49 (30) 1234-567⟩",
            r"<unparted>(+#{1,3}{gap}#<no_digit>|+#{1,12}|0#{1,5}|<no_year>\(#{2,5}\))"
            r"([ ]\(#{1,5}\)){0,1}([{gap}]#{2,8}){0,5}[-#]<end>",
            TELEPHONE=telephone,
        ),
        rule(
            "card number",
            "⟨4111 1111 1111 1111⟩",
            "<unparted>####({gap}####){3}<end>",
            DIGIT=lambda text: Telephone(tuple(re.findall(r"\d+", text))),
        ),
        rule(
            "account number",
            "⟨DE89 3704 0044⟩ 0532 0130 00",
            "<start>{capital}{2}##( {block}){2}[ #{1,3}]<end>",
            CODE=_start_of_an_account,
        ),
        rule(
            "rest of an account number",
            "DE89 3704 0044 ⟨0532 0130 00⟩",
            "<in_an_account>{later_block}( {later_block}){0,5}[ #{1,3}]<end>",
            CODE=lambda text: Code(code(text).groups, is_serial=True),
        ),
        rule(
            "network address",
            "⟨192.168.0.1⟩",
            "<unparted>#{1,3}(.#{1,3}){3}<end>",
            ELECTRONIC=_network_address,
        ),
        rule(
            "version",
            "⟨2.10.1⟩",
            "<unparted>#{1,2}(.#{1,2}){2,3}<end>",
            VERSION=lambda text: Version(tuple(text.split("."))),
        ),
        rule(
            "code",
            "⟨AB-1234X⟩",
            "<start>{head}[-]#[{tail}](-{tail}){0,5}<word_end>",
            CODE=code,
        ),
        rule(
            "code that opens with digits",
            "⟨1Z999AA101⟩",
            "<start>#{1,8}{head}##[{tail}](-{tail}){0,5}<word_end>",
            CODE=code,
        ),
        rule(
            "digits in groups",
            "⟨302-1234567-89⟩",
            "<unparted>#{1,12}(-#{1,12}){2,7}<end>",
            yields=True,
            DIGIT=lambda text: Telephone(tuple(text.split("-"))),
        ),
    )


def given_rules(parts: Vocabulary) -> tuple[Rule, ...]:
    """Too loose to look for in text. They parse a token whose kind SSML's `say-as` gives."""
    rule = parts.extended(
        anything=Part(r"(?s:.+)"), dialled=Part(r"\+?[\d ().,/–-]+"), spaced=Part(r"\d[\d ,-]*")
    ).rule
    return (
        rule(
            "given digits",
            "⟨12-34⟩",
            "{spaced}",
            DIGIT=lambda text: Digits(re.sub(r"\D", "", text)),
        ),
        rule("given ordinal", "⟨3⟩", "{digits:up_to_four}[.]", ORDINAL=Ordinal),
        rule("given phone", "⟨4155550142⟩", "{dialled}", TELEPHONE=telephone),
        rule("given characters", "⟨a1?⟩", "{anything}", VERBATIM=Symbols),
    )
