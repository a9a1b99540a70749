"""Abbreviations whose words depend on their company, and the shared ones whose words do not."""

from dataclasses import replace

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.templates import Condition, Part
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common.written import words
from saywhat.normalization.languages.common.written.parts import whole_word
from saywhat.normalization.languages.ru import TABLES, declension
from saywhat.normalization.languages.ru.context import setting_of
from saywhat.normalization.languages.ru.form import DIRECT, PLURAL
from saywhat.normalization.languages.ru.lexicon import ATTRIBUTES, LANGUAGES, SHORT_MONTHS
from saywhat.normalization.languages.ru.morphology import look_up
from saywhat.normalization.languages.ru.written.parts import PARTS
from saywhat.normalization.values import Expansion

_WOMAN = late(r"\p{Lu}\p{Ll}+[ая] \([^()]*$")
_YEAR = late(r" \d{3,4}\b")
_OF_A_LIFE = {
    "род.": ("родился", "родилась"),
    "р.": ("родился", "родилась"),
    "ум.": ("умер", "умерла"),
}

SPELLINGS = (
    *TABLES.spellings,
    *TABLES.groups["leading"],
    *SHORT_MONTHS,
    *LANGUAGES,
    *ATTRIBUTES,
    "мск",
    "др.",
)


def _named_after(token: Token) -> Expansion | None:
    """Им may also end a sentence: Мы гордимся им. Он герой."""
    last, name = token.last_word.lstrip("«"), token.next_word
    follows_a_noun = look_up(last).part == "noun" or last.isupper() or last[-1:].isdecimal()
    is_named = len(name) < 2 or look_up(name).is_name
    return Expansion("имени") if follows_a_noun and is_named else None


def _born_or_died(token: Token, text: str) -> Expansion:
    verb = _OF_A_LIFE[text][bool(_WOMAN.search(token.before))]
    return Expansion(f"{verb} в" if _YEAR.match(token.after) else verb)


def _moscow_time(token: Token) -> Expansion:
    return Expansion("московскому времени" if token.last_word == "по" else "по московскому времени")


def _language(token: Token, text: str) -> Expansion:
    after_a_preposition, alone = LANGUAGES[text]
    return Expansion(after_a_preposition if token.last_word in ("от", "с") else alone)


def _saint(token: Token, text: str) -> Expansion | None:
    """It agrees with the name after it."""
    name = look_up(token.next_word)
    reading = next((one for one in name.nouns if not one.plural), None)
    if not (reading and name.is_name):
        return None
    case = "gen" if (reading.case, reading.gender) == ("acc", "m") else reading.case
    return Expansion(declension.adjective("святой", case, reading.gender), text[0].isupper())


def _attribute(token: Token, text: str) -> Expansion | None:
    """It agrees with the noun after it, and is left if that may be in several forms."""
    noun, lead = look_up(token.next_word), setting_of(token).lead
    if noun.part != "noun" or not token.next_word.islower():
        return None
    cases = lead.cases or (("gen",) if lead.word.part == "noun" else DIRECT)
    fitting = [one for one in noun.nouns if one.case in cases] or noun.nouns
    forms = {(one.case, PLURAL if one.plural else one.gender) for one in fitting}
    said = {declension.adjective(ATTRIBUTES[text.lower()], *form) for form in forms}
    return Expansion(said.pop(), text[0].isupper()) if len(said) == 1 else None


def _others(token: Token) -> Expansion:
    """It is in the case of the last thing listed."""
    listed = look_up(token.before.removesuffix(" и ").rpartition(" ")[2])
    is_subject = any(one.case == "nom" and (one.plural or listed.is_name) for one in listed.nouns)
    case = "nom" if is_subject or not listed.nouns else listed.nouns[0].case
    return Expansion(declension.adjective("другой", case, PLURAL))


rule = PARTS.extended(
    month=Part(whole_word(SHORT_MONTHS), SHORT_MONTHS.get),
    language=Part(whole_word(LANGUAGES)),
    attribute=Part(whole_word([*ATTRIBUTES, *map(str.capitalize, ATTRIBUTES)])),
    uncounted=Condition(r"(?<!\d |\d-\w\w? )"),
    after_a_day=Condition(r"(?<=\d |\d-го |\d-е )"),
    after_a_time=Condition(r"(?<=\d \(?|по )"),
    after_and=Condition(r"(?<= и )"),
    opens_a_gloss=Condition(r"(?<=\(|[;,] |\b(?:от|с) )"),
    before_a_foreign_word=Condition(
        r"(?= [«\"]?(?:\p{Latin}|\p{Greek}|\p{Han})|(?<=\(\w+\.) \p{Lu})"
    ),
    before_a_name=Condition(r"(?= ?[«\"]?[\p{Lu}\d])"),
    before_a_date=Condition(r"(?= (?:в |ок\. |после |до )?\d)"),
    no_centimetres=Condition(r"(?<!\bв |\d |ко |ких )(?=... [\p{L}\d§«])"),
).rule

RULES = (
    rule("month", "5 ⟨янв.⟩", "<after_a_day>{month}", DATE=lambda month: Expansion(month)),
    rule(
        "Moscow time", "в 12:00 ⟨мск⟩", "<after_a_time>(мск|МСК|Мск)<word_end>", TIME=_moscow_time
    ),
    rule(
        "named after",
        "музей ⟨им.⟩ Пушкина",
        "<own_word>им.<before_a_name>",
        ABBREVIATION=_named_after,
    ),
    rule(
        "born or died",
        "(⟨род.⟩ 1950)",
        "<opens_a_gloss>(род|р|ум).<before_a_date>",
        ABBREVIATION=_born_or_died,
    ),
    rule(
        "see",
        "⟨см.⟩ ниже",
        "<own_word><no_centimetres>(см|См).",
        ABBREVIATION=lambda text: Expansion("смотрите", text[0].isupper()),
    ),
    rule(
        "language",
        "от ⟨лат.⟩ aqua",
        "<opens_a_gloss>{language}<before_a_foreign_word>",
        ABBREVIATION=_language,
    ),
    rule("saint", "собор ⟨св.⟩ Петра", "<own_word>(св|Св).", ABBREVIATION=_saint),
    rule("adjective", "⟨доп.⟩ плата", "<own_word><uncounted>{attribute}", ABBREVIATION=_attribute),
    rule("others", "книги и ⟨др.⟩", "<after_and>др.", ABBREVIATION=_others),
    *(replace(one, yields=True) for one in words.rules(PARTS, TABLES)),
)
