"""Ordinals that an abbreviated noun or a Roman numeral shows."""

from functools import partial

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.templates import Condition, Part
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.kinds import Kind
from saywhat.normalization.languages.common import roman
from saywhat.normalization.languages.common.written.parts import whole_word
from saywhat.normalization.languages.ru.agreement import ranks
from saywhat.normalization.languages.ru.agreement.kinds import kinds_of
from saywhat.normalization.languages.ru.context import Setting, setting_of
from saywhat.normalization.languages.ru.context.figures import ROMAN, bare
from saywhat.normalization.languages.ru.context.heads import NOT_A_UNIT
from saywhat.normalization.languages.ru.lexicon import RANKED, ranked_noun
from saywhat.normalization.languages.ru.values import Fixed, Noun, Ranked
from saywhat.normalization.languages.ru.written.parts import PARTS
from saywhat.normalization.values import Number, Ordinal, Term, Value, series

_LATIN = str.maketrans("ХІ", "XI")
_WELL_FORMED = late(roman.ROMAN)
_ALSO_LETTERS = ("X", "Х", "L", "XL", "XXL", "XXX")


def _ranked(digits: str, noun: str = "") -> Ranked:
    return Ranked(digits, ranked_noun(noun))


def _if_it_is(kind: str, token: Token, digits: str, noun: str) -> Ranked | None:
    return _ranked(digits, noun) if kinds_of(setting_of(token))[0] == kind else None


def _floor(digits: str, floors: str) -> Value:
    return series(Ranked(digits, Noun("этаж")), Term.OUT_OF, Fixed(Number(floors), "gen"))


def _roman_digits(text: str) -> str | None:
    latin = text.translate(_LATIN)
    return str(roman.roman_value(latin)) if _WELL_FORMED.fullmatch(latin) else None


def _roman_rank(token: Token, digits: str, noun: str = "") -> Ranked | Ordinal | None:
    """`Ranked` agrees with what comes after it, and `Ordinal` with the word before."""
    setting = setting_of(token)
    lead = setting.lead
    if lead.word.lemma == "размер":
        return None
    if noun or setting.numeral.ending:
        return _ranked(digits, noun)
    if _is_regnal(setting):
        return Ordinal(digits, regnal=True)
    if _ranks_a_noun(setting):
        return Ranked(digits)
    is_named = lead.word.is_a("ranked", "labelled") and lead.word.nouns and not lead.partner
    return Ordinal(digits) if is_named and token.text not in _ALSO_LETTERS else None


def _is_regnal(setting: Setting) -> bool:
    """A name that the dictionary lacks is told by its capital, inside a sentence."""
    word, head, written = setting.lead.word, setting.head, setting.token.last_word.lstrip("«")
    if head.abbreviation in RANKED or head.noun.lemma in ("век", "столетие", "степень"):
        return False
    if "L" in setting.token.text or not (written.isalpha() and written.istitle() and word.part):
        return False
    if word.is_name:
        return any(one.animate for one in word.nouns)
    return word.part != "preposition" and bool(setting.lead.earlier)


def _ranks_a_noun(setting: Setting) -> bool:
    lead, head = setting.lead, setting.head
    if head.abbreviation in RANKED or any(word.is_a("ranked") for word in head.words):
        return True
    if lead.word.is_a("period"):  # В конце XIX — начале XX века.
        return True
    if setting.token.text in _ALSO_LETTERS or lead.is_foreign:
        return False
    is_long = len(setting.token.text) > 1 and lead.word.part == "preposition"
    return bool(ranks.agreeing(setting) or (lead.cases and (head.partner or is_long)))


def _roman_label(text: str, digits: str) -> Fixed | None:
    is_number = len(text) > 1 and text.isascii() and "L" not in text and text not in _ALSO_LETTERS
    return Fixed(Number(digits)) if is_number else None


rule = PARTS.extended(
    noun=Part(NOT_A_UNIT + whole_word(RANKED)),
    storey=Part(r"эт(?:аж(?:а|у|ом|е)?\b|\.)"),
    plain_noun=Part(
        NOT_A_UNIT + whole_word(one for one in RANKED if "marked" not in RANKED[one].needs)
    ),
    numeral=Part(ROMAN, _roman_digits),
    distant=Part(r"\d\d?[ ']\d{3}|\d{5}", bare),
    before_the_era=Condition(r"(?=(?: год\w*)? до\b)(?<=г\.|\d(?= год))"),
).rule

RULES = (
    rule(
        "rank and its noun",
        "в ⟨1990 г.⟩",
        "<whole_start>{digits:up_to_four}({ending}[ ]{noun}|[ ]{noun:plain_noun})",
        DATE=partial(_if_it_is, Kind.DATE),
        ORDINAL=partial(_if_it_is, Kind.ORDINAL),
    ),
    rule(
        "floor of a house",
        "на ⟨3/9 этаже⟩",
        "<whole_start>{digits:small}/{floors:small} {storey}",
        ORDINAL=_floor,
    ),
    rule(
        "distant year",
        "в ⟨10 000 г.⟩ до н. э.",
        "<whole_start>{digits:distant}[ {noun:plain_noun}]<before_the_era>",
        DATE=_ranked,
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
)
