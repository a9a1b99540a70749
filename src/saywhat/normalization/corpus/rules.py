"""The corpus's rules: those of English, less what Kestrel does not know, and a few for its cuts."""

from saywhat.normalization.corpus import LISTS
from saywhat.normalization.corpus.usage import UNITS
from saywhat.normalization.corpus.voice import Kestrel, Route
from saywhat.normalization.engine import templates
from saywhat.normalization.engine.rules import Rule
from saywhat.normalization.engine.templates import Builder, Condition, Part
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common.roman import roman_value
from saywhat.normalization.languages.en import written
from saywhat.normalization.languages.en.usage import Usage
from saywhat.normalization.languages.en.written import (
    abbreviations,
    codes,
    dates,
    given,
    money,
    symbols,
    times,
    words,
)
from saywhat.normalization.values import (
    Decade,
    Digits,
    Label,
    Letters,
    Locator,
    Measure,
    Number,
    Symbols,
    Term,
    Value,
    Word,
    Year,
    series,
)

_UNKNOWN_TO_KESTREL = LISTS.words("unknown_rules.txt")


def _time_or_duration(
    token: Token, hour: str, minute: str, second: Number | None = None
) -> Value | None:
    """Kestrel has one class for both."""
    return times.time(token, hour, minute, second) or times.duration(hour, minute, second)


def _as_numeral(build: Builder) -> Builder:
    """An initial may be the numeral of `George I.`"""

    def numeral(text: str, token: Token) -> Value | None:
        if text[0] not in "IVX" or not words.follows_a_name(token):
            return None
        fields = {"text": text, "token": token, "roman": roman_value(text[0])}
        return templates.build(build, fields)

    return numeral


def _groups(text: str) -> Value:
    """An extension is two more groups: `ext`, and its digits."""
    return codes.telephone(text)


def _route(road: str, digits: str, gap: str = "", bearing: Term | None = None) -> Route:
    return Route(road, digits, bool(gap), bearing)


def _character(text: str, token: Token) -> Value:
    return symbols.hash_mark(token) if text == "#" else Symbols(text)


def _unit_in_words(noun: str) -> str | None:
    is_unit = any(noun.replace("tre", "ter") in names for names in UNITS.table.values())
    return noun if is_unit else None


def _bare_unit(text: str, usage: Usage) -> Measure | None:
    return Measure(None, unit, attributive=True) if (unit := usage.units.parse(text)) else None


rule = given.GIVEN.extended(
    road=Part(r"US|SR|CR|U\.S\."),
    interstate=Part("I"),
    british_road=Part("[ABCM]"),
    any_road=Part("[A-Za-z][A-Za-z.]*"),
    space=Part(" "),
    hyphen=Part("-"),
    initial=Part(r"[^\P{Lu}\P{Latin}]"),
    word=Part(r"\p{Latin}[\p{Latin}\p{M}]{0,63}(?:'\p{Latin}{1,30})?"),
    character=Part(r"[^\P{L}\p{Latin}]|[\p{M}_~#$£€]"),
    one_character=Part("."),
    marks=Part(r"--+|::|[^\p{L}\p{M}\p{N}]"),
    noun=Part("[a-z]{4,}", _unit_in_words),
    spellable=Part(r"(?=.*\p{L})[\p{L}\p{M}.&' ,/-]+"),
    undigited=Part(r"(?s:\D+)"),
    unlettered=Part(r"[^\p{L}\p{N}]+"),
    locator=Part(r"(?=.*[.@#/\\:])\S+"),
    cut_year=Part(r"'?\d{2,4}", lambda written: written.lstrip("'")),
    currency=Part(r"\p{L}{0,3}\p{Sc}|\p{L}{1,3}"),
    currency_after=Part(r"\p{Sc}|\p{L}+"),
    before_a_name=Condition(r"(?=[,;:)]| \S)"),
    no_possessive=Condition(r"(?!(?<=s)' )"),
).rule

_ROUTE = rule(
    "route",
    "on ⟨US 31W⟩",
    "<start>(({road}{gap:space}|{road:interstate}{gap:hyphen}){digits:up_to_three}[{bearing}]"
    "|{road:british_road}{digits})<end>",
    ADDRESS=_route,
)
# The corpus has a token for everything, also for what speech passes over.
_INITIAL = rule(
    "initial",
    "John ⟨F.⟩ Kennedy",
    "{initial}.<before_a_name>",
    LETTERS=Letters,
    ORDINAL=_as_numeral(words.roman_rank),
    CARDINAL=_as_numeral(words.roman_number),
    yields=True,
)
_WORD = rule(
    "word", "⟨Epyx⟩ games", "{word}", PLAIN=Word, LETTERS=Letters, VERBATIM=Symbols, yields=True
)
_CHARACTER = rule("character", "a ⟨_⟩ b", "{character}", VERBATIM=_character, yields=True)
_MARK = rule(
    "punctuation", "end⟨.⟩", "<no_possessive>{marks}", PUNCT=symbols.punctuation, yields=True
)

GIVEN_RULES = (
    rule("cut word", "⟨can't-⟩", "{undigited}", PLAIN=Word),
    rule("cut punctuation", "⟨!?⟩", "{unlettered}", PUNCT=symbols.punctuation),
    rule("cut letters", "⟨W. L.⟩", "{spellable}", LETTERS=Letters),
    rule("cut address", "⟨::⟩", "{locator}", ELECTRONIC=Locator),
    rule("cut character", "⟨³⟩", "{one_character}", VERBATIM=_character),
    rule("cut unit", "⟨km2⟩", "{no_digits}", MEASURE=_bare_unit),
    rule(
        "cut route",
        "⟨Interstate 280⟩",
        "{road:any_road}[{gap:link}]{digits}[{bearing}]",
        ADDRESS=_route,
    ),
    rule(
        "cut abbreviation",
        "⟨Rd⟩",
        "{anything}",
        ABBREVIATION=abbreviations.abbreviation,
        PLACE=abbreviations.place,
    ),
    rule("law report", "⟨347 U.S.⟩", "{whole:integer}[ ]U.S.", CARDINAL=Number),
    rule("cut years", "⟨745s⟩", "[']{digits:up_to_four}[']s", DATE=Decade),
    rule(
        "cut era",
        "⟨BC 50⟩",
        "{era}[.][ ]{digits:up_to_four}",
        DATE=lambda digits, era: Year(digits, era, era_first=True),
    ),
    rule(
        "cut date",
        "⟨the 5th of May⟩",
        "[{weekday}[.][,] ][(t|T)he ]"
        "({day}[{nth}]( of |[ |/|-]){month}[.]{order:day_was_first}[(,[ ]|[ |/|-]){year:cut_year}]"
        "|{month}[.]([ |/|-][the ]{day}[{nth}][(,[ ]| |/|-){year:cut_year}]"
        "|(,[ ]|[ |/|-]){year:cut_year}))",
        DATE=dates.month_first,
    ),
    rule(
        "cut sum",
        "⟨5 million dollars⟩",
        "{any_sign}({before:currency}[.][ ]{amount:quantity}[[{link}]{scale}]"
        "[[ ]{after:currency_after}]|{amount:quantity}[[{link}]{scale}][ ]{after:currency_after})",
        MONEY=money.money,
    ),
    rule(
        "cut lap time",
        "⟨1:23.4⟩",
        "[{hours:up_to_three}:]{minutes:up_to_three}:{seconds:second}",
        TIME=times.lap,
    ),
    rule("half first", "⟨AM 7⟩", "{half}[ ]{hour:small}", TIME=times.time),
    rule("cut phone", "⟨0-19 X⟩", "{dialled}", TELEPHONE=_groups),
    *given.RULES,
    rule(
        "unit in words",
        "⟨100 metres⟩",
        "{quantity} {noun}",
        MEASURE=lambda quantity, noun: series(quantity, Word(noun)),
    ),
)


# Where Kestrel has other values than English for what a rule matches.
_OFFERS: dict[str, dict[str, Builder]] = {
    "clock or duration": {"TIME": _time_or_duration},
    "pair with a colon": {"TIME": _time_or_duration},
    "international phone": {"TELEPHONE": _groups},
    "American phone": {"TELEPHONE": _groups},
    "bare rate": {"MEASURE": _bare_unit},
    "capitals": {"LETTERS": Letters, "PLAIN": Word},
    "digits": {
        "CARDINAL": lambda digits: Number(digits),
        "DIGIT": Digits,
        "DATE": lambda digits: Year(digits) if len(digits) <= 4 else None,
        "ADDRESS": lambda digits: Label(digits) if len(digits) <= 4 else None,
    },
}


def rules_for(voice: Kestrel) -> tuple[Rule, ...]:
    def unless_silent(text: str, token: Token) -> Value | None:
        character = _character(text, token)
        return None if voice.say(character) == text else character

    shared = (
        one.offering(**_OFFERS[one.name]) if one.name in _OFFERS else one
        for one in written.RULES
        if one.name not in _UNKNOWN_TO_KESTREL
    )
    return _ROUTE, *shared, _INITIAL, _WORD, _CHARACTER.offering(VERBATIM=unless_silent), _MARK
