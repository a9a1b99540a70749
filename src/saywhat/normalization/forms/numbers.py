"""Numbers on their own. The last forms take any digit, so none is ever left unread."""

import regex

from saywhat.normalization import wordlists
from saywhat.normalization.forms.form import END, NTH, SIGN, Form
from saywhat.normalization.kinds import Kind
from saywhat.normalization.readers import context, date, math, pairs
from saywhat.normalization.readers.amounts import GROUPED, NUMBER, VULGAR
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

_CODE_BEFORE = regex.compile(
    r"(?ri)\b(?:pin|otp|passcode|cvv|zip|(?<!error |status |exit |http |building )code)"
    r"(?: number)?(?: is| was)?:? #?$"
)
_CUES = wordlists.groups("cues.tsv")
_COUNTED = _CUES["counted"] | wordlists.groups("grammar.tsv")["counted"]
_NO_COUNT_AFTER = _CUES["when"] | _CUES["room"] | _CUES["month"] | {"the", "of"}
_LABELS = _CUES["room"] | _CUES["month"] | _CUES["section"] | {"day", "week", "page"}
_COMMON_FRACTION = r"(?:1/[2-8]|2/[35]|3/[458]|[57]/8|\d\d?/(?:16|32|64))(?![\d/])"


def _settled_slash(token: Token, style: Style) -> tuple[Kind, ...] | None:
    if (pairs.is_split(token) or pairs.are_odds(token)) and not style.corpus:
        return (Kind.RATIO,)
    if context.last_word(token).lower().rstrip(".,") in date.WEEKDAYS and date.read(token, style):
        return (Kind.DATE,) if context.next_word(token) not in _COUNTED | {"of"} else None
    return (Kind.FRACTION,) if math.is_in_sum(token) else None


def _settled_integer(token: Token, style: Style) -> tuple[Kind, ...] | None:
    """Where a mistake would mislead, a plain cue outweighs the classifier."""
    if style.corpus:
        return None
    counted = context.next_word(token)
    if counted in _COUNTED and counted != "hours":  # 1430 hours is a time.
        return None if context.last_word(token).lower() in _NO_COUNT_AFTER else (Kind.CARDINAL,)
    return (Kind.DIGIT,) if _CODE_BEFORE.search(token.before) else None


def _spaced_count(token: Token, style: Style) -> tuple[Kind, ...] | None:
    last = context.last_word(token).lower()
    is_counted = context.next_word(token) in _COUNTED and last not in _LABELS
    return None if is_counted or not (token.before + token.after).strip(" .") else ()


FORMS = (
    Form(
        "⟨2.5 million⟩ people",
        "9-+",
        rf"{SIGN}{NUMBER}(?: (?i:thousand|[mb]illion|trillion)| ?(?:bn|mn|tn|[mb]ln))\b",
        Kind.DECIMAL,
        then="w .,a",
    ),
    Form(
        "⟨1e-3⟩",
        "9-+",
        rf"{SIGN}\d(?:\.\d+)?[eE][-−+]?\d{{1,3}}{END}(?!-\w)",
        Kind.MATH,
        then=".aA",
    ),
    Form(
        "⟨1920x1080⟩",
        "9",
        rf"\d{{3,4}}[x×]\d{{3,4}}{END}(?! ?[cm]?m\b)",
        Kind.MATH,
        then="a×",
        corpus=False,
    ),
    Form("two ⟨2x4s⟩", "9", rf"\d\d?[x×]\d\d?'?s{END}", Kind.MATH, then="a×", corpus=False),
    Form(
        "add ⟨1 1/2⟩ cups",
        "9-+½",
        rf"{SIGN}(?:(?:\d{{1,4}} ?)?{VULGAR}|\d{{1,3}}[ -]{_COMMON_FRACTION}|\d+⁄\d+)",
        Kind.FRACTION,
        then=" -½⁄",
    ),
    Form("⟨1/100th⟩ of it", "9", rf"\d{{1,3}}/\d{{1,4}}{NTH}s?\b", Kind.FRACTION, then="/"),
    Form(
        "expires ⟨08/27⟩",
        "9",
        rf"(?<!\d/)(?:0\d/\d\d|\d\d?/0\d|\d\d?/(?:19|20)\d\d){END}",
        Kind.DATE,
        then="/",
    ),
    Form(
        "rated ⟨4/5⟩",
        "9",
        rf"(?<!\d/)\d{{1,4}}/(?:{GROUPED}|\d{{1,4}}){END}(?! ?=(?<![+*×] [\d/]+ =))",
        Kind.FRACTION,
        Kind.DATE,
        Kind.SCORE,
        Kind.RATIO,
        narrow=_settled_slash,
        then="/",
    ),
    Form("⟨12639/12640⟩", "9", rf"(?<!\d/)\d{{1,9}}/\d{{5,9}}{END}", Kind.FRACTION, then="/"),
    Form("rated ⟨4.5/5⟩", "9", rf"\d\d?\.\d\d?/(?:[45]|10|100)(?:\.0)?{END}", Kind.SCORE, then="."),
    Form("⟨-1/2⟩", "-+", rf"{SIGN}(?<=[-−+])\d{{1,4}}/\d{{1,4}}{END}", Kind.FRACTION),
    Form("⟨100⟩x faster", "9", r"[1-9]\d{0,3}(?:\.\d+)?(?=[xX]\b)", Kind.DECIMAL, then=".aA"),
    Form(
        "parcel ⟨1Z999AA1⟩",
        "9",
        r"(?<![\p{L}\d])(?![1-9]\d*(?:[xX][\d.]+)+(?:[cm]?m|in|ft)?\b|\d+\p{Ll}{4,}\b)"
        r"\d{1,40}+[A-Za-z][A-Za-z\d]{0,60}+(?:-(?=[A-Z]*\d|[a-f\d]{4}\b)[A-Za-z\d]{1,40}+){0,8}",
        Kind.CODE,
        then="aA",
    ),
    Form(
        "Python ⟨3.11⟩", "9", rf"\d\d?\.\d\d{END}", Kind.DECIMAL, Kind.VERSION, Kind.TIME, then="."
    ),
    Form(
        "moved by ⟨-0.3⟩.",
        "9-+±.",
        rf"""{SIGN}(?:{GROUPED}|(?!{GROUPED})\d++|(?<![\p{{L}}\d.)\]"]))\.\d++""",
        Kind.DECIMAL,
        then="., ",
    ),
    # One space may as well part two numbers: take 2 500 mg tablets.
    Form(
        "⟨12 500⟩ residents",
        "9",
        rf"(?<!\d[ .,])[1-9]\d? \d{{3}}{END}",
        Kind.CARDINAL,
        narrow=_spaced_count,
        then=" ",
    ),
    Form("at ⟨0600⟩", "9", rf"0\d{{3}}{END}", Kind.DIGIT, Kind.TIME),
    Form("agent ⟨007⟩", "9", r"0\d++", Kind.DIGIT, corpus=False),
    Form("⟨-1,862⟩", "9-+±", rf"{SIGN}{GROUPED}|(?=\D){SIGN}\d++", Kind.CARDINAL, then=", .'_"),
    Form("⟨12⟩ eggs", "9", r"\d\d?+(?!\d)", Kind.CARDINAL, corpus=False),
    Form(
        "room ⟨214⟩",
        "9",
        r"\d{1,3}+(?!\d)",
        Kind.CARDINAL,
        Kind.DIGIT,
        Kind.ADDRESS,
        Kind.DATE,
        narrow=_settled_integer,
    ),
    Form(
        "in ⟨1972⟩",
        "9",
        r"\d{4}(?!\d)",
        Kind.CARDINAL,
        Kind.DATE,
        Kind.DIGIT,
        Kind.ADDRESS,
        Kind.TIME,
        narrow=_settled_integer,
    ),
    Form("code ⟨481926⟩", "9", r"\d++", Kind.CARDINAL, Kind.DIGIT, narrow=_settled_integer),
    Form(
        "10⟨²⟩",
        "½⁺⁻",
        r"(?<=[\d)]|\b\p{L}\p{L}?)[⁺⁻]?[⁰¹²³⁴-⁹]++(?![⁺⁻])",
        Kind.MATH,
    ),
    Form("step ⟨③⟩", "½A", r"\p{No}|[Ⅰ-Ⅻⅰ-ⅻ]", Kind.CARDINAL),
)

# A number longer than a token may be is cut, and its rest must not be taken for a quantity.
REST_OF_NUMBER = Form("9999⟨99⟩", "9", r"(?<=\d)\d++", Kind.DIGIT)
