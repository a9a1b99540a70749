"""Words that are not said as written: abbreviations, initialisms and Roman numerals."""

import regex

from saywhat.normalization.engine.templates import Condition, Part, any_of
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.en import CUES, GRAMMAR, LISTS, dictionary, tables
from saywhat.normalization.languages.en.written.abbreviations import (
    abbreviation,
    known_abbreviation,
    place,
)
from saywhat.normalization.languages.en.written.parts import NTH, PARTS
from saywhat.normalization.values import (
    Letters,
    Number,
    Ordinal,
    Possessive,
    Term,
    Value,
    Word,
    series,
)

ROMAN = r"(?=[MDCLXVI])M{0,3}(?:CM|CD|D?C{0,3})(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})"

_ROMAN_VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
_SECTION = rf"(?i:\b{any_of(CUES['section'])})"
_NAME = regex.compile(rf"(?r)(?:\p{{Lu}}\p{{L}}+|{_SECTION}) $")
_NOISE = regex.compile(r"\w*(\w)\1\1\w*|[hm]+|sh+|[bg]rr+")
_INTERJECTIONS = LISTS.words("interjections.txt")


def roman_value(numeral: str) -> int:
    values = [_ROMAN_VALUES[letter] for letter in numeral.upper()]
    following = [*values[1:], 0]
    return sum(-one if one < other else one for one, other in zip(values, following, strict=True))


def roman_number(text: str, roman: int) -> Value:
    return _owning(Number(str(roman)), text)


def roman_rank(text: str, token: Token, roman: int, nth: str = "") -> Value:
    name = token.last_word
    is_regnal = not nth and name[-1:].isalpha() and name.lower() != "the"
    return _owning(Ordinal(str(roman), is_regnal), text)


def follows_a_name(token: Token) -> bool:
    return _NAME.search(token.before) is not None


def _owning(value: Value, text: str) -> Value:
    return Possessive(value) if text.endswith("'s") else value


def no_pronoun_or_initial(token: Token) -> tuple[str, ...] | None:
    """`Hi Elizabeth I am`, `John V. Smith`."""
    if token.text == "I" and token.next_word in GRAMMAR["after I"]:
        return ()
    name = Token("", after=token.after[1:]).next_word if token.after[:1] == "." else ""
    is_initial = name.istitle() and name.lower() not in GRAMMAR["function"]
    return () if is_initial and token.last_word.lower() not in CUES["section"] else None


def _listed_capitals(token: Token) -> tuple[str, ...] | None:
    word = token.text.removesuffix("'S").rstrip("s'")
    if word in tables.INITIALISMS:
        return ("LETTERS",)
    if word in tables.ACRONYMS or word == "OK":
        return ("PLAIN", "PLACE") if word == "OK" else ()
    if set(word).isdisjoint("AEIOUY") and not _NOISE.fullmatch(word.lower()):
        return ("LETTERS", "PLACE")
    return () if len(word) > 4 and dictionary.is_word(word.lower()) else None


def _unless_noise(text: str) -> Letters | None:
    return None if _NOISE.fullmatch(text) or text in _INTERJECTIONS else Letters(text)


WORDS = PARTS.extended(roman=Part(ROMAN, roman_value))
rule = WORDS.extended(
    idiom=Part(f"(?i:{any_of(key for key in tables.ABBREVIATIONS if not key.isalpha())})"),
    upper=Part(r"[^\P{Lu}\P{Latin}]"),
    lower=Part(r"[^\P{Ll}\P{Latin}]"),
    capitals=Part("[A-Z]{2,12}+"),
    short_word=Part(r"\p{Latin}{1,6}+"),
    small_roman=Part("ii|iii|iv|vi{1,3}|ix|xi{1,3}", roman_value),
    roman_letter=Part("[IVX]", roman_value),
    note=Part("[A-G]"),
    metal=Part("Na|K|Li|Mg|Ca|Ag|Zn|Cu|Fe|Al|Mn|Ni|Pb|Ti|Si|H"),
    salt=Part("Cl|Br|OH|CN|O|S|F|I|C"),
    odd_case=Part("[a-z][A-Z]{1,3}s?|[A-Z][a-z][A-Z]|[b-df-hj-np-tv-xz]{2,6}"),
    dotted=Condition(r"(?<=\.\p{L})"),
    idiom_end=Condition(r"(?<=[/)])(?!o\b)|(?![\p{L}\d+#]|[./]\w|,\d)"),
    no_third=Condition("(?<!/)(?!.../)"),
    after_a_number=Condition(r"(?<=\d )"),
    before_a_name=Condition(r"(?= [\p{Lu}\d])"),
    after_a_route=Condition(r"\b(?<=(?:I-|US[ -]|Route |Highway |Hwy )\d+ .)"),
    after_no_name=Condition(r"(?<!\S|\p{Lu}\S* )"),
    before_a_street=Condition(rf"(?= (?:\d+{NTH}|\p{{Lu}}\w+) (?:St|Ave|Blvd|Rd|Road))"),
    no_contraction=Condition(r"(?<!\w')"),
    no_ellipsis_or_name=Condition(r"(?![.\p{Ll}])"),
    whole_word=Condition(r"(?![\p{L}']|\.\p{Ll})"),
    two_numerals_or_th=Condition("(?=[IVX]{2}|[VX]th)"),
    two_small_numerals=Condition("(?=[IVX]{2})"),
    two_numerals=Condition("(?=[IVXLCDM]{2})"),
    before_century=Condition("(?= [Cc]entury)"),
    in_brackets_or_section=Condition(rf"(?<=\()(?=\w+\))|(?<={_SECTION} )"),
    after_a_name=Condition(rf"(?<=(?:\p{{Lu}}\p{{L}}+|{_SECTION}) )"),
    stands_alone=Condition(r"(?![\w&']|[.-]\p{L})"),
    no_ampersand=Condition(r"(?![\w&])"),
    no_contraction_next=Condition(r"(?![\p{L}\d]|'\p{L})"),
    in_music=Condition(r"(?= (?:major|minor|chord|scale|clarinet|trumpet)\b)|(?<=key of ..)"),
    not_all_capitals=Condition(r"(?<!\b[A-Z]+)"),
    no_apostrophe=Condition(r"(?![\w'])"),
).rule

IDIOM = rule(
    "idiom", "open ⟨24/7⟩", "<start>{idiom}[<dotted>.]<idiom_end>", ABBREVIATION=abbreviation
)

RULES = (
    rule(
        "dotted letters",
        "the ⟨U.S.⟩ team",
        "<start>(({upper}.){2,9}[({upper}|'s)<boundary>]|({lower}.){2,9}"
        "|{upper}.{upper}<boundary>)",
        LETTERS=Letters,
    ),
    rule(
        "joined letters",
        "⟨AT&T⟩",
        "<start>({capital}{1,3}&{capital}{1,3}|<no_third>{capital}/{capital})[[']s]<end>",
        LETTERS=Letters,
    ),
    rule(
        "bearing after a number",
        "12 ⟨N.⟩ Main St",
        "<after_a_number>{bearing}([.]<before_a_name>|<after_a_route>)",
        PLACE=place,
    ),
    rule(
        "bearing of a street",
        "on ⟨W.⟩ 73rd St",
        "<after_no_name>{bearing}[.]<before_a_street>",
        PLACE=place,
    ),
    rule(
        "abbreviation",
        "on Maple ⟨Dr.⟩ near",
        "<start><no_contraction>{short_word}([.]'s<boundary>|.<no_ellipsis_or_name>|<whole_word>)",
        ABBREVIATION=abbreviation,
        PLACE=place,
        PLAIN=Word,
        cue=known_abbreviation,
    ),
    rule(
        "Roman ordinal",
        "the ⟨XIXth⟩ century",
        "<start><two_numerals_or_th>{roman}{nth}<end>",
        ORDINAL=roman_rank,
    ),
    rule(
        "Roman century",
        "the ⟨XIX⟩ century",
        "<start><two_small_numerals>{roman}<before_century>",
        ORDINAL=roman_rank,
    ),
    rule(
        "small Roman numeral",
        "part ⟨iii⟩",
        "<start><in_brackets_or_section>{roman:small_roman}<end>",
        CARDINAL=roman_number,
    ),
    rule(
        "I, V or X",
        "Charles ⟨I⟩ fled",
        "<after_a_name>{roman:roman_letter}['s]<stands_alone>",
        PLAIN=Word,
        ORDINAL=roman_rank,
        CARDINAL=roman_number,
        LETTERS=Letters,
        cue=no_pronoun_or_initial,
    ),
    rule(
        "Roman numeral",
        "an ⟨IV⟩ drip",
        "<start><two_numerals>{roman}['s]<no_ampersand>",
        LETTERS=Letters,
        CARDINAL=roman_number,
        ORDINAL=roman_rank,
        PLAIN=Word,
        PLACE=place,
    ),
    rule(
        "capitals",
        "the ⟨FBI's⟩ file",
        "<start><no_contraction>{capitals}[[']s|'S]<no_contraction_next>",
        LETTERS=Letters,
        PLAIN=Word,
        PLACE=place,
        cue=_listed_capitals,
    ),
    rule(
        "flat",
        "in ⟨Eb⟩ major",
        "<start>{note}b<boundary><in_music>",
        VERBATIM=lambda note: series(Word(note), Term.FLAT),
    ),
    rule("salt", "add ⟨NaCl⟩", "<start>{metal}{salt}<not_all_capitals><end>", LETTERS=Letters),
    rule(
        "odd case or no vowel",
        "an ⟨mRNA⟩ shot",
        "<start><no_contraction>{odd_case}<no_apostrophe>",
        LETTERS=_unless_noise,
    ),
)
