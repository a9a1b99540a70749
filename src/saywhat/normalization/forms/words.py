"""Words that are not said as written: abbreviations, initialisms, Roman numerals, codes."""

from functools import lru_cache

import regex

from saywhat.normalization import dictionary, wordlists
from saywhat.normalization.forms.form import ANY_SYMBOL, END, NTH, START, Form, any_of
from saywhat.normalization.kinds import Kind
from saywhat.normalization.readers import abbreviation, date
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

_SHORTENED = {*abbreviation.ABBREVIATIONS, *abbreviation.PLACES} | wordlists.words("bare_units.txt")
_ROMAN = r"(?=[MDCLXVI])M{0,3}(?:CM|CD|D?C{0,3})(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})"
_SMALL_ROMAN = r"(?:ii|iii|iv|vi{1,3}|ix|xi{1,3})"
_SECTION = rf"(?i:\b{any_of(wordlists.groups('cues.tsv')['section'])})"
_ORDINARY = regex.compile(
    rf"(?!{_SMALL_ROMAN}$)(?=.*[^b-df-hj-np-tv-xzB-DF-HJ-NP-TV-XZ])\p{{L}}\P{{Lu}}+|a|[.,;!?\"')]"
)
_NOISE = regex.compile(r"\w*(\w)\1\1\w*|[hm]+|sh+|[bg]rr+")


@lru_cache(maxsize=1 << 15)
def is_ordinary(word: str) -> bool:
    """Whether no form can start with this word, where it stands alone. True of most words."""
    lower = word.lower().removesuffix("'s")
    if lower in date.MONTHS or lower in date.WEEKDAYS or word in _SHORTENED:
        return False
    entries = abbreviation.ABBREVIATIONS.get(lower, []) + abbreviation.PLACES.get(lower, [])
    is_shortened = any(not entry.written.isupper() for entry in entries)
    return not is_shortened and _ORDINARY.fullmatch(word) is not None


def _known_abbreviation(token: Token, style: Style) -> tuple[Kind, ...] | None:
    word = token.text.removesuffix("'s").removesuffix(".")
    if word not in _SHORTENED and word.lower() not in _SHORTENED:
        return ()
    if word.isupper() and abbreviation.read(token, style) is None and len(word) < 3:
        return ()
    is_word_too = abbreviation.has_condition(token, "word")
    return None if is_word_too else (Kind.ABBREVIATION, Kind.PLACE)


def _listed_capitals(token: Token, style: Style) -> tuple[Kind, ...] | None:
    if style.corpus:
        return None
    word = token.text.removesuffix("'S").rstrip("s'")
    if word in wordlists.words("initialisms.txt"):
        return (Kind.LETTERS,)
    if word in wordlists.words("acronyms.txt") or word == "OK":
        return (Kind.PLAIN, Kind.PLACE) if word == "OK" else ()
    if not regex.search("[AEIOUY]", word) and not _NOISE.fullmatch(word.lower()):
        return (Kind.LETTERS, Kind.PLACE)
    return () if len(word) > 4 and dictionary.is_word(word.lower()) else None


def _no_noise(token: Token, style: Style) -> tuple[Kind, ...] | None:
    is_noise = _NOISE.fullmatch(token.text) or token.text in wordlists.words("interjections.txt")
    return () if is_noise else None


IDIOMS = Form(
    "open ⟨24/7⟩",
    "aA9.",
    rf"{START}(?i:{any_of(key for key in abbreviation.ABBREVIATIONS if not key.isalpha())})"
    r"(?:(?<=\.\p{L})\.)?(?:(?<=[/)])(?!o\b)|(?![\p{L}\d+#]|[./]\w|,\d))",
    Kind.ABBREVIATION,
)

FORMS = (
    Form(
        "on ⟨US 31W⟩",
        "A",
        rf"{START}(?:(?:(?:US|SR|CR|U\.S\.) |I-)\d{{1,3}}[NSEW]?|[ABCM]\d+){END}",
        Kind.ADDRESS,
        corpus=True,
    ),
    Form(
        "ticket ⟨SW-274⟩.",
        "aA",
        rf"{START}(?:[A-Za-z]{{1,40}}+|(?:[A-Z]{{1,8}}+-){{1,3}}(?!\d+{NTH}|\d{{4}}s|[\d.,]+(?:%|[.,]\d\d))"
        r"[A-Z]{0,6}+)\d{1,40}+(?:\.\d{1,3}+(?!\.\d))?[A-Za-z\d]{0,60}+(?![,:]\d)"
        r"(?:-(?=[A-Z]*\d|[A-Z]{1,4}\b|[a-f\d]{4}\b)(?!Q\d|\d+%)[A-Za-z\d]{1,40}+){0,8}(?:'s\b)?",
        Kind.CODE,
    ),
    Form(
        "the ⟨U.S.⟩ team",
        "aA",
        rf"{START}(?:(?:\p{{Lu}}\.){{2,9}}(?:\p{{Lu}}\b|'s\b)?|(?:\p{{Ll}}\.){{2,9}}|\p{{Lu}}\.\p{{Lu}}\b)",
        Kind.LETTERS,
    ),
    Form("⟨AT&T⟩", "A", rf"{START}[A-Z]{{1,3}}&[A-Z]{{1,3}}(?:'?s)?{END}", Kind.LETTERS),
    Form("12 ⟨N.⟩ Main St", "A", r"(?<=\d )[NSEW]\.?(?= [\p{Lu}\d])", Kind.PLACE),
    Form(
        "on Maple ⟨Dr.⟩ near",
        "aA",
        rf"{START}(?<!\w')\p{{L}}{{1,6}}+(?:\.?'s\b|\.(?![.\p{{Ll}}])|(?![\p{{L}}']|\.\p{{Ll}}))",
        Kind.ABBREVIATION,
        Kind.PLACE,
        Kind.PLAIN,
        narrow=_known_abbreviation,
    ),
    Form(
        "the ⟨XIXth⟩ century", "A", rf"{START}(?=[IVX]{{2}}|[VX]th){_ROMAN}{NTH}{END}", Kind.ORDINAL
    ),
    Form(
        "part ⟨iii⟩",
        "a",
        rf"{START}{_SMALL_ROMAN}{END}(?:(?<=\(\w+)(?=\))|(?<={_SECTION} \w+))",
        Kind.CARDINAL,
        corpus=False,
    ),
    Form(
        "Charles ⟨I⟩ fled",
        "A",
        rf"[IVX](?:'s)?(?![\w&']|[.-]\p{{L}})(?<=(?:\p{{Lu}}\p{{L}}+|{_SECTION}) [IVX](?:'s)?)",
        Kind.PLAIN,
        Kind.ORDINAL,
        Kind.CARDINAL,
        Kind.LETTERS,
    ),
    Form(
        "an ⟨IV⟩ drip",
        "A",
        rf"{START}(?=[IVXLCDM]{{2}}){_ROMAN}(?:'s)?(?![\w&])",
        Kind.LETTERS,
        Kind.CARDINAL,
        Kind.ORDINAL,
        Kind.PLAIN,
        Kind.PLACE,
    ),
    Form(
        "the ⟨FBI's⟩ file",
        "A",
        rf"{START}(?<!\w')[A-Z]{{2,12}}+(?:'?s|'S)?(?![\p{{L}}\d]|'\p{{L}})",
        Kind.LETTERS,
        Kind.PLAIN,
        Kind.PLACE,
        narrow=_listed_capitals,
    ),
    Form(
        "an ⟨mRNA⟩ shot",
        "aA",
        rf"{START}(?<!\w')(?:[a-z][A-Z]{{1,3}}s?|[A-Z][a-z][A-Z]|[b-df-hj-np-tv-xz]{{2,6}})(?![\w'])",
        Kind.LETTERS,
        narrow=_no_noise,
        corpus=False,
    ),
)

# The corpus has a token for everything, also for what speech passes over.
CORPUS_FORMS = (
    Form("John ⟨F.⟩ Kennedy", "A", r"\p{Lu}\.(?= \p{Lu})", Kind.LETTERS, corpus=True),
    Form(
        "⟨Epyx⟩ games",
        "aA",
        r"\p{Latin}[\p{Latin}\p{M}]{0,63}(?:'\p{Latin}{1,30})?",
        Kind.PLAIN,
        Kind.LETTERS,
        Kind.VERBATIM,
        corpus=True,
    ),
    Form("a ⟨_⟩ b", "α字_~#$", r"[\p{L}\p{M}_~#$£€]", Kind.VERBATIM, corpus=True),
    Form("end⟨.⟩", ANY_SYMBOL, r"--+|[^\p{L}\d]", Kind.PUNCT, corpus=True),
)
