"""Words that start with a number: 10-летний, 2-х комнатная, 76-мм."""

from saywhat.normalization.engine.templates import Condition, Part, Phrase, any_of
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common.written.parts import Usage, number
from saywhat.normalization.languages.ru import TABLES, numerals
from saywhat.normalization.languages.ru.morphology import look_up
from saywhat.normalization.languages.ru.values import Compound
from saywhat.normalization.languages.ru.written.parts import PARTS
from saywhat.normalization.values import Number

_ADJECTIVES = {written: cells[1] for written, cells in TABLES.units.items() if cells[1:]}
_JOINED = tuple(TABLES.groups["joined"])


def _sayable(usage: Usage, figures: str) -> Number | None:
    found = number(usage, figures)
    return found if len(found.whole) <= numerals.LONGEST else None


def _in_two_words(number: Number, rest: str) -> Compound | None:
    """With no hyphen, only an adjective that cannot stand alone is joined."""
    return Compound(number, rest) if rest.startswith(_JOINED) else None


def _of_a_unit(number: Number, unit: str = "%") -> Compound:
    return Compound(number, _ADJECTIVES[unit], declines=True)


def _percentage(token: Token, number: Number) -> Compound | None:
    """50% скидка, unlike 50% скидки."""
    noun = look_up(token.next_word)
    is_described = noun.is_a("takes percent") and noun.nouns and noun.nouns[0].case != "gen"
    return _of_a_unit(number) if is_described else None


rule = PARTS.extended(
    sayable=Phrase("{figures}", _sayable),
    first=Phrase("<whole_start>{number:sayable}"),
    link=Phrase("[[-](х|ех|ёх|ух|ти|ми|и)]"),
    rest=Part("[а-яё]{5,30}+"),
    # 5-м is an ordinal, and 5-г a house.
    unit=Part(any_of(one for one in _ADJECTIVES if len(one) > 1)),
    adjective_ending=Part("[а-я]{1,4}"),
    before_a_flat=Condition(r"(?= кв(?:артир|\.))"),
    shares_a_word=Condition(r"(?=(?:[-–]|-, |- и |- или )\d+-(?:[а-яё]{5}|[, ]))"),
).rule

RULES = (
    rule("compound", "⟨10-летний⟩", "{first}{link}-{rest}", COMPOUND=Compound),
    rule(
        "compound in two words", "⟨2-х комнатная⟩", "{first}{link}[ ]{rest}", COMPOUND=_in_two_words
    ),
    rule(
        "start of a compound",
        "⟨2⟩-3-летний",
        "{first}<shares_a_word>",
        COMPOUND=lambda number: Compound(number, ""),
    ),
    rule(
        "rooms",
        "⟨2-комн.⟩ квартира",
        "{first}{link}[-][ ](комн|к)[.]<before_a_flat>",
        COMPOUND=lambda number: Compound(number, "комнатный", declines=True),
    ),
    rule("unit as an adjective", "⟨76-мм⟩ пушка", "{first}-{unit}<word_end>", MEASURE=_of_a_unit),
    rule(
        "percentage with an ending",
        "⟨10%-ный⟩ раствор",
        "{first}[ ]%-{adjective_ending}<word_end>",
        MEASURE=_of_a_unit,
    ),
    rule("percentage as an adjective", "⟨50%⟩ скидка", "{first}%", MEASURE=_percentage),
)
