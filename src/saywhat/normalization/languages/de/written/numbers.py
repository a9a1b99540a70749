"""What a bare number is in its company: a year, a count, a code, a score or a version."""

from unicodedata import normalize

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.templates import Condition, Part, any_of
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.common.written.codes import code
from saywhat.normalization.languages.common.written.parts import Usage
from saywhat.normalization.languages.de import GRAMMAR, nouns, phrases
from saywhat.normalization.languages.de.written.parts import OWN
from saywhat.normalization.values import (
    Code,
    Digits,
    Expansion,
    Number,
    Operator,
    Punctuation,
    Symbols,
    Telephone,
    Term,
    Value,
    Version,
    Year,
    series,
)

_NUMBER_BEFORE = late(r"(?r)(?<![\d.,])(\d{1,9}) ?$")
_NUMBER_AFTER = late(r" ?(\d{1,9})(?![.,]?\d|\.| Mi| Mrd)")
_AFTER_AN_ADDRESS = late(r"(?r)[\p{L}.] \d{1,3} ?[a-z]?(?:,| in) $")
_CHANGES_TO = late(r" auf \d{3}")


def _plain(text: str) -> Number:
    whole, _, decimals = text.partition(",")
    return Number("".join(filter(str.isdecimal, whole)), decimals)


def _exponent(text: str) -> Number:
    return Number(normalize("NFKC", text.lstrip("⁻")), sign="-" * (text[0] == "⁻"))


def _formula(text: str) -> Code:
    return code(normalize("NFKC", text))


def _identifier(digits: str, token: Token, usage: Usage) -> Digits | None:
    """After a word that names one, as a postcode, or too long to be an amount without marks."""
    last, noun = phrases.last_word(token.before), phrases.noun_after(token.after)[0]
    if phrases.is_identifier(token):
        is_plain_label = last.lower() in ("nr.", "nr", "nummer") and len(digits) < 5
        is_amount = nouns.groups(noun) & {"measure", "counted"}
        is_year = "dated" in nouns.groups(last) and _year(digits)
        return None if is_plain_label or is_amount or is_year else Digits(digits)
    if phrases.is_counted(token):
        return None
    is_called = digits in GRAMMAR["emergency"] and last in ("die", "der") and not noun
    may_be_postcode = len(digits) > 3 and (usage.region == "AT" or not _year(digits))
    is_postcode = may_be_postcode and noun and _AFTER_AN_ADDRESS.search(token.before)
    is_long = len(digits) > 4 and not digits.endswith("00") and nouns.gender(noun) != "p"
    return Digits(digits) if is_called or is_long or is_postcode else None


def _count(digits: str, token: Token) -> Number | None:
    if not _year(digits):
        return None
    is_led = "counting" in nouns.groups(phrases.last_word(token.before))
    is_amount = is_led or phrases.is_counted(token) or _CHANGES_TO.match(token.after)
    return Number(digits) if is_amount else None


def _year(digits: str) -> Year | None:
    return Year(digits) if len(digits) == 4 and "1000" <= digits < "2100" else None


def _score(left: Number, right: Number) -> Value:
    return series(left, Term.WINS_TO_LOSSES, right)


def _likely_score(left: Number, right: Number, token: Token) -> Value | None:
    last = phrases.last_word(token.before).lower()
    is_timed = "timing" in nouns.groups(last) or left.is_padded or right.is_padded
    is_scored = phrases.speaks_of_a_score(token) or last == "mit" or token.after[:1] == "-"
    return _score(left, right) if is_scored and not is_timed else None


def _version(text: str, token: Token, usage: Usage) -> Value | None:
    """Where the comma marks decimals, a period between digits is said as one."""
    version = Version(tuple(text.lstrip("vV").split(".")))
    if text[0] in "vV":
        return series(Expansion("Version"), version)
    if "versioned" in nouns.groups(phrases.last_word(token.before)):
        return version
    is_pair = len(version.parts) == 2 and len(version.parts[1]) < 3
    is_amount = "." in usage.decimal_mark or phrases.is_counted(token)
    return version if is_pair and not is_amount else None


def _out_of(left: Number, right: Number, token: Token) -> Value | None:
    near = (*phrases.words_in(token.before)[-2:], phrases.next_word(token.after))
    is_rated = any("rated" in nouns.groups(word) for word in near)
    is_full = right.whole in ("5", "10", "100") and (left.decimals or left == right)
    return series(left, Term.OUT_OF, right) if is_rated or is_full else None


def _parting_dash(text: str, token: Token) -> Punctuation | None:
    """A range rises, so `2019 – 500 Gäste` has none. Its end may be short: `1914–18`."""
    low, high = _NUMBER_BEFORE.search(token.before), _NUMBER_AFTER.match(token.after)
    if not low or not high or phrases.speaks_of_a_score(token) or "Chr" in token.after:
        return None
    is_short = len(low[1]) > 2 == len(high[1]) and high[1] > low[1][-2:]
    is_overnight = "Uhr" in token.after
    rises = int(low[1]) < int(high[1]) or is_short or is_overnight
    return None if rises else Punctuation(text)


def _grouped_identifier(text: str, token: Token) -> Telephone | None:
    groups = tuple(text.replace("-", " ").replace("/", " ").split())
    is_named = phrases.is_identifier(token) or "".join(groups) in GRAMMAR["emergency"]
    is_span = len(groups) == 2 and _year(groups[0]) and len(groups[1]) < 5
    is_code = is_named and len(text) > 5 and not is_span and not phrases.is_counted(token)
    return Telephone(groups) if is_code else None


rule = OWN.extended(
    long_digits=Part(r"\d{3,15}+"),
    plain=Part(r"\d{1,3}(?:[. ']\d{3}){1,3}|\d{1,9}(?:,\d{1,3})?", _plain),
    no_more_parts=Condition(r"(?![\p{L}\d]|[.,:]\d)"),
    after_a_number=Condition(r"(?<=\d ?|\d ?[cm]?m )"),
    before_a_number=Condition(r"(?= ?\d)"),
    between_digits=Condition(r"(?<=\d)(?=.\d)|(?<=\d )(?=. \d)"),
    in_an_equation=Condition(r"(?<=\d ?)(?=. ?[\d,]+ ?=)"),
    after_a_digit=Condition(r"(?<=\d)"),
    raised=Part("⁻?[⁰¹²³⁴-⁹]{1,3}", _exponent),
    lowered=Part("[₀-₉]{1,2}"),
    free_standing=Condition(r"(?<![^\s(])"),
    bound=Part(any_of("<>≤≥~+")),
).rule

FIRST = (
    rule(
        "identifier in groups",
        "Kundennummer ⟨123 456 789⟩",
        "<new_number>#{1,12}(( |-|/)#{1,12}){1,7}<end>",
        DIGIT=_grouped_identifier,
    ),
    rule(
        "version or section",
        "Version ⟨2.1⟩",
        "<start><new_number>[v|V]#{1,3}(.#{1,4}){1,3}<end>",
        VERSION=_version,
    ),
    rule(
        "likely score",
        "Sie siegten ⟨25:23⟩.",
        "<new_number>{left:plain}:{right:plain}<no_more_parts>",
        SCORE=_likely_score,
    ),
)
RULES = (
    rule(
        "score or ratio",
        "⟨1:25.000⟩",
        "<new_number>{left:plain}(:| : ){right:plain}<no_more_parts>",
        SCORE=_score,
    ),
    rule(
        "run of digits",
        "im Jahr ⟨1984⟩",
        "{digits:long_digits}<no_digit>",
        DIGIT=_identifier,
        CARDINAL=_count,
        DATE=_year,
    ),
    rule("rating", "⟨4,5/5⟩ Sterne", "<new_number>{left:plain}/{right:plain}<end>", RATIO=_out_of),
    rule(
        "round the clock",
        "⟨24/7⟩",
        "<new_number>24/7<end>",
        CODE=lambda: series(Number("24"), Number("7")),
    ),
    rule(
        "seat or house number",
        "Sitz ⟨16A⟩",
        "<new_number>{digits:up_to_three}(A|d)<word_end>",
        CODE=lambda digits, text: Code(((digits, text[-1]),)),
    ),
    rule("minus", "5 ⟨-⟩ 3 = 2", "<in_an_equation>{dash}", MATH=lambda: Operator("-")),
    rule(
        "power",
        "10⟨²⟩",
        "<after_a_digit>{raised}",
        MATH=lambda raised: series(Operator("^"), raised),
    ),
    rule("formula", "⟨CO₂⟩", "<start>({capital}{1,4}{lowered}){1,6}{capital}{0,4}<word_end>", CODE=_formula),
    rule("parting dash", "737⟨-⟩200", "<between_digits>{long_dash}", PUNCT=_parting_dash),
    rule("slash", "216⟨/⟩94", "<between_digits>/", VERBATIM=Symbols),
    rule("by", "3 ⟨x⟩ 4", "<after_a_number>x<before_a_number>", MATH=lambda: Term.BY),
    rule("number sign", "Ticket ⟨#⟩4711", r"<start>\#<before_a_number>", VERBATIM=lambda: Term.NUMBER),
    rule(
        "bound",
        "bei ⟨>⟩ 5 kg",
        "<free_standing>{bound}<before_a_number>",
        MATH=lambda bound: Operator("≈" if bound == "~" else bound),
    ),
    rule("and more", "50⟨+⟩ Länder", "<after_a_number>+<word_end>", MATH=lambda: Operator("+")),
)
