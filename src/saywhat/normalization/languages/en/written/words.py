"""Words that are not said as written: abbreviations, initialisms and Roman numerals."""

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.templates import Condition, Part, Phrase, any_of
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common.roman import ROMAN, roman_value
from saywhat.normalization.languages.en import CUES, GRAMMAR, LISTS, dictionary, tables
from saywhat.normalization.languages.en.say.letters import RUNS_INTO_A
from saywhat.normalization.languages.en.usage import Usage
from saywhat.normalization.languages.en.written.abbreviations import (
    abbreviation,
    as_written,
    is_bearing,
    listed,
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

SMALL_ROMAN = "(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3})"

_SECTION = rf"(?i:\b{any_of(CUES['section'])})"
_VERB = any_of(GRAMMAR["after a letter"])
_NO_NAME = f"(?i:{any_of(GRAMMAR['no name'])})"
_CITED = rf"(?i:\b{any_of(GRAMMAR['cited'])})"
_NAME = late(rf"(?r)(?:\p{{Lu}}\p{{L}}+|{_SECTION}) $")
# An article has a noun to come, and in mid-sentence a capital only where that has one too.
_NO_ARTICLE = late(
    rf"¦(?:[)/]| ?[=+])|\p{{L}}-¦|\p{{Ll}}(?<!\b{_NO_NAME}) ¦ [\p{{Ll}}(]"
    r"|¦ [A-Z\d] [A-Z\d]\b|\b[A-Z\d] [A-Z\d] ¦|\d ¦ \d"  # Nor is one in a spaced code.
)
_NOISE = late(r"\w*(\w)\1\1\w*|[hm]+|sh+|[bg]rr+")
_NEVER_SPELLED = GRAMMAR["function"] - GRAMMAR["also spelled"]
_INTERJECTIONS = LISTS.words("interjections.txt")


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


def _spelled(text: str) -> Letters | None:
    """The word lists settle most capitals, and a long word is never spelled."""
    word = _without_ending(text)
    is_said = word in tables.ACRONYMS or word == "OK" or _is_noise(word)
    is_said = is_said or (len(word) > 4 and dictionary.is_word(word.lower()))
    is_said = is_said or word.lower() in _NEVER_SPELLED
    is_said = is_said or (len(word) > 6 and sum(map(word.count, "AEIOUY")) > 1)
    return Letters(text) if word in tables.INITIALISMS or not is_said else None


def _longer_place(text: str, token: Token, usage: Usage) -> Value | None:
    """A single letter is a bearing only where the rules for bearings find it."""
    return place(token, usage) if text[1:2].isalpha() else None


def _initials(text: str, token: Token, usage: Usage) -> Letters | None:
    """Two capitals that could be a state or a title may as well be neither."""
    is_short = len(text) == 2 and text.isupper() and text.isalpha()
    if is_bearing(token, usage):
        return None
    return (
        _spelled(text) if is_short and (place(token, usage) or abbreviation(token, usage)) else None
    )


def _said(text: str) -> Word | None:
    word = _without_ending(text)
    is_listed = word in tables.INITIALISMS and not dictionary.is_word(word.lower())
    has_no_vowel = set(word).isdisjoint("AEIOUY") and not _is_noise(word)
    return None if is_listed or has_no_vowel else Word(text)


def _article(token: Token) -> Word | None:
    return None if _NO_ARTICLE.search(f"{token.before[-12:]}¦{token.after[:6]}") else Word("A")


def _is_noise(capitals: str) -> bool:
    """`HMM` and `AAARGH`, but not `PPP`."""
    is_short = len(capitals) < 5 and capitals.lower() not in _INTERJECTIONS | {"hmm", "shh"}
    return not is_short and _NOISE.fullmatch(capitals.lower()) is not None


def _without_ending(capitals: str) -> str:
    return capitals.removesuffix("'S").rstrip("s'")


def _rejoined(first: str, second: str) -> Word | None:
    """A word that was broken at the end of a line, and has lost the line break."""
    are_words = dictionary.is_word(first.lower()) and dictionary.is_word(second)
    is_one_word = dictionary.is_word(first.lower() + second) and second not in GRAMMAR["function"]
    return Word(first + second) if is_one_word and not are_words else None


def _unless_noise(text: str) -> Letters | None:
    return None if _NOISE.fullmatch(text) or text in _INTERJECTIONS else Letters(text)


WORDS = PARTS.extended(roman=Part(ROMAN, roman_value))
rule = WORDS.extended(
    idiom=Part(f"(?i:{any_of(key for key in tables.ABBREVIATIONS if not key.isalpha())})"),
    upper=Part(r"[^\P{Lu}\P{Latin}]"),
    lower=Part(r"[^\P{Ll}\P{Latin}]"),
    capitals=Part("[A-Z]{2,12}+"),
    letters=Part(r"\p{Latin}{1,6}+"),
    short_word=Phrase("{letters}", listed),
    small_roman=Part(SMALL_ROMAN, roman_value),
    large_letter=Part("[LC]", roman_value),
    piece=Part("[A-Za-z][a-z]{1,15}+"),
    small_piece=Part("[a-z]{2,15}+"),
    roman_letter=Part("[IVX]", roman_value),
    note=Part("[A-G]"),
    metal=Part("Na|K|Li|Mg|Ca|Ag|Zn|Cu|Fe|Al|Mn|Ni|Pb|Ti|Si|H"),
    salt=Part("Cl|Br|OH|CN|O|S|F|I|C"),
    odd_case=Part("[a-z][A-Z]{1,3}s?|[A-Z][a-z][A-Z]|[b-df-hj-np-tv-xz]{2,6}"),
    dotted=Condition(r"(?<=[.&]\p{L})"),
    idiom_end=Condition(r"(?<=[/)])(?!o\b)|(?![\p{L}\d+#]|[./]\w|,\d)"),
    no_third=Condition("(?<!/)(?!.../)"),
    after_a_number=Condition(r"(?<=\d )"),
    before_a_name=Condition(r"(?= [\p{Lu}\d])"),
    after_a_route=Condition(r"\b(?<=(?:I-|US[ -]|Route |Highway |Hwy )\d+ .)"),
    after_no_name=Condition(r"(?<!\S|\p{Lu}\S* )"),
    before_a_street=Condition(rf"(?= (?:\d+{NTH}|\p{{Lu}}\w+) (?:St|Ave|Blvd|Rd|Road))"),
    no_contraction=Condition(r"(?<!\w'|'(?=(?i:ll)\b))"),
    no_ellipsis_or_name=Condition(r"(?![.\p{Ll}])"),
    whole_word=Condition(r"(?![\p{L}']|\.\p{Ll}|-\p{L}+-\p{L}|-\d)"),
    two_numerals_or_th=Condition("(?=[IVX]{2}|[VX]th)"),
    two_small_numerals=Condition("(?=[IVX]{2})"),
    # Nothing that is counted in numerals gets as far as `MM` or `DC`.
    two_numerals=Condition(r"(?=[IVXLC]{2}|[IVXLCDM]{4})"),
    before_century=Condition("(?= [Cc]entury)"),
    # Alone, `i`, `v` and `x` are as likely letters, unless a period or a citation shows otherwise.
    in_brackets_or_section=Condition(
        rf"(?<=(?<!\w)\()(?=(?:i|[ivx]{{2,}})\))|(?<={_SECTION} )(?=\w\w|.\.)|(?<={_CITED}\.? )"
        r"|(?<=^\s*)(?=\w+[.)] )"
    ),
    after_a_chapter=Condition(r"(?<=(?i:\b(?:chapter|chap\.|canto|psalm|letter|sonnet|bowl)) )"),
    opens_a_heading=Condition(r"(?<=^\s*|\.-- ?|\.— ?|(?i:\b(?:vol|chap|ch|pt)\.) )(?=.[.:)])"),
    after_a_name=Condition(rf"(?<=(?:\p{{Lu}}\p{{L}}+|{_SECTION}) )(?<!\b{_NO_NAME} )"),
    stands_alone=Condition(r"(?![\w&']|[.-]\p{L})"),
    before_more_words=Condition(r"""(?=["”')\]]*\.?(?: +[^\s—–]|[/&+=—]))(?!\W*\. +\P{Ll})"""),
    no_opening_article=Condition(
        rf"""(?!(?<=(?:^|[.!?:] | ["“‘])["“‘]?)A (?!{_VERB} )[a-z]{{2}})"""
    ),
    after_of=Condition(RUNS_INTO_A),
    ends_a_clause=Condition(r"(?=[.,;:!?](?!\w)|$)"),
    closes_a_label=Condition(r"(?=\) \w)"),
    no_form_name=Condition(r"(?!(?<=\d-)[A-Z]{4})"),
    no_am=Condition(r"(?! (?i:am)\b)"),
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
        yields=True,
    ),
    rule(
        "joined letters",
        "⟨AT&T⟩",
        "<start>({capital}{1,3}&{capital}{1,3}|<no_third>{capital}/{capital})[[']s]<end>",
        LETTERS=Letters,
    ),
    rule(
        "word spelled with hyphens",
        "it is ⟨M-A-R-K⟩.",
        "<start>{capital}(-{capital}){2,20}<end>",
        LETTERS=lambda text: Letters(text) if "A" in text else None,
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
        "<start><no_contraction><no_form_name>{short_word}([.]'s<boundary>|.<no_ellipsis_or_name>|<whole_word>)",
        ABBREVIATION=abbreviation,
        PLACE=_longer_place,
        PLAIN=as_written,
        LETTERS=_initials,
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
        "L or C",
        "CHAPTER ⟨L⟩.",
        "<after_a_chapter>{roman:large_letter}<stands_alone>",
        PLAIN=Word,
        CARDINAL=roman_number,
    ),
    rule(
        "I, V or X",
        "Charles ⟨I⟩ fled",
        "(<after_a_name>|<opens_a_heading>){roman:roman_letter}['s]<stands_alone><no_am>",
        PLAIN=Word,
        ORDINAL=roman_rank,
        CARDINAL=roman_number,
        yields=True,
    ),
    rule(
        "letter A",
        "vitamin ⟨A⟩ helps",
        "<start><no_contraction><no_opening_article>A<before_more_words>",
        PLAIN=_article,
        LETTERS=Letters,
        yields=True,
    ),
    rule(
        "A that is no article",
        "(⟨a⟩) first",
        "<start><no_contraction>(a<closes_a_label>|<after_of>A<ends_a_clause>)",
        LETTERS=Letters,
    ),
    rule(
        "Roman numeral",
        "an ⟨IV⟩ drip",
        "<start><two_numerals>{roman}['s]<no_ampersand>",
        LETTERS=lambda text: Letters(text) if len(_without_ending(text)) < 5 else None,
        CARDINAL=roman_number,
        ORDINAL=roman_rank,
        PLAIN=Word,
        PLACE=place,
        yields=True,
    ),
    rule(
        "capitals",
        "the ⟨FBI's⟩ file",
        "<start><no_contraction>{capitals}[[']s|'S]<no_contraction_next>",
        LETTERS=_spelled,
        PLAIN=_said,
        PLACE=place,
        yields=True,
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
        yields=True,
    ),
    rule(
        "broken word",
        "she ⟨recom- mended⟩ it",
        "<start>{first:piece}- {second:small_piece}<word_end>",
        PLAIN=_rejoined,
    ),
)
