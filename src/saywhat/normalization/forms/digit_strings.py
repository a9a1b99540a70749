"""Digits in groups that name something: phones, cards, ISBNs, versions, IP addresses."""

from saywhat.normalization.forms.form import END, START, Form
from saywhat.normalization.kinds import Kind

_EXTENSION = r"(?:,? ?(?i:x|ext\.?) ?\d{1,6})?"


def _holds_digits(count: int) -> str:
    return rf"(?<=(?:\d[ .()-]{{0,2}}){{{count}}})"


FORMS = (
    Form(
        "call ⟨+44 20 7946 0958⟩",
        "+",
        rf"\+(?:\d{{9,15}}|\d{{1,3}}(?!\.\d+\b(?![.\d]))"
        rf"(?:[ .-]?(?:\(\d{{1,4}}\)|\d{{1,10}}+)){{1,7}}"
        rf"{_holds_digits(8)}){_EXTENSION}{END}",
        Kind.TELEPHONE,
    ),
    Form(
        "call ⟨(415) 555-0142 x23⟩",
        "9(",
        r"(?:1[ .-]?)?(?:\(\d{3}\)[ -]?\d{3}[ .-]?|\d{3}([ .-])\d{3}\1|\d{3} \d{3}-)\d{4}"
        rf"{_EXTENSION}{END}",
        Kind.TELEPHONE,
        then=" .-(",
    ),
    Form(
        "call ⟨1-800-FLOWERS⟩",
        "9",
        rf"1-\d{{3}}-[A-Z\d]{{2,8}}(?:-[A-Z\d]{{1,7}}){{0,2}}{END}",
        Kind.TELEPHONE,
        then="-",
    ),
    Form(
        "call ⟨020 7946 0958⟩",
        "9(",
        rf"(?:\(0\d{{1,4}}\)|0[1-9]\d{{0,3}})(?: \d{{2,8}}+){{1,4}}{_holds_digits(8)}{END}",
        Kind.TELEPHONE,
        then=" ",
    ),
    Form(
        "card ⟨4111 1111 1111 1111⟩",
        "9",
        rf"(?!(?:(?:1\d|20)\d\d ){{2}})\d{{4}}(?: \d{{4,6}}){{2,4}}(?: \d\d(?<=[\d ]{{27}}))?{END}",
        Kind.TELEPHONE,
        then=" ",
    ),
    Form(
        "ISBN ⟨0-8014-9293-X⟩",
        "9",
        r"\d{1,12}(?:-\d{1,12}){2,9}(?<=(?:\d-?){7}|(?i:code):? (?:is )?[\d-]+)"
        rf"(?:-X)?{END}",
        Kind.TELEPHONE,
        then="-",
    ),
    Form(
        "ZIP ⟨94107-1234⟩",
        "9",
        rf"(?:\d{{5}}-\d{{4}}|\d{{1,4}}-\d{{7,12}}"
        rf"|(?!0\d[03]0-[012]\d[03]0\b)0\d{{2,5}}-\d{{3,8}}){END}",
        Kind.TELEPHONE,
        then="-",
    ),
    Form(
        "ext. ⟨23⟩", "9", rf"(?<=\b(?:[Ee]xt\.?|[Ee]xtension) ?)\d++{END}", Kind.DIGIT, corpus=False
    ),
    Form("⟨555-0142⟩", "9", rf"\d{{3}}-\d{{4}}{END}", Kind.TELEPHONE, Kind.RANGE, then="-"),
    Form(
        "your code is ⟨481 926⟩",
        "9",
        r"\d{2,9}[ -]\d{3,9}(?<=(?i:\b(?:code|pin|otp|account|case|"
        r"ticket|invoice|policy|claim|id)|#|no\.)"
        rf"(?i: (?:number|no\.))?(?: is)?:? ?#?[\d -]+){END}",
        Kind.TELEPHONE,
        then=" -",
    ),
    Form(
        "⟨10.0.0.1:8080⟩",
        "9",
        rf"\d{{1,3}}(?:\.\d{{1,3}}){{3}}(?:/\d\d?|:\d{{2,5}}){END}",
        Kind.VERSION,
        then=".",
    ),
    Form(
        "version ⟨3.10.2⟩.",
        "9",
        r"(?![1-9]\d{0,2}(?:\.\d{3})+(?:,\d| ?€|(?<=\.000)(?!\.?\d)))"
        r"\d{1,9}(?:(?:\.\d{1,9}+){2,9}(?:\.x\b)?|(?:\.\d+)?\.x\b)",
        Kind.VERSION,
        then=".",
    ),
    Form(
        "⟨v2.1⟩ is out",
        "aA",
        rf"{START}(?:v\d{{1,4}}|[vV]\.?\d{{1,4}}\.\d+)(?:\.(?:\d+|x))*+(?![\p{{L}}\d])",
        Kind.VERSION,
        then="9.",
    ),
)
