"""Digits and letters that name something: phones, cards, versions, IP addresses, codes."""

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.templates import Condition, Part, Phrase
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.en.usage import Usage
from saywhat.normalization.languages.en.written import dates
from saywhat.normalization.languages.en.written.parts import NTH, PARTS
from saywhat.normalization.values import (
    Code,
    Date,
    Digits,
    Label,
    Letters,
    Members,
    NetworkAddress,
    Number,
    Plural,
    Possessive,
    Range,
    Roughly,
    Telephone,
    Term,
    Value,
    Version,
    Word,
    series,
)

_GROUP = late(r"\d+|[A-Za-z]+")
_RUN = late(r"\d+(?:\.\d+)*|[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_CHEMICAL = late(r"(?:(?:[CHNOPS]|Cl|Na|Ca|Fe|Al)(?:[1-9]\d?)?)+")
_PLURAL = late(r"[A-Z]-?\d\d+s$|[A-Z]{2}\ds$")
_BOOKING = late(r"(?=.{6}$)[A-Z]+\d+[A-Z][A-Z\d]*|(?=.{6}$)\d+[A-Z]{4,}")
_LONGEST_NAME = 4
"""In runs. A longer mixture is a serial number."""


def telephone(text: str, extension: str = "") -> Telephone:
    groups = _GROUP.findall(text)
    return Telephone(tuple(groups[:-2] if extension else groups), extension, text[0] == "+")


def version(text: str, token: Token) -> Version | NetworkAddress:
    parts = tuple(text.lstrip("vV.").split("."))
    if text[0] in "vV":
        return Version(parts, announced=token.last_word.lower() != "version")
    return _network_address(text) or Version(parts)


def _network_address(address: str, mask: str = "", port: str = "") -> NetworkAddress | None:
    octets = tuple(address.split("."))
    is_address = all(one.isdecimal() and len(one) < 4 and one.zfill(3) < "256" for one in octets)
    is_padded = any(len(one) == 3 and one[0] == "0" for one in octets)
    is_valid = len(octets) == 4 and is_address and not is_padded
    return NetworkAddress(octets, mask, port) if is_valid else None


def code(text: str) -> Value | None:
    if text.endswith("'s"):
        return Possessive(code(text[:-2]))
    groups = [tuple(_RUN.findall(group)) for group in text.split("-")]
    is_long = len(groups) > _LONGEST_NAME or any(len(runs) > _LONGEST_NAME for runs in groups)
    is_serial = (is_long or _BOOKING.fullmatch(text) is not None) and not _CHEMICAL.fullmatch(text)
    if not is_serial and _PLURAL.search(text):
        return Plural(Code((*groups[:-1], groups[-1][:-1])))
    return Code(tuple(groups), is_serial)


def _ending_in(token: Token, digits: str) -> Value:
    is_said = "ending" in token.before.lower().split()[-2:]
    return series(None if is_said else Term.ENDING_IN, Digits(digits))


def _range(low: str, high: str) -> Range | None:
    ends = Number(low), Number(high)
    return None if any(end.is_padded for end in ends) else Range(*ends)


def _dotted_date(token: Token, usage: Usage, first: str, second: str, year: str) -> Date | None:
    return dates.either_order(token, usage, first, second, year, ".")


rule = PARTS.extended(
    gap=Part("[ .-]"),
    group=Part(r"\d{1,10}+"),
    ext=Part(r"(?i:x|ext\.?)"),
    extension_digits=Part(r"\d{1,6}"),
    and_extension=Phrase("[[,][ ]{ext}[ ]{extension:extension_digits}]"),
    key=Part(r"[A-Z\d]"),
    three_digits=Part(r"\d{3}"),
    four_digits=Part(r"\d{4}"),
    nonzero=Part("[1-9]"),
    address=Part(r"\d{1,3}(?:\.\d{1,3}){3}"),
    port=Part(r"\d{2,5}"),
    letters=Part("[A-Za-z]{1,40}+"),
    capitals=Part("[A-Z]{1,8}+"),
    rest=Part(r"[A-Za-z\d]{0,60}+"),
    piece=Part(r"[A-Za-z\d]{1,40}+"),
    mask_mark=Part("[*•●xX]"),
    last_digits=Part(r"\d{2,4}"),
    standard=Part("a[cdx]|be|[abgn]"),
    latin=Part("[A-Za-z]"),
    eight_digits=Condition(r"(?<=(?:\d[ .()-]{0,2}){8})"),
    no_decimal_next=Condition(r"(?!\.\d+\b(?![.\d]))"),
    no_years=Condition(r"(?!(?:(?:1\d|20)\d\d ){2})"),
    as_long_as_an_account=Condition(r"(?<=[\d ]{27})"),
    seven_digits_or_code=Condition(r"(?<=(?:\d-?){7}|(?i:code):? (?:is )?[\d-]+)"),
    no_opening_hours=Condition(r"(?!0\d[03]0-[012]\d[03]0\b)"),
    after_extension=Condition(r"(?<=\b(?:[Ee]xt\.?|[Ee]xtension) ?)"),
    named_as_code=Condition(
        r"(?<=(?i:\b(?:code|pin|otp|account|case|ticket|invoice|policy|claim|id)|#|no\.)"
        r"(?i: (?:number|no\.))?(?: is)?:? ?#?[\d -]+)"
    ),
    no_thousands=Condition(r"(?![1-9]\d{0,2}(?:\.\d{3})+(?:,\d| ?€|(?<=\.000)(?!\.?\d)))"),
    no_size_or_word=Condition(
        r"(?![1-9]\d*(?:[xX][\d.]+)+(?:[cm]?m|in|ft)?\b|\d+\p{Ll}{4,}\b|[1-9]\d{0,3}[xX]\b)"
    ),
    no_quantity_next=Condition(rf"(?!\d+{NTH}|\d{{4}}[sS]|[\d.,]+(?:%|[.,]\d\d))"),
    no_more_parts=Condition(r"(?!\.?\d)"),
    no_cross=Condition(r"""(?!(?<=\d(?: ?(?:[cm]?m|ft|in|["'″′])\.?)? ?)[xX]\d)"""),
    no_list_next=Condition(r"(?![,:]\d)"),
    # After one quantity a dash leads to another: 9am-5pm.
    more_of_serial=Condition(r"(?<!(?<![\w-])\d+[A-Za-z]{1,3}-)(?=[A-Z]*\d|[a-f\d]{4}\b)"),
    more_of_code=Condition(r"(?=[A-Z]*\d|[A-Z]{1,4}\b|[a-f\d]{4}\b)(?!Q\d|\d+%)"),
).rule

DIGIT_RULES = (
    rule(
        "short date or version",
        "⟨12.03.24⟩",
        "{first:small}.{second:two_digits}.{year:two_digits}<end>",
        VERSION=version,
        DATE=_dotted_date,
    ),
    rule(
        "international phone",
        "call ⟨+44 20 7946 0958⟩",
        r"+(#{9,15}|#{1,3}<no_decimal_next>([{gap}](\(#{1,4}\)|{group})){1,7}<eight_digits>)"
        "{and_extension}<end>",
        TELEPHONE=telephone,
    ),
    rule(
        "American phone",
        "call ⟨(415) 555-0142 x23⟩",
        r"[1[{gap}]](\(###\)[ |-]###[{gap}]|###{gap}###{=gap}|### ###-)####{and_extension}<end>",
        TELEPHONE=telephone,
    ),
    rule(
        "phone in letters",
        "call ⟨1-800-FLOWERS⟩",
        "1-###-{key}{2,8}(-{key}{1,7}){0,2}<end>",
        TELEPHONE=telephone,
    ),
    rule(
        "phone with a trunk zero",
        "call ⟨020 7946 0958⟩",
        r"(\(0#{1,4}\)|0{nonzero}#{0,3})( #{2,8}<no_digit>){1,4}<eight_digits><end>",
        TELEPHONE=telephone,
    ),
    rule(
        "card number",
        "card ⟨4111 1111 1111 1111⟩",
        "<no_years>####( #{4,6}){2,4}[ ##<as_long_as_an_account>]<end>",
        TELEPHONE=telephone,
    ),
    rule(
        "groups with hyphens",
        "ISBN ⟨0-8014-9293-X⟩",
        "#{1,12}(-#{1,12}){2,9}<seven_digits_or_code>[-X]<end>",
        TELEPHONE=telephone,
        yields=True,
    ),
    rule(
        "two groups",
        "ZIP ⟨94107-1234⟩",
        "(#####-####|#{1,4}-#{7,12}|<no_opening_hours>0#{2,5}-#{3,8})<end>",
        TELEPHONE=telephone,
    ),
    rule(
        "masked number",
        "card ⟨****4821⟩",
        "<start>{mask_mark}{4,16}([{gap}]{mask_mark}{4}){0,3}[{gap}]{digits:last_digits}<end>",
        DIGIT=_ending_in,
    ),
    rule(
        "Wi-Fi standard",
        "⟨802.11g⟩ only",
        "802.11{version:standard}<word_end>",
        CODE=lambda version: series(
            Label("802"), Word("point"), Number("11"), Letters(version.upper())
        ),
    ),
    rule("extension", "ext. ⟨23⟩", "<after_extension>{digits:small}<end>", DIGIT=Digits),
    rule(
        "local phone",
        "⟨555-0142⟩",
        "{low:three_digits}-{high:four_digits}<end>",
        TELEPHONE=telephone,
        RANGE=_range,
    ),
    rule(
        "code in two groups",
        "your code is ⟨481 926⟩",
        "#{2,9}( |-)#{3,9}( ###){0,3}<named_as_code><end>",
        TELEPHONE=telephone,
    ),
    rule(
        "network or port",
        "⟨10.0.0.1:8080⟩",
        "{address}(/{mask:small}|:{port})<end>",
        VERSION=_network_address,
    ),
    rule(
        "dotted version",
        "version ⟨3.10.2⟩.",
        "<no_thousands>#{1,9}((.#{1,9}){2,9}[.x<boundary>]|[.{digits}].x<boundary>)",
        VERSION=version,
        yields=True,
    ),
    rule(
        "version with a v",
        "⟨v2.1⟩ is out",
        "<start>(v#{1,4}|(v|V)[.]#{1,4}.{digits})(.({digits}|x)){0,}<no_decimals><word_end>",
        VERSION=version,
    ),
)

SERIAL_RULES = (
    rule(
        "number as a noun",
        "the ⟨49ers⟩",
        "<start>{digits:up_to_four}ers<word_end>",
        CODE=lambda digits: Members(Label(digits)),
    ),
    rule(
        "rough number",
        "at ⟨5ish⟩",
        "<start>{digits:up_to_four}ish<word_end>",
        CODE=lambda digits: Roughly(Label(digits)),
    ),
    rule(
        "code, digits first",
        "parcel ⟨1Z999AA1⟩",
        "<start><no_size_or_word>#{1,40}{latin}{rest}(-<more_of_serial>{piece}){0,8}",
        CODE=code,
        yields=True,
    ),
)

MIXED_RULES = (
    rule(
        "code, letters first",
        "ticket ⟨SW-274⟩.",
        "<start><no_cross>({letters}|({capitals}-){1,3}<no_quantity_next>{capital}{0,6})"
        "{digits}[.#{1,3}<no_more_parts>]{rest}<no_list_next>"
        "(-<more_of_code>{piece}){0,8}['s<boundary>]",
        CODE=code,
        yields=True,
    ),
)
