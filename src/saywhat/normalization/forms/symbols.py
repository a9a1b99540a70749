"""Marks that are said only in some company: a dash between numbers, an x between sizes."""

import regex

from saywhat.normalization import wordlists
from saywhat.normalization.forms.calendar import MONTH, WEEKDAY
from saywhat.normalization.forms.form import END, Form
from saywhat.normalization.kinds import Kind
from saywhat.normalization.readers import math
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

_CALENDAR = rf"(?=\p{{Lu}})(?:{MONTH}|{WEEKDAY})"
_AM_PM = r"(?i:[ap]\.?m\.?)"
_OPERAND_BEFORE = r"(?<=(?:[\d)%²³]|\b[a-zA-Z]|\d[a-z]) ?)"
_OPERAND_AFTER = r"(?= ?(?:[-−(\p{Sc}√]?\.?\d|\(?[a-zA-Z]\b(?![-'])))"
_QUANTITY_BEFORE = r"""(?<=(?:\d(?:[%°"]|°?\p{L}{1,3}| \p{Ll}{1,2}| [mb]illion)?|[¼-¾]) ?)"""
_SIZE_BEFORE = r"""(?<=\d(?: ?(?:[cm]?m|ft|in|["'″′])\.?)? ?)"""


_CUES = wordlists.groups("cues.tsv")
_NAMING = _CUES["room"] | _CUES["code"] | _CUES["version"] | _CUES["section"]
# Llama-3.1-70B, a 4-4-2 formation, a 50-50 split.
_PART_OF_A_NAME = regex.compile(r"(?:\p{Lu}\p{L}*|\d)-[\d.]+¦|¦\d+-\d|\b50¦50\b")


def _settled_dash(token: Token, style: Style) -> tuple[Kind, ...] | None:
    """Tight between two numbers, a dash is nearly always a range or a score."""
    if token.after[:1] == " ":
        return (Kind.MATH,) if "=" in token.after else None
    if math.is_in_sum(token):
        return None
    cue = "".join(token.before.lower().split()[-2:-1])
    if style.corpus or cue in _NAMING:
        return (Kind.RANGE, Kind.PUNCT)
    return (
        (Kind.PUNCT,) if _PART_OF_A_NAME.search(f"{token.before}¦{token.after}") else (Kind.RANGE,)
    )


FORMS = (
    Form(
        "Mon⟨-⟩Fri",
        "-",
        rf"[-–](?= ?{_CALENDAR}\b)"
        rf"(?<=\b\p{{Lu}}(?:\p{{L}}{{2,3}}|\p{{L}}+(?:day|ary|ber|ch|il|ust))\.? ?.)",
        Kind.RANGE,
    ),
    Form(
        "9am⟨-⟩5pm",
        "-",
        rf"(?<=(?:\d ?{_AM_PM}|noon) ?)[-–—](?= ?\d)"
        rf"|(?<=(?:\d|\d ?{_AM_PM}) ?)[-–](?= ?(?:{MONTH}\.? \d|noon|midnight|present\b))"
        r"|(?<=\bQ[1-4])[-–](?=Q[1-4])",
        Kind.RANGE,
    ),
    Form(
        "10⟨-⟩15",
        "-",
        rf"{_QUANTITY_BEFORE}[-–](?= ?\p{{Sc}}?\.?[\d¼-¾]|[-−]\d(?<=[-−][\d.]+.[-−]\d))",
        Kind.RANGE,
        Kind.PUNCT,
        Kind.MATH,
        narrow=_settled_dash,
    ),
    Form(
        "x ⟨-⟩ y = 2",
        "-",
        rf"{_OPERAND_BEFORE}(?:−|(?<= )-(?= \w+ ?[=+])|(?<=[=+] ?\w+ )-(?= )){_OPERAND_AFTER}",
        Kind.MATH,
    ),
    Form("a 16⟨:⟩9 screen", ":", r"(?<=\d):(?=\d)", Kind.RANGE, corpus=False),
    Form("16⟨:⟩9", ":", r"(?<=\d):(?=\d)|(?<=\d ):(?= \d)", Kind.RANGE, Kind.PUNCT),
    Form(
        "a B⟨-⟩ in art",
        "-",
        r"(?<=(?<![\w-])(?:AB|[ABCDO]))-(?=[.,;)]|$| (?!and|or|to))",
        Kind.MATH,
        corpus=False,
    ),
    Form("3⟨~⟩5", "~-", r"(?<=\d)(?:~|--)(?=\d)", Kind.RANGE),
    Form(
        "3⟨x⟩4 m",
        "aA×",
        rf"×|(?=[xX])(?:{_SIZE_BEFORE}.(?= ?\p{{Sc}}?\.?\d)|(?<=\d).\b(?! ?[-+=]))",
        Kind.MATH,
    ),
    Form(
        "2⟨^10⟩",
        "^*",
        r"(?:(?<=[\w)])\^|(?<=\d)\*\*)"
        r"(?:[-−+]?\d+(?:\.\d+)?|[a-z]\b|[({][-−+]?\w{1,9}[)}])",
        Kind.MATH,
    ),
    Form(
        "ages 65⟨+⟩",
        "+±",
        r"\+/[-−]|±|(?<=[\d%]|\d\p{L}|\b\p{Lu}\w*)\+(?!\+)|(?<=[\w)%²³] )\+(?= [\w(\p{Sc}])"
        r"|(?<![\p{L}+])\+(?=\p{Sc}?\d)|(?<=\b\w)\+(?=\w)",
        Kind.MATH,
    ),
    Form("x ⟨=⟩ 5", "=!", r"(?<=[\w)%²³°] ?)(?:==?|!=)(?= ?[-−\w(\p{Sc}.?√])", Kind.MATH),
    Form(
        "p ⟨<⟩ 0.05",
        "<>",
        r"(?<![-=<>])(?!(?<!\w ?)<3(?!\w|[.,]\d)|<3(?! ?\w|[.,]\d|%))[<>]=?(?= ?[-−\p{Sc}]?\.?\d)"
        rf"|{_OPERAND_BEFORE}(?<= )[<>]=?(?= ){_OPERAND_AFTER}",
        Kind.MATH,
    ),
    Form(
        "6 ⟨*⟩ 7",
        "*/·⋅",
        r"(?<=[\d)])[*·⋅](?=[\d(])|(?<=[\d)] )[*/⋅](?= [\d(])|(?<=\d)/(?=\d+ ?=)",
        Kind.MATH,
    ),
    Form("⟨~⟩5 km", "~≈≠≤≥÷", r"~(?= ?\p{Sc}?\.?\d)|[≈≠≤≥÷]", Kind.MATH),
    Form(
        "$5⟨/month⟩",
        "/",
        rf"(?<=\d(?:[\w%\p{{Sc}}]* ?|\S* \p{{L}}{{2,12}})(?:/\p{{L}}+)*)"
        rf"/ ?(?:sq ?)?\p{{L}}{{1,9}}[²2]?{END}",
        Kind.MEASURE,
    ),
    Form("F⟨#⟩ minor", "#", r"(?<=\b[A-G])#(?![\w#])", Kind.VERBATIM, corpus=False),
    Form("⟨$⟩AAPL", "$", r"(?<![\w$])\$(?=[A-Z]{2,}\b)", Kind.VERBATIM, corpus=False),
    Form("Na⟨⁺⟩", "⁺⁻", r"(?<=[\w\p{No}])[⁺⁻]", Kind.VERBATIM),
    Form(
        "dial ⟨*⟩67",
        "*#",
        r"(?<!\S)\*(?=\d{2,3}\b)|(?<=(?i:press|dial|hit) (?:the )?)[*#](?![\w*#])",
        Kind.VERBATIM,
        corpus=False,
    ),
    Form(
        "TCP⟨/⟩IP",
        "/",
        r"(?<=\d)/(?=\p{Sc}?\d)|(?<=[A-Z]{2})/(?=[A-Z]{2})",
        Kind.VERBATIM,
        corpus=False,
    ),
    Form(
        "⟨#FF5733⟩", "#", r"(?<![\w&])#(?=\d*[A-Fa-f])(?=[A-Fa-f]*\d)[\dA-Fa-f]{6}\b", Kind.VERBATIM
    ),
    Form("ranked ⟨#⟩1", "#", r"(?<![&#])#(?= ?\d|[A-Z]{1,5}-?\d)", Kind.VERBATIM),
    Form(
        "salt ⟨&⟩ pepper",
        "&@",
        r"(?<!&)&(?![&#]|\w+;)|(?<= )@(?= ?[\d\p{Sc}]| \w)",
        Kind.VERBATIM,
    ),
    Form("⟨§⟩ 12", "%‰°℃℉§¶©№→∞√∑♭♯-", r"§§|[^-–—−]|(?<=\w )->(?= \w)", Kind.VERBATIM),
    # A Greek letter alone is a symbol. Among others it is Greek.
    Form(
        "⟨β⟩ blockers",
        "α",
        r"(?<!\p{Greek}\W{0,2})\p{Greek}(?!\W{0,2}\p{Greek})",
        Kind.VERBATIM,
    ),
)
