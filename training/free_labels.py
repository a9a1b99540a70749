"""Labels that real text gives without anyone's judgement.

What a writer typed gives one side of each choice: `I` is nearly always the pronoun. The other side
is made by shortening what was written out, or by changing its case. One side alone misleads.
"""

import random
import re
from collections.abc import Callable, Iterator

from saywhat.normalization.corpus import disputes, typed
from saywhat.normalization.corpus.files import Sentence
from saywhat.normalization.languages.en import CUES, GRAMMAR, LISTS, dictionary, tables
from training.examples import Labelled

_NUMBERED = "|".join(sorted(CUES["section"] | {"adventure", "letter"}))
_MONARCH = "|".join(sorted(map(str.capitalize, CUES["monarch"])))
_FUNCTION = "|".join(sorted(GRAMMAR["function"]))
_AIRPORT = "|".join(sorted(LISTS.words("airports.txt")))
_STATES = {
    entry.spoken: entry.written
    for entries in tables.PLACES.values()
    for entry in entries
    if entry.written.isupper() and "town" in entry.conditions
}
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6, "eighth": 8}
_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_MONTH = "|".join(tables.MONTH_NAMES)
_NUMBER = r"(?<![\w$.,/-])\d{1,3}(?:\.\d)?"
_ANY = ("books", "maths", "support", "web", "wikipedia")

AS_TYPED = [
    (_ANY, rf"(?<![-.] )(?<=\w )I(?= [a-z])(?! (?:{_FUNCTION})\b)", "PLAIN"),
    (
        _ANY,
        r"(?<=\w )I(?= (?:am|have|will|shall|do|should|would|can|could|must|may|did)\b)",
        "PLAIN",
    ),
    (("books", "support", "web"), r"(?<=\w )I(?= (?:was|had)\b)", "PLAIN"),
    (("books",), rf"(?:St|Dr)\. (?!(?i:{_FUNCTION})\b)[A-Z]", "ABBREVIATION"),
    (("books",), r"\b(?:No|Fig|fig|Gen|Art)\. \d", "ABBREVIATION"),
    (("books",), r"\b(?:Sun|Sat|Wed|Mon|Jan)\b(?!\.)", "PLAIN"),
    (("books",), r"(?<![\w.,])\d\d?(?:-1/2)?[sd]\.", "MONEY"),
    (("books",), r"^\d{3,4}(?=\.)|(?<=No\. )\d+|(?<=p\. )\d+", "CARDINAL"),
    (
        ("books", "maths"),
        r"\b\d\d? in (?=[a-z]{3}|a |\d)(?!thick|long|wide|deep|high|tall)",
        "CARDINAL",
    ),
    (("books", "maths"), r"(?<![\d/])[1-9]/[2-9]\b(?!/)", "FRACTION"),
    (("maths",), r"(?<![\w$.,:/])(?!(?:1[89]|20)\d\d\b)[1-9]\d{2,}\b", "CARDINAL"),
    (("books",), r"(?<=[a-z] )(?<!No\. )(?:1[5-8]\d[1-9])\b(?! (?:feet|miles|lbs|men))", "DATE"),
    (
        ("wikipedia",),
        r"(?<=[-–] )(?:1[5-9]|20)\d[1-9]\b|\b(?:1[5-9]|20)\d[1-9](?= ?[-–] ?\d{4})",
        "DATE",
    ),
    (("maths",), r"(?<![\w$.,:/])\d\d?\.\d\d\b", "DECIMAL"),
    (("maths", "support"), r"(?<=at )\d\d?:\d\d", "TIME"),
    (("support",), r"(?<=ending in )\d{4}|(?<=ending with )\d{4}", "DIGIT"),
    (("support",), r"(?:(?<=at )|(?<=is ))\d{3,4}(?= [A-Z\d])", "ADDRESS"),
    (("support",), rf"\b(?:{_AIRPORT}|ID)\b", "LETTERS"),
]
"""Genres, where a token starts, and its kind."""

Shorten = Callable[[re.Match[str], random.Random], str]


def _one_of(*forms: str) -> Shorten:
    return lambda match, chance: match.expand(chance.choice(forms))


def _in_digits(match: re.Match[str], chance: random.Random) -> str:
    return f"{tables.MONTHS[match[1].lower()]}/{match[2]}"


SHORTENED: list[tuple[str, Shorten, str]] = [
    (r"(?<=[a-z] )Street\b\.?", _one_of("St.", "St"), "PLACE"),
    (r"(?<=[a-z] )Drive\b\.?", _one_of("Dr.", "Dr"), "PLACE"),
    (rf"(?<=[a-z], )({'|'.join(_STATES)})\b", lambda match, _: _STATES[match[1]], "PLACE"),
    (r"(?<=[a-z]),? (?:Jr|Sr)\b\.?", _one_of(" III", " IV", " II"), "ORDINAL"),
    (r"(?<=he )sun\b", _one_of("Sun"), "PLAIN"),
    (
        r"(?<![\w$.,/-])(\d\d?) [a-z]{3,}s(?<!inches) in (?!length|height|diam|width|depth)",
        _one_of(r"\1 in "),
        "CARDINAL",
    ),
    (
        r"(?<!he )\b(Sun|Mon|Wed|Sat)(?:nes|ur)?day\b(?!s|')\.?",
        _one_of(r"\1.", r"\1"),
        "ABBREVIATION",
    ),
    (r"\b(Jan|Mar|Jun)(?:uary|ch|e)\b\.?", _one_of(r"\1."), "ABBREVIATION"),
    (r"\b([Nn])umber(?= \d)", _one_of(r"\1o."), "ABBREVIATION"),
    (r"\b(Gen|Sen|Rep)(?:eral|ator|resentative)(?= [A-Z])", _one_of(r"\1."), "ABBREVIATION"),
    (rf"({_NUMBER}) million\b", _one_of(r"\1m", r"\1M"), "CARDINAL"),
    (r"(?<![\w$.,/-])(\d{1,3}),000\b(?!,)", _one_of(r"\1k", r"\1K"), "CARDINAL"),
    (rf"({_NUMBER})[ -]met(?:er|re)s?\b", _one_of(r"\1m"), "MEASURE"),
    (r"(?<![\w$.,/-])(\d\d?) minutes\b", _one_of(r"\1m"), "DURATION"),
    (rf"({_NUMBER}) (s)econds\b", _one_of(r"\1\2"), "MEASURE"),
    (rf"({_NUMBER}) (g)rams\b", _one_of(r"\1\2"), "MEASURE"),
    (rf"({_NUMBER}) inch(?:es)?\b", _one_of(r"\1 in"), "MEASURE"),
    (r"\b(\d\d?) out of (?:the )?(\d{1,3})\b(?![,.]\d)", _one_of(r"\1/\2"), "SCORE"),
    (rf"(?<=on )({_MONTH}) (\d\d?)(?:st|nd|rd|th)\b(?!,? \d)", _in_digits, "DATE"),
    (
        rf"\b({'|'.join(_COUNTS)})[ -]({'|'.join(_PARTS)})s?\b",
        lambda match, _: f"{_COUNTS[match[1]]}/{_PARTS[match[2]]}",
        "FRACTION",
    ),
    (r"(?<=(?<!from )\b\d) to (?=\d)|(?<=(?<!from )\b\d\d) to (?=\d)", _one_of("-", "–"), "RANGE"),
]
"""What was written out, how it could have been shortened, and the kind of that."""

_NUMERAL = re.compile(rf"\b(?:({_MONARCH})|(?i:{_NUMBERED})) ([IVX]{{2,}})\b")
_PRONOUN = re.compile(r"(?<=, )I (?=have|will|do|can|[a-z]+(?<!ed|as|ad) (?:to|you|it|that)\b)")
_OTHER_LETTER = re.compile(r"""(?<![^\s("])(?<![\d°] )[BCD](?=[)"]? [a-z=+]| [A-Z][a-z])""")
_ARTICLE = re.compile(
    rf"""(?:(?<=\w )a|(?:^|(?<=[:"“-])|(?<=[:.-] ))A)(?= (?!(?:{_FUNCTION})\b)(?![a-z]+s\b)\w\w)"""
)
_DIFFERENCE = re.compile(
    r"(?<![\w.,*/+x] )(?<![\w.,*/+])\$?(\d+) ?([-–]) ?\$?(\d+)( ?= ?\$?(\d+))\b"
)
_WORD = re.compile(r"\b[A-Za-z]{2,}\b")
_ALSO_A_WORD = re.compile(r"\b(?:no|art|fig|sun|sat|long|max|ill|miss|wash|mass|wed)\.$")


def as_typed(genre: str, sentence: str) -> Iterator[tuple[str, Labelled]]:
    for number, (genres, pattern, kind) in enumerate(AS_TYPED):
        starts = [match.start() for match in re.finditer(pattern, sentence) if genre in genres]
        if kind == "PLAIN":
            numbered = rf"(?i:{_NUMBERED}) $" + rf"|(?:{_MONARCH}) $" * (genre == "wikipedia")
            starts = [start for start in starts if not re.search(numbered, sentence[:start])]
        if starts:
            yield f"typed {number} in {genre}", Labelled(sentence, dict.fromkeys(starts, kind))


def shortened(sentence: str, chance: random.Random) -> Iterator[tuple[str, Labelled]]:
    for number, (pattern, shorten, kind) in enumerate(SHORTENED):
        if match := re.search(pattern, sentence):
            text = sentence[: match.start()] + shorten(match, chance) + sentence[match.end() :]
            start = match.start() + (text[match.start()] == " ")
            yield f"shortened {number}", Labelled(text, {start: kind})
            if kind == "PLACE":
                yield f"shouted {number}", Labelled(text.upper(), {match.start(): kind})


def numerals(sentence: str, chance: random.Random) -> Iterator[tuple[str, Labelled]]:
    """`Henry VIII` as it is, and as `Henry I`."""
    if match := _NUMERAL.search(sentence):
        kinds = {match.start(2): "ORDINAL" if match[1] else "CARDINAL"}
        yield "numerals", Labelled(sentence, kinds)
        text = sentence[: match.start(2)] + chance.choice("IIIIVX") + sentence[match.end(2) :]
        yield "single numerals", Labelled(text, kinds)


def addressed(sentence: str, chance: random.Random) -> Iterator[tuple[str, Labelled]]:
    """The pronoun after a monarch's name, as in a chat without commas: `Thanks Mary I will`."""
    if match := _PRONOUN.search(sentence):
        name = chance.choice(_MONARCH.split("|"))
        text = f"{sentence[: match.start()]}{name} {sentence[match.start() :]}"
        yield "addressed", Labelled(text, {match.start() + len(name) + 1: "PLAIN"})


def letters_a(sentence: str) -> Iterator[tuple[str, Labelled]]:
    """The letter is made from `Group B`, and the article is as typed, or given a capital."""
    if match := _OTHER_LETTER.search(sentence):
        text = f"{sentence[: match.start()]}A{sentence[match.end() :]}"
        yield "letter A", Labelled(text, {match.start(): "LETTERS"})
    if match := _ARTICLE.search(sentence):
        article = {match.start(): "PLAIN"}
        if match[0] == "A":
            yield "article" if match.start() else "first article", Labelled(sentence, article)
        elif sentence.isascii():
            yield "shouted article", Labelled(sentence.upper(), article)
            yield "title's article", Labelled(sentence.title(), article)


def differences(sentence: str) -> Iterator[tuple[str, Labelled]]:
    """A sum that is true shows that its dash is a minus, also once its result is taken away."""
    match = _DIFFERENCE.search(sentence)
    if match and int(match[1]) - int(match[3]) == int(match[5]) and " - " in match[0]:
        text = sentence[: match.start(4)] + sentence[match.end(4) :]
        yield "differences", Labelled(text, {match.start(2): "MATH"})


def recased(sentence: str, chance: random.Random) -> Iterator[tuple[str, Labelled]]:
    """In capitals: whole, in its first words, or in one word. An initialism stays one."""
    words = list(_WORD.finditer(sentence))
    if not words or not sentence.isascii():
        return
    kinds = {word.start(): kind for word in words if (kind := _kind_in_capitals(word, sentence))}
    source = "shouted initialisms" if "LETTERS" in kinds.values() else "shouted"
    if "ABBREVIATION" in kinds.values():
        source = "shouted titles"
    yield source, Labelled(sentence.upper(), kinds)
    opening, stressed = chance.choice(words[:2]), chance.choice(words)
    for source, start, end in (("opening", 0, opening.end()), ("stressed", *stressed.span())):
        text = sentence[:start] + sentence[start:end].upper() + sentence[end:]
        is_common = source == "opening" or sentence[start:end].islower()
        own = {at: kind for at, kind in kinds.items() if start <= at < end and is_common}
        yield source, Labelled(text, own)
    title = _WORD.sub(lambda word: word[0][0].upper() + word[0][1:], sentence)
    if plain := {one.start(): "PLAIN" for one in words if one[0] in ("sun", "sat", "wed", "mar")}:
        yield "title", Labelled(title, plain)


def _kind_in_capitals(word: re.Match[str], sentence: str) -> str | None:
    if word[0].isupper():
        is_alone = not sentence.isupper() and word[0] in tables.INITIALISMS
        return "LETTERS" if is_alone else None
    if word[0] in ("Dr", "Mr", "Mrs") and not sentence[: word.start()][-2:-1].isdecimal():
        return "ABBREVIATION"
    if dictionary.is_spelled(word[0]) and word[0] not in GRAMMAR["function"]:
        return None  # `id` is typed for `ID`.
    is_short = word[0].lower() in tables.ABBREVIATIONS or word[0].lower() in tables.PLACES
    is_word = word[0].islower() and sentence[word.end() : word.end() + 1] != "."
    return "PLAIN" if (is_word or not is_short) and word[0][1:].islower() else None


def run_together(first: str, second: str) -> Iterator[tuple[str, Labelled]]:
    """A word that ends its sentence, as in `The vote was no. 20 abstained.`"""
    if match := _ALSO_A_WORD.search(first):
        yield "run together", Labelled(f"{first} {second}", {match.start(): "PLAIN"})


def from_corpus(sentence: Sentence) -> Labelled:
    """Kestrel's labels, where a listener would agree with them."""
    text, places = typed.join(sentence)
    kinds = {}
    for place, (row, (start, _)) in enumerate(zip(sentence, places, strict=True)):
        kind = str(row.label)
        if row.label == "PLAIN" and row.spoken != row.written:
            kind = {"to": "RANGE", "street": "PLACE", "drive": "PLACE"}.get(
                row.spoken, "ABBREVIATION"
            )
        is_state = row.written.isupper() and text[:start].endswith(", ") and len(row.written) == 2
        is_code = row.written.isdecimal() and (len(row.written) > 4 or kind == "DIGIT")
        is_left = row.spoken == row.written and not row.written.isupper()
        if not (disputes.at(sentence, place) or is_state or is_code or is_left or kind == "TIME"):
            kinds[start] = kind
    return Labelled(text, kinds)
