"""Ordinals that an abbreviation or a Roman numeral shows, and words that start with a number."""

import regex

from saywhat.normalization.engine.templates import Condition, Part, Phrase, any_of
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common import roman
from saywhat.normalization.languages.common.written.parts import number, whole_word
from saywhat.normalization.languages.ru import TABLES, numerals
from saywhat.normalization.languages.ru.agreement import kinds, ranks
from saywhat.normalization.languages.ru.context import setting_of
from saywhat.normalization.languages.ru.context.figures import ROMAN
from saywhat.normalization.languages.ru.lexicon import RANKED, ranked_noun
from saywhat.normalization.languages.ru.morphology import look_up
from saywhat.normalization.languages.ru.values import Compound, Fixed, Ranked
from saywhat.normalization.languages.ru.written.parts import PARTS
from saywhat.normalization.values import Number, Ordinal

_LATIN = str.maketrans("ХІ", "XI")
_ADJECTIVES = {written: cells[1] for written, cells in TABLES.units.items() if cells[1:]}
_WELL_FORMED = regex.compile(roman.ROMAN)


def _abbreviated(kind: str, token: Token, digits: str, noun: str) -> Ranked | None:
    is_rank = kinds.kinds_of(setting_of(token))[0] == kind
    return Ranked(digits, ranked_noun(noun)) if is_rank else None


def _roman_digits(text: str) -> str | None:
    latin = text.translate(_LATIN)
    return str(roman.roman_value(latin)) if _WELL_FORMED.fullmatch(latin) else None


def _follows_a_name(token: Token) -> bool:
    lead = setting_of(token).lead
    is_name = lead.word.is_name or (lead.word.part != "preposition" and bool(lead.earlier))
    is_place = lead.word.is_name and not any(one.animate for one in lead.word.nouns)
    is_cyrillic = bool(lead.word.part) and token.last_word.lstrip("«").isalpha()
    return is_cyrillic and token.last_word.lstrip("«").istitle() and is_name and not is_place


def _roman_rank(token: Token, digits: str, noun: str = "") -> Ranked | Ordinal | None:
    setting = setting_of(token)
    head, lead, figures = setting.head, setting.lead, setting.numeral.figures
    if lead.word.lemma == "размер":
        return None
    if noun or setting.numeral.ending:
        return Ranked(digits, ranked_noun(noun) if noun else None)
    is_ranked = head.abbreviation in RANKED or any(word.is_a("ranked") for word in head.words)
    is_dated = head.abbreviation or head.noun.lemma in ("век", "степень", "столетие")
    if not is_dated and "L" not in figures and _follows_a_name(token):
        return Ordinal(digits, regnal=True)
    may_be_a_letter = figures in ("X", "Х", "L", "XL", "XXL", "XXX")
    if ranks.agreeing(setting) and (
        is_ranked
        or not (may_be_a_letter or (token.last_word.isascii() and token.last_word.isalpha()))
    ):
        return Ranked(digits)
    if lead.word.is_a("period") or (head.partner and lead.cases and not may_be_a_letter):
        return Ranked(digits)
    is_labelled = lead.word.is_a("ranked", "labelled") and lead.word.nouns and not lead.partner
    return Ordinal(digits) if is_labelled and not may_be_a_letter else None


def _roman_label(text: str, digits: str) -> Fixed | None:
    is_number = len(text) > 1 and text.isascii() and "L" not in text and text != "XXX"
    return Fixed(Number(digits)) if is_number else None


def _compound(number: Number, rest: str) -> Compound | None:
    return Compound(number, rest) if len(number.whole) <= numerals.LONGEST else None


def _adjective(number: Number, rest: str) -> Compound | None:
    """With a space, as in 2-х комнатная, only an adjective that cannot stand alone is joined."""
    return _compound(number, rest) if rest.startswith(tuple(TABLES.groups["joined"])) else None


def _of_a_unit(token: Token, number: Number, unit: str) -> Compound | None:
    is_said = len(number.whole) <= numerals.LONGEST
    return Compound(number, _ADJECTIVES[unit], declines=True) if is_said else None


def _percentage(token: Token, number: Number) -> Compound | None:
    """50% скидка, unlike 50% скидки and на 5% рост."""
    noun = look_up(token.next_word)
    is_described = noun.is_a("takes percent") and noun.nouns and noun.nouns[0].case != "gen"
    return _of_a_unit(token, number, "%") if is_described else None


rule = PARTS.extended(
    noun=Part(whole_word(RANKED)),
    plain_noun=Part(
        whole_word(
            one for one, noun in RANKED.items() if "marked" not in noun.needs or one == "кв."
        )
    ),
    numeral=Part(ROMAN, _roman_digits),
    counted=Phrase("{figures}", number),
    shares_a_word=Condition(r"(?=(?:[-–]|-, |- и |- или )\d+-(?:[а-яё]{5}|[, ]))"),
    distant=Part(r"\d\d?[ ']\d{3}|\d{5}", lambda text: regex.sub(r"\D", "", text)),
    before_the_era=Condition(r"(?=(?: год\w*)? до\b)(?<=г\.|\d(?= год))"),
    link=Part("(?:х|ех|ёх|ух|ти|ми|и)"),
    rest=Part("[а-яё]{5,30}+"),
    unit=Part(any_of(_ADJECTIVES)),
    adjective_ending=Part("[а-я]{1,3}"),
).rule

RULES = (
    rule(
        "rank and its noun",
        "в ⟨1990 г.⟩",
        "<whole_start>{digits:up_to_four}({ending}[ ]{noun}|[ ]{noun:plain_noun})",
        DATE=lambda token, digits, noun: _abbreviated(kinds.DATE, token, digits, noun),
        ORDINAL=lambda token, digits, noun: _abbreviated(kinds.ORDINAL, token, digits, noun),
    ),
    rule(
        "Roman numeral",
        "в ⟨XIX в.⟩",
        "<start>{digits:numeral}[{ending}][ {noun}]<word_end>",
        ORDINAL=_roman_rank,
    ),
    rule(
        "Roman label",
        "Final Fantasy ⟨VII⟩",
        "<start>{digits:numeral}<word_end>",
        yields=True,
        CARDINAL=_roman_label,
    ),
    rule(
        "compound",
        "⟨10-летний⟩",
        "<whole_start>{number:counted}[[-]{link}]-{rest}",
        CARDINAL=_compound,
    ),
    rule(
        "start of a compound",
        "⟨2⟩-3-летний",
        "<whole_start>{number:counted}<shares_a_word>",
        CARDINAL=lambda number: _compound(number, ""),
    ),
    rule(
        "distant year",
        "в ⟨10 000 г.⟩ до н. э.",
        "<whole_start>{digits:distant}[ {noun:plain_noun}]<before_the_era>",
        DATE=lambda digits, noun="": Ranked(digits, ranked_noun(noun) if noun else None),
    ),
    rule(
        "compound in two words",
        "⟨2-х комнатная⟩",
        "<whole_start>{number:counted}[[-]{link}][ ]{rest}",
        CARDINAL=_adjective,
    ),
    rule(
        "unit as an adjective",
        "⟨76-мм⟩ пушка",
        "<whole_start>{number:counted}-{unit}<word_end>",
        MEASURE=lambda token, number, unit: (
            _of_a_unit(token, number, unit) if len(unit) > 1 else None
        ),
    ),
    rule(
        "percentage with an ending",
        "⟨10%-ный⟩ раствор",
        "<whole_start>{number:counted}[ ]%-{adjective_ending}[й|го|му|ми]<word_end>",
        MEASURE=lambda token, number: _of_a_unit(token, number, "%"),
    ),
    rule(
        "percentage as an adjective",
        "⟨50%⟩ скидка",
        "<whole_start>{number:counted}%",
        MEASURE=_percentage,
    ),
)
