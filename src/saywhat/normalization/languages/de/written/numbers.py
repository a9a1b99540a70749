"""What a run of digits is in its company: a year, an amount, or a code that is said in digits."""

import re

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.templates import Condition, Part
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common.written.codes import telephone
from saywhat.normalization.languages.common.written.parts import Usage
from saywhat.normalization.languages.de import GRAMMAR, nouns, phrases
from saywhat.normalization.languages.de.written.parts import OWN
from saywhat.normalization.values import Digits, Number, Symbols, Telephone, Year, series

_AFTER_A_STREET = late(r"(?r)[\p{L}.] \d{1,3}(?: ?[a-z]|-\d{1,3})?(?:,| in) $")
_LETTERS = re.compile(r"[a-zäöüß]+")
_ALPINE = ("AT", "CH", "LI")
"""Their postcodes have four digits."""
_CHANGES_TO = late(r" auf \d{3}")


def _year(digits: str) -> Year | None:
    return Year(digits) if len(digits) == 4 and "1000" <= digits < "2100" else None


def _identifier(digits: str, token: Token, usage: Usage) -> Digits | None:
    """After a word that names one, or as a postcode."""
    last, noun = phrases.last_word(token.before), phrases.noun_after(token.after)[0]
    if phrases.is_identifier(token):
        # `Nr. 142` may be an issue or a house, but `Auftrag Nr. 142` is not.
        earlier = "".join(phrases.words_in(token.before)[-2:-1])
        is_bare = last.lower() in ("nr.", "nr", "nummer") and "identifier" not in nouns.groups(
            earlier
        )
        is_plain_label = is_bare and len(digits) < 5
        is_year = "dated" in nouns.groups(last) and _year(digits)
        return None if is_plain_label or is_year else Digits(digits)
    if not noun:
        is_called = digits in GRAMMAR["emergency"] and last in ("die", "der")
        return Digits(digits) if is_called else None
    may_be_postcode = len(digits) in (4, 5) and (usage.region in _ALPINE or not _year(digits))
    is_postcode = may_be_postcode and _AFTER_A_STREET.match(token.before)
    is_viennese = noun == "Wien" and "1010" <= digits <= "1230" and digits[3:] == "0"
    return Digits(digits) if is_postcode or is_viennese else None


def _identifier_in_groups(text: str, token: Token) -> Telephone | None:
    groups = tuple(text.replace("-", " ").replace("/", " ").split())
    is_named = phrases.is_identifier(token) or "".join(groups) in GRAMMAR["emergency"]
    is_span = len(groups) == 2 and _year(groups[0]) and (len(groups[1]) < 3 or _year(groups[1]))
    is_code = is_named and len(text) > 5 and not is_span and not phrases.is_counted(token)
    return Telephone(groups) if is_code else None


def _counted(digits: str, token: Token) -> Number | None:
    return Number(digits) if phrases.is_counted(token) else None


def _likely_amount(digits: str, token: Token) -> Number | None:
    is_led = "counting" in nouns.groups(phrases.last_word(token.before))
    is_followed = "counts" in nouns.groups(phrases.next_word(token.after))
    return Number(digits) if is_led or is_followed or _CHANGES_TO.match(token.after) else None


def _possible_amount(digits: str, token: Token) -> Number | None:
    last = nouns.groups(phrases.last_word(token.before))
    noun, adjective = phrases.noun_after(token.after)
    is_dated = "dating" in last or (phrases.is_participle(adjective) and digits[2:] != "00")
    has_noun = noun and not is_dated and not nouns.is_singular(noun)
    is_led = "may count" in last and not phrases.next_word(token.after)[:1].islower()
    return Number(digits) if has_noun or (is_led and digits[-1] == "0") or _is_size(token) else None


def _is_size(token: Token) -> bool:
    """`Die Einwohnerzahl betrug 1562.`"""
    return "takes acc" in nouns.groups(phrases.last_word(token.before)) and token.after[:1] in ".,"


def _possible_code(digits: str, token: Token) -> Digits | None:
    near = _LETTERS.findall(f"{token.before} {token.after}".lower())
    is_keyed = not GRAMMAR["keyed"].isdisjoint(near) or "code " in token.before
    return Digits(digits) if is_keyed else None


def _long_amount(digits: str, token: Token) -> Number | None:
    """Millions are not written bare, unless they count something."""
    return Number(digits) if len(digits) < 7 or phrases.noun_after(token.after)[0] else None


rule = OWN.extended(
    after_a_street=Condition(r"(?<=(?i:stra(?:ß|ss)e|str\.|gasse|platz|weg|ring|gürtel) )"),
    hexadecimal=Part(r"[\dA-Fa-f]{4,16}"),
    below_hundred=Part(r"[1-9]\d?(?!\d)", Number),
    hundreds=Part(r"[1-9]\d\d(?!\d)"),
    run=Part(r"[1-9]\d{2,14}+(?!\d)"),
    # An amount of this length is written with marks, unless it is round.
    long_run=Part(r"[1-9]\d{4,14}+(?<!00)(?!\d)"),
).rule

FIRST = (
    rule(
        "phone with a spaced mark",
        "⟨089 / 12 34 56⟩",
        "<new_number>0#{2,5} (/|{dash}) #{2,8}(( |-)#{1,4}){0,4}<end>",
        TELEPHONE=telephone,
    ),
    rule(
        "identifier in groups",
        "Kundennummer ⟨123 456 789⟩",
        "<new_number>#{1,12}(( |-|/)#{1,12}){1,7}<end>",
        DIGIT=_identifier_in_groups,
    ),
    rule(
        "house, stairs and door",
        "Ringstraße ⟨12/3/14⟩",
        "<after_a_street>#{1,3}(/#{1,3}){2}<end>",
        CODE=lambda text: series(*map(Number, text.split("/"))),
    ),
    rule("keys of a phone", "⟨*100#⟩", r"<start>(*|\#){1,2}#{2,4}\#", VERBATIM=Symbols),
    rule("hexadecimal", "⟨0x80070005⟩", "<start>0x{hexadecimal}<word_end>", VERBATIM=Symbols),
)
RULES = (
    rule(
        "small number",
        "⟨12⟩ Gäste",
        "{number:below_hundred}",
        yields=True,
        CARDINAL=lambda number: number,
    ),
    rule("count", "⟨1984⟩ Einwohner", "{digits:run}", yields=True, CARDINAL=_counted),
    rule("identifier", "PIN ⟨1984⟩", "{digits:run}", yields=True, DIGIT=_identifier),
    rule(
        "hundreds",
        "Uran-⟨235⟩",
        "{digits:hundreds}",
        yields=True,
        CARDINAL=lambda digits: Number(digits),
        DIGIT=_possible_code,
    ),
    rule(
        "amount that could be a year",
        "auf ⟨1984⟩",
        "{digits:four_digit_year}<no_digit>",
        yields=True,
        CARDINAL=_likely_amount,
        DATE=lambda digits, token: _likely_amount(digits, token) and Year(digits),
        DIGIT=lambda digits, token: _likely_amount(digits, token) and _possible_code(digits, token),
    ),
    rule(
        "year",
        "im Jahr ⟨1984⟩",
        "{digits:four_digit_year}<no_digit>",
        yields=True,
        DATE=_year,
        CARDINAL=_possible_amount,
        DIGIT=_possible_code,
    ),
    rule(
        "long run",
        "⟨48213⟩",
        "{digits:long_run}",
        yields=True,
        DIGIT=Digits,
        CARDINAL=_long_amount,
    ),
)
