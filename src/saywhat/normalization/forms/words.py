"""Words that are not said as written: abbreviations, initialisms, Roman numerals, codes."""

from functools import lru_cache

import regex

from saywhat.normalization import dictionary, wordlists
from saywhat.normalization.forms.form import ANY_SYMBOL, END, NTH, START, Form, any_of
from saywhat.normalization.kinds import Kind
from saywhat.normalization.readers import abbreviation, context, date, verbatim
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

_GRAMMAR = wordlists.groups("grammar.tsv")
_BARE_UNITS = wordlists.words("bare_units.txt")
_SHORTENED = {*abbreviation.ABBREVIATIONS, *abbreviation.PLACES}
# State codes are left out: they count only in capitals, and `in`, `on` and `or` are common.
_NOTABLE = {
    entry.written.lower()
    for table in (abbreviation.ABBREVIATIONS, abbreviation.PLACES)
    for entries in table.values()
    for entry in entries
    if not entry.written.isupper()
}.union(date.MONTHS, date.WEEKDAYS, _BARE_UNITS, "ii iii iv vi vii viii ix xi xii xiii".split())
_CONSONANTS = frozenset("bcdfghjklmnpqrstvwxz")
_ROMAN = r"(?=[MDCLXVI])M{0,3}(?:CM|CD|D?C{0,3})(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})"
_SMALL_ROMAN = r"(?:ii|iii|iv|vi{1,3}|ix|xi{1,3})"
_SECTION = rf"(?i:\b{any_of(wordlists.groups('cues.tsv')['section'])})"
_LINK = r"(?: ?[-–/&,] ?| (?:to|and|or|through) )"
_LINKED_WORD = regex.compile(rf"(\p{{Lu}}\p{{L}}+)\.?{_LINK}(?=¦)|¦{_LINK}(\p{{Lu}}\p{{L}}+)")
_NAME_BEFORE = regex.compile(r"(?r)\w\.? $")
_SYMBOL_IN_WORD = regex.compile(r"[AE]b|\p{Greek}[a-z]+")
_NOISE = regex.compile(r"\w*(\w)\1\1\w*|[hm]+|sh+|[bg]rr+")


@lru_cache(maxsize=1 << 16)
def is_ordinary(word: str) -> bool:
    """Whether no form can start with this word, where it stands alone. True of most words."""
    if len(word) == 1:
        return word in "a.,:;!?\"')"
    lower = word.lower()
    if lower.removesuffix("'s") in _NOTABLE or _CONSONANTS.issuperset(lower):
        return False
    return word[1:] == lower[1:] and not _SYMBOL_IN_WORD.fullmatch(word)


def _known_abbreviation(token: Token, style: Style) -> tuple[Kind, ...] | None:
    word = token.text.removesuffix("'s").removesuffix(".")
    if word not in _BARE_UNITS and word.lower() not in _SHORTENED:
        return ()
    if word.isupper() and abbreviation.read(token, style) is None and len(word) < 3:
        return ()
    if abbreviation.is_settled(token):
        return (Kind.ABBREVIATION,)
    if word.lower() in ("st", "dr") and context.next_word(token).istitle():
        # A street has its name before it.
        return None if _NAME_BEFORE.search(token.before) else (Kind.ABBREVIATION,)
    if word.lower() in ("st", "dr") and token.after[:1] == "," and _follows_a_name(token):
        return (Kind.PLACE,)
    if not abbreviation.has_condition(token, "word") or _in_calendar(token):
        return (Kind.ABBREVIATION, Kind.PLACE)
    # The Sun, a fig, she loves Jan.
    last = context.last_word(token).lower()
    is_calendar = word.lower() in date.MONTHS or word.lower() in date.WEEKDAYS
    is_noun = last in _GRAMMAR["article"] | {"the"} and (is_calendar or word.islower())
    is_name = (
        word.lower() in date.MONTHS and last.isalpha() and last not in _GRAMMAR["before month"]
    )
    return () if is_noun or is_name else None


def _follows_a_name(token: Token) -> bool:
    last = context.last_word(token)
    is_common = last.lower() in _GRAMMAR["function"] | _GRAMMAR["opener"]
    return last.isalpha() and last.istitle() and not is_common


def _no_pronoun_or_initial(token: Token, style: Style) -> tuple[Kind, ...] | None:
    """`Hi Elizabeth I am`, `John V. Smith`."""
    if token.text == "I" and context.next_word(token) in _GRAMMAR["after I"]:
        return ()
    is_numbered = context.last_word(token).lower() in wordlists.groups("cues.tsv")["section"]
    name = (
        context.next_word(token._replace(after=token.after[1:])) if token.after[:1] == "." else ""
    )
    is_initial = name.istitle() and name.lower() not in _GRAMMAR["function"]
    return () if is_initial and not is_numbered else None


def _in_calendar(token: Token) -> bool:
    """`Sat` and `Mar` are no ordinary words in `Sat-Sun` and `Jan to Mar`."""
    neighbours = _LINKED_WORD.findall(f"{token.before[-12:]}¦{token.after[:12]}")
    names = [word.lower() for word in (token.text.rstrip("."), *map("".join, neighbours))]
    return any(
        names[0] in table and not table.keys().isdisjoint(names[1:])
        for table in (date.MONTHS, date.WEEKDAYS)
    )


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
        then=" .-9",
        corpus=True,
    ),
    Form(
        "ticket ⟨SW-274⟩.",
        "aA",
        rf"{START}(?:[A-Za-z]{{1,40}}+|(?:[A-Z]{{1,8}}+-){{1,3}}(?!\d+{NTH}|\d{{4}}s|[\d.,]+(?:%|[.,]\d\d))"
        r"[A-Z]{0,6}+)\d{1,40}+(?:\.\d{1,3}+(?!\.\d))?[A-Za-z\d]{0,60}+(?![,:]\d)"
        r"(?:-(?=[A-Z]*\d|[A-Z]{1,4}\b|[a-f\d]{4}\b)(?!Q\d|\d+%)[A-Za-z\d]{1,40}+){0,8}(?:'s\b)?",
        Kind.CODE,
        then="9-",
    ),
    Form(
        "the ⟨U.S.⟩ team",
        "aA",
        rf"{START}(?:(?:\p{{Lu}}\.){{2,9}}(?:\p{{Lu}}\b|'s\b)?|(?:\p{{Ll}}\.){{2,9}}|\p{{Lu}}\.\p{{Lu}}\b)",
        Kind.LETTERS,
        then=".",
    ),
    Form(
        "⟨AT&T⟩",
        "A",
        rf"{START}(?:[A-Z]{{1,3}}&[A-Z]{{1,3}}|(?<!/)[A-Z]/[A-Z](?!/))(?:'?s)?{END}",
        Kind.LETTERS,
        then="&/",
    ),
    Form(
        "12 ⟨N.⟩ Main St",
        "A",
        r"(?<=\d )[NSEW](?:\.?(?= [\p{Lu}\d])|\b(?<=(?:I-|US[ -]|Route |Highway |Hwy )\d+ .))",
        Kind.PLACE,
    ),
    Form(
        "on ⟨W.⟩ 73rd St",
        "A",
        rf"(?<!\S|\p{{Lu}}\S* )[NSEW]\.?(?= (?:\d+{NTH}|\p{{Lu}}\w+) (?:St|Ave|Blvd|Rd|Road))",
        Kind.PLACE,
    ),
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
        "the ⟨XIX⟩ century",
        "A",
        rf"{START}(?=[IVX]{{2}}){_ROMAN}(?= [Cc]entury)",
        Kind.ORDINAL,
        then="w",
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
        narrow=_no_pronoun_or_initial,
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
        "in ⟨Eb⟩ major",
        "A",
        rf"{START}[A-G]b\b(?:(?= (?:major|minor|chord|scale|clarinet|trumpet)\b)|(?<=key of ..))",
        Kind.VERBATIM,
        corpus=False,
    ),
    Form(
        "add ⟨NaCl⟩",
        "A",
        rf"{START}(?:Na|K|Li|Mg|Ca|Ag|Zn|Cu|Fe|Al|Mn|Ni|Pb|Ti|Si|H)(?:Cl|Br|OH|CN|O|S|F|I|C)(?<!\b[A-Z]+){END}",
        Kind.LETTERS,
        corpus=False,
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
    Form("John ⟨F.⟩ Kennedy", "A", r"\p{Lu}\.(?=[,;:)]| \S)", Kind.LETTERS, corpus=True),
    Form(
        "⟨Epyx⟩ games",
        "aA",
        r"\p{Latin}[\p{Latin}\p{M}]{0,63}(?:'\p{Latin}{1,30})?",
        Kind.PLAIN,
        Kind.LETTERS,
        Kind.VERBATIM,
        corpus=True,
    ),
    Form(
        "a ⟨_⟩ b",
        "α字_~#$",
        r"[\p{L}\p{M}_~#$£€]",
        Kind.VERBATIM,
        narrow=lambda token, style: () if verbatim.read(token, style) == token.text else None,
        corpus=True,
    ),
    Form("end⟨.⟩", ANY_SYMBOL, r"--+|::|(?!(?<=s)' )[^\p{L}\p{M}\d]", Kind.PUNCT, corpus=True),
)
