"""Sums of money and measures. Any short word may be a code or a unit: the readers know which."""

from saywhat.normalization import wordlists
from saywhat.normalization.forms.form import END, NTH, SIGN, START, Form
from saywhat.normalization.kinds import Kind
from saywhat.normalization.readers import context
from saywhat.normalization.readers.amounts import DECIMAL_COMMA, MIXED, NUMBER, VULGAR
from saywhat.normalization.readers.money import SCALE
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import CONTEXT, Token

_SUM = rf"(?:{DECIMAL_COMMA}|{NUMBER}{VULGAR}?)"
_SCALE = rf"(?:(?:[ -](?=\p{{L}}\p{{L}}|[MBK]\b(?! \p{{Lu}}|[&-])))?{SCALE}(?![\p{{L}}\d]))"
_CURRENCY = r"(?:((?:[A-Z]{1,3}(?=[$¥]))?\p{Sc})|[A-Z]{3}|Rs\.?|Rp)"
_UP_TO = (
    rf"(?:{_SCALE}(?:[-–]\1?{_SUM}{_SCALE})?"
    rf"|(?: to | [-–] )\1?{_SUM}{_SCALE}"
    rf"|(?:[-–]\1?| [-–] \1){_SUM}(?!\d|%| ?=){_SCALE}?)?"
)
_SUM_AFTER_SIGN = rf"{SIGN}(?<!\p{{L}}){_CURRENCY} ?[-−]?{_SUM}{_UP_TO}"

MONEY = (
    Form(
        "⟨$5 CAD⟩",
        "$A-+",
        rf"(?=\S*\d\S*(?: \w+)? [A-Z]{{3}}\b){_SUM_AFTER_SIGN} [A-Z]{{3}}\b",
        Kind.MONEY,
        then=" |.9$-",
    ),
    Form("⟨Rs. 500/-⟩ only", "$A", rf"(?:₹|{START}(?:Rs\.?|INR)) ?{NUMBER}/-(?!\d)", Kind.MONEY),
    Form("cost ⟨$2.7 billion⟩.", "$A-+±", _SUM_AFTER_SIGN, Kind.MONEY, then=" |.9$-"),
    Form(
        "cost ⟨20 CHF⟩",
        "9-+",
        rf"(?=.{{1,40}}?(?:\p{{Sc}}|[A-Z]{{3}}|zł))"
        rf"{SIGN}{_SUM}(?:[-–]{_SUM})?{_SCALE}? ?(?:\p{{Sc}}(?! ?\d)|(?:[A-Z]{{3}}|zł)\b)",
        Kind.MONEY,
        then="w .,-$aA½",
    ),
    Form("a loss of ⟨$(500)⟩", "$", rf"\p{{Sc}}\({_SUM}\)", Kind.MONEY),
    Form("⟨50p⟩ each", "9", rf"\d\d?(?:\.\d)?p{END}", Kind.MONEY, then="a."),
)

_SIGNED = "9-+±.½"
_QUANTITY = rf"{SIGN}(?:{MIXED}|\d\d?/\d\d?|{DECIMAL_COMMA}|(?<![\p{{L}}.](?=\.)){NUMBER})"
_UNIT = r"(?:(?:sq|cu|fl)\.? ?)?(?:\p{L}{1,9}+(?:\^?[23](?!\d)|[²³])?|[%‰℃℉])"
_ODD_UNIT = r"(?:mm Hg|lb-ft|ft-lbs?|y/o|\p{L}{1,3}[·⋅]\p{L}{1,2})\b"
_DEGREES = r"(?: ?[°º] ?[CFK]\b| ?°[cf]\b| deg(?:rees)? [CF]\b| ?°|º)"
# On the units that are written with a period, where that ends no sentence.
_PERIOD = r"(?:(?<=lbs?|oz|ft|in|mi|tb?sp|hrs?|min|sec|yds?|qt|gal| c)\.(?= ?[a-z(\d]|[,;)]))?"
# Apart from its number, a unit may be a word, an initial or a bearing: 5 in all, 12 W Elm St.
_NO_WORD = (
    r"(?!-in-|c\b|-c\b| c\b(?!\.? \p{Ll})"
    r"| in\b(?!\.| ?[x×),;]|$| (?:long|wide|tall|high|deep|thick|of|by|and|or|to)\b)"
    r"| A (?:grade|level|star)s?\b| [A-Z](?:-\d|\.? [\p{Lu}\d]|\.\p{Lu}|[&+#])| \p{L}[-'.]\p{L}"
    r"| (?:[dyT]|um|yo|Mt|Cal|Gal|Bar|Sec|Rad|Ah\b,|bar \p{Ll}{4,}|Ft\.? \p{Lu}\w+)\b)"
)
_INCHES = r"""(?:["″”]|'')"""


def _label(token: Token, style: Style) -> tuple[Kind, ...] | None:
    """The letter is no unit in `seat 14C`, `221B Baker St` or `ran a 10K`."""
    cues = wordlists.groups("cues.tsv")
    name, street, *_ = [*token.after.split(), "", ""]
    is_house = name.istitle() and street.istitle() and street.rstrip(".,").lower() in cues["street"]
    is_seat = context.last_word(token).lower() in cues["seat"]
    is_race = token.text.lower() in ("5k", "10k") and cues["race"] & {*token.before.lower().split()}
    return (
        (Kind.CODE,) if is_house or is_seat or (is_race and name not in cues["counted"]) else None
    )


def _waited(token: Token, style: Style) -> tuple[Kind, ...] | None:
    is_waited = context.last_word(token).lower() in wordlists.groups("grammar.tsv")["waiting"]
    return (Kind.MEASURE,) if is_waited else None


def _no_closing_quote(token: Token, style: Style) -> tuple[Kind, ...] | None:
    """A quotation may have opened further back than a token's context reaches."""
    is_doubtful = len(token.before) == CONTEXT and not context.next_word(token).islower()
    return () if token.text[-1] in "\"”'" and (is_doubtful or token.text[:4].isdecimal()) else None


MEASURES = (
    Form(
        """⟨40°26'46"N⟩""",
        "9",
        rf"\d{{1,3}}(?:\.\d+)?° ?(?:[\d.]+['′](?: ?[\d.]+{_INCHES})?(?: ?[NSEW]\b)?|[NSEW]\b)",
        Kind.MEASURE,
        then="°.",
    ),
    Form(
        """is ⟨5'11"⟩ tall""",
        "9",
        rf"(?<!')\d\d?['′](?: ?\d\d?(?:\.\d+| ?[¼-¾])?{_INCHES}|\d\d?\b)",
        Kind.MEASURE,
        then="'′",
    ),
    # A quotation mark is a unit only where no quotation is open.
    Form(
        'a ⟨27"⟩ screen',
        "9½",
        rf"""{_QUANTITY}(?:[″′]|(?=["”'])(?<!(?<![\w.,!?])["“][^"”]*|(?<!\w)['‘].*)(?:["”]|''?))"""
        r"(?!(?!x)[\p{L}\d])",
        Kind.MEASURE,
        narrow=_no_closing_quote,
        then=" .,/⁄-½\"'″′”",
    ),
    Form("⟨12st⟩ 4lb", "9", r"\d\d?st\b(?:(?<!(?<!1)1st)|(?= \d\d? ?lb))", Kind.MEASURE, then="a"),
    Form(
        "Figure ⟨3d⟩",
        "9",
        rf"(?<=(?i:\b(?:figs?\.?|figure|table|section|step|question|item|exhibit)) )"
        rf"\d\d?\p{{L}}{END}",
        Kind.CODE,
        then="aA",
    ),
    Form(
        "the ⟨21st⟩ time",
        "9",
        rf"(?:\d{{1,3}}(?:,\d{{3}})+|\d+){NTH}s?(?![\p{{L}}\d])",
        Kind.ORDINAL,
        then="aA,",
    ),
    Form("⟨100s⟩ of cats", "9", r"10{1,3}s(?= of\b)", Kind.DATE, then="a"),
    Form("in her ⟨30s⟩", "9", rf"\d0?0s{END}", Kind.DATE, Kind.MEASURE, narrow=_waited, then="a"),
    Form("⟨2015's⟩ best", "9", rf"\d{{1,4}}'s{END}", Kind.DATE, then="'"),
    Form(
        "⟨30 km/h⟩ winds",
        _SIGNED,
        rf"(?=[^/]{{1,40}}+/){_QUANTITY} ?(?:{_UNIT})?(?:/{_UNIT}){{1,3}}(?![\p{{L}}\d])",
        Kind.MEASURE,
        then="w .,/⁄-½aAα字%‰℃℉",
    ),
    Form(
        "⟨5m⟩ users",
        "9",
        rf"{NUMBER}m(?![\p{{L}}\d²³^])",
        Kind.MEASURE,
        Kind.CARDINAL,
        Kind.DURATION,
        then="a., ",
    ),
    Form(
        "⟨10K⟩",
        "9",
        rf"{NUMBER}[kKMBT]{END}",
        Kind.CARDINAL,
        Kind.MEASURE,
        Kind.CODE,
        narrow=_label,
        then="aA., ",
    ),
    Form(
        "seat ⟨12A⟩",
        "9",
        rf"\d{{1,3}}[ACFJLNUVWd]{END}",
        Kind.MEASURE,
        Kind.CODE,
        narrow=_label,
        then="aA",
    ),
    Form(
        "⟨-4°C⟩",
        _SIGNED,
        rf"(?=.{{1,24}}?(?:[°º·⋅]|deg|Hg|lb|y/o)){_QUANTITY}(?:{_DEGREES}|[ -]?{_ODD_UNIT})",
        Kind.MEASURE,
        then="w .,/⁄-½°aAα字",
    ),
    Form(
        "weighs ⟨150lb⟩.",
        _SIGNED,
        rf"{_QUANTITY}(?: [mb]illion)?{_NO_WORD}(?: |-(?=\p{{Ll}}\p{{L}}|[mgLVW]\b))?{_UNIT}"
        rf"(?:(?<=%)|(?![\p{{L}}\d])){_PERIOD}",
        Kind.MEASURE,
        then="w .,/⁄-½aAα字%‰℃℉",
    ),
    Form(
        "⟨5ft⟩10in",
        "9",
        rf"{NUMBER}(?:ft(?=\d)|(?:[cm]?m|ft|in)(?=x\d))",
        Kind.MEASURE,
        then="a., ",
    ),
)

RATES = (
    Form(
        "in ⟨km/h⟩",
        "a",
        rf"{START}(?<!/)(?:[kcm]?m|[km]?g|mcg|mmol|mi|ft)/\p{{L}}{{1,4}}{END}",
        Kind.MEASURE,
        then="/",
    ),
)
