"""Marks that are said only in some company: a dash between numbers, an x between sizes."""

from dataclasses import replace

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.templates import Condition, Part, Phrase
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.en import GRAMMAR, tables
from saywhat.normalization.languages.en.usage import Usage
from saywhat.normalization.languages.en.written import context
from saywhat.normalization.languages.en.written.parts import DAY_OR_MONTH, MONTH, PARTS, number
from saywhat.normalization.values import (
    Measure,
    Number,
    Operator,
    Plural,
    Power,
    Punctuation,
    Series,
    Symbols,
    Term,
    Value,
    Word,
    series,
)

_DATE = r"\d{1,4}(?:/\d\d?/|\.\d\d\.|-\d\d-)\d{1,4}"
_AM_PM = r"(?i:[ap]\.?m\.?)"
# A team's wins and losses, as against the score of one game.
_RECORD = late(
    r"(?:improve[ds] to|record of) \d\d?¦\d\d?(?:[.,]?$|[.,] | (?:on|in|at|with)\b)"
    r"|\b\d\d?¦\d\d? (?:record|(?:this|last|on the) season)"
)
_BLOOD_GROUP = late(r"(?r)(?:(?i:blood|type|donor)\b.*\b[AB]|\b(?:AB|O))$")
_QUANTITY_NEXT = late(r" ?\.?\d")
_PRODUCT_NEXT = late(r" ?(?:[\d.,]+(?: is \d| ?(?:[mc]?[lL]|[mk]?g|oz|[GT]B)\b)|\p{Sc})")
_OPERAND_BEFORE = late(r"(?r)(?:[\d)%]|\b[a-zA-Z]) ?$")
_NUMBER_NEXT = late(r" ?\d++(?![./]\d)|[A-Z]{1,5}-?\d")


def link(token: Token) -> Term:
    return Term.WINS_TO_LOSSES if _RECORD.search(f"{token.before}¦{token.after}") else Term.TO


def punctuation(text: str, token: Token) -> Punctuation:
    joins_words = text == "-" and token.before[-1:].isalpha() and token.after[:1].isalnum()
    return Punctuation(text, joins_words)


def operator(text: str, token: Token) -> Value | None:
    if text == "≈" and _OPERAND_BEFORE.search(token.before):
        return Term.IS_ABOUT
    if text == "~" and token.last_word.lower() in GRAMMAR["roughly"]:
        return Series()
    if text in ("+", "-") and _BLOOD_GROUP.search(token.before):
        return Term.POSITIVE if text == "+" else Term.NEGATIVE
    return Operator(text) if text in tables.OPERATORS else None


def _comparison(text: str) -> Operator:
    """Abstracts spell `≤` as `<or =` and `</=`."""
    return Operator(text[0] + "=" * text.endswith("="))


def hash_mark(token: Token) -> Term:
    return Term.NUMBER if _NUMBER_NEXT.match(token.after) else Term.HASH


def _cross(token: Token) -> Term:
    """`by` between two sizes, `times` in a sum, in `2 x 500ml` and in `2x faster`."""
    is_size = _QUANTITY_NEXT.match(token.after) and token.last_word
    is_product = context.is_in_sum(token) or _PRODUCT_NEXT.match(token.after)
    return Term.BY if is_size and not is_product else Term.TIMES


def _power(exponent: Number | None = None, variable: str = "") -> Power:
    return Power(replace(exponent, sign=exponent.sign.strip("+")) if exponent else Word(variable))


def _per(text: str, usage: Usage) -> Measure | None:
    return Measure(None, unit) if (unit := usage.units.parse(text)) else None


def _per_period(text: str, token: Token, usage: Usage) -> Measure | None:
    """`miles/hour`, but not `day/week`."""
    is_rate = token.last_word.endswith("s") and text[1:] in GRAMMAR["period"]
    return _per(text, usage) if is_rate else None


rule = PARTS.extended(
    exponent=Phrase("[{sign:plus_or_minus}]{whole:digits}[.{decimals:digits}]", number),
    variable=Part("[a-z]"),
    divisor=Part(r"(?:sq ?)?\p{L}{1,9}[²2]?"),
    named_symbol=Part("[%‰°℃℉§¶©№→∞√∑♭♯]"),
    greek=Part(r"\p{Greek}"),
    after_a_day_or_month=Condition(rf"(?<={DAY_OR_MONTH}\.? ?)"),
    before_a_day_or_month=Condition(rf"(?= ?{DAY_OR_MONTH})"),
    between_dates=Condition(rf"(?<={_DATE} ?)(?=. ?{_DATE})"),
    after_a_time=Condition(rf"(?<=(?:\d ?{_AM_PM}|noon) ?)"),
    after_a_number_or_time=Condition(rf"(?<=(?:\d|\d ?{_AM_PM}) ?)"),
    before_a_moment=Condition(rf"(?= ?(?:{MONTH}\.? \d|noon|midnight|present\b))"),
    between_quarters=Condition(r"(?<=\bQ[1-4])(?=.Q[1-4])"),
    after_a_quantity=Condition(
        r"""(?<=(?:\d(?:[%°"]|°?\p{L}{1,3}| \p{Ll}{1,2}| [mb]illion)?|[¼-¾]) ?)"""
    ),
    before_a_quantity=Condition(r"(?= ?\p{Sc}?\.?[\d¼-¾]|[-−]\d(?<=[-−][\d.]+.[-−]\d))"),
    after_an_operand=Condition(r"(?<=(?:[\d)%²³]|\b[a-zA-Z]|\d[a-z]) ?)"),
    before_an_operand=Condition(r"(?= ?(?:[-−(\p{Sc}√]?\.?\d|\(?[a-zA-Z]\b(?![-'])))"),
    in_an_equation=Condition(r"(?<= )(?=- \w+ ?[=+])|(?<=[=+] ?\w+ )(?=- )"),
    after_a_digit=Condition(r"(?<=\d)"),
    before_a_digit=Condition(r"(?=\d)"),
    before_a_number=Condition(r"(?= ?\d)"),
    before_an_amount=Condition(r"(?= ?\p{Sc}?\.?\d)"),
    apart_between_numbers=Condition(r"(?<=\d )(?=. \d)"),
    after_no_negative=Condition(r"(?<![-−][\d.]+)"),
    after_a_grade=Condition(r"(?<=(?<![\w-])(?:AB|[ABCDO]))"),
    no_word_to_come=Condition(r"(?=[.,;)]|$| (?!and|or|to))|(?<=O-|AB-)(?= )"),
    after_a_size=Condition(r"""(?<=\d(?: ?(?:[cm]?m|ft|in|["'″′])\.?)? ?)"""),
    no_variable=Condition(r"\b(?! ?[-+=])"),
    after_a_base=Condition(r"(?<=[\w)])"),
    adds=Condition(
        r"(?<=[\d%]|\d\p{L}|\b\p{Lu}\w*)(?!\+\+)|(?<=[\w)%²³] )(?=\+ [\w(\p{Sc}])"
        r"|(?<![\p{L}+])(?=\+\p{Sc}?\d)|(?<=\b\w)(?=\+\w)"
    ),
    after_a_side=Condition(r"(?<=[\w)%²³°] ?)"),
    before_a_side=Condition(r"(?= ?[-−\w(\p{Sc}.?√])"),
    no_arrow_or_heart=Condition(r"(?<![-=<>])(?!(?<!\w ?)<3(?!\w|[.,]\d)|<3(?! ?\w|[.,]\d|%))"),
    before_a_bound=Condition(r"(?= ?[-−\p{Sc}]?\.?\d)"),
    after_a_space=Condition("(?<= )"),
    before_a_space=Condition("(?= )"),
    multiplies=Condition(r"(?<=[\d)])(?=[*·⋅][\d(])|(?<=[\d)] )(?=[*/⋅] [\d(])|(?<=\d)(?=/\d+ ?=)"),
    after_an_amount=Condition(r"(?<=\d(?:[\w%\p{Sc}]* ?|\S* \p{L}{2,12})(?:/\p{L}+)*)"),
    after_a_letter=Condition(r"(?<=\p{Latin})"),
    between_many_and_one=Condition(
        r"(?<=\d (?:\p{Ll}+ )?\p{Ll}+s|\p{Sc}[\d,.]+)(?=/\p{L}{3,}+(?<![^s]s))"
        r"|(?<=[=*×/] ?\d+ \p{Ll}+)(?=/\p{Ll})"
    ),
    between_letters=Condition(r"(?<=[\p{Latin}\d)])(?=/[\p{Latin}\d])|(?<=\w )(?=/ \w)"),
    before_a_variable=Condition(r"(?=[kx]\b(?![-']))"),
    no_more_of_it=Condition(r"(?![\w$\\{])"),
    sharpens=Condition(r"(?<=\b[A-G])(?=#(?:(?![\w#])| ?\d|[A-Z]{1,5}-?\d))"),
    before_a_ticker=Condition(r"(?<![\w$])(?=\$[A-Z]{2,}\b)"),
    after_an_element=Condition(r"(?<=[\w\p{No}])"),
    is_dialled=Condition(r"(?<!\S)(?=\*\d{2,3}\b)|(?<=(?i:press|dial|hit) (?:the )?)(?!.[\w*#])"),
    between_sums=Condition(r"(?<=\d)(?=/\p{Sc}\d)"),
    is_a_colour=Condition(r"(?<![\w&])(?=#\d*[A-Fa-f])(?=#[A-Fa-f]*\d)"),
    hex=Part(r"[\dA-Fa-f]"),
    before_a_rank=Condition(r"(?<![&#])(?=#(?: ?\d|[A-Z]{1,5}-?\d))"),
    no_entity=Condition(r"(?<!&)(?!&(?:[&#]|\w+;))"),
    at_something=Condition(r"(?<= )(?=@(?: ?[\d\p{Sc}]| \w))"),
    between_words=Condition(r"(?<=\w )(?=.> \w)"),
    # A Greek letter alone is a symbol. Among others it is Greek.
    no_greek_word=Condition(r"(?<!\p{Greek}\W{0,2})(?!.\W{0,2}\p{Greek})"),
).rule

RULES = (
    rule(
        "dash between days",
        "Mon⟨-⟩Fri",
        "<after_a_day_or_month>{dash}<before_a_day_or_month>",
        RANGE=link,
    ),
    rule(
        "dash between times",
        "9am⟨-⟩5pm",
        "(<after_a_time>({dash}|—)<before_a_number>|<after_a_number_or_time>{dash}<before_a_moment>"
        "|(<between_quarters>|<between_dates>){dash})",
        RANGE=link,
    ),
    rule(
        "dash between numbers",
        "10⟨-⟩15",
        "<after_a_quantity>{dash}<before_a_quantity>",
        RANGE=link,
        PUNCT=punctuation,
        MATH=operator,
        yields=True,
    ),
    rule(
        "minus",
        "x ⟨-⟩ y = 2",
        "<after_an_operand>(−|<in_an_equation>-)<before_an_operand>",
        MATH=operator,
    ),
    rule("ratio's colon", "a 16⟨:⟩9 screen", "<after_a_digit>:<before_a_digit>", RANGE=link),
    rule(
        "colon between numbers",
        "16 ⟨:⟩ 9",
        "(<after_a_digit>:<before_a_digit>|<apart_between_numbers>:)",
        RANGE=link,
        PUNCT=punctuation,
        yields=True,
    ),
    rule("grade's minus", "a B⟨-⟩ in art", "<after_a_grade>-<no_word_to_come>", MATH=operator),
    rule(
        "tilde between numbers",
        "3⟨~⟩5",
        "<after_a_digit>(~|<after_no_negative>--)<before_a_digit>",
        RANGE=link,
    ),
    rule(
        "cross",
        "3⟨x⟩4 m",
        "(×|<after_a_size>(x|X)<before_an_amount>|<after_a_digit>(x|X)<no_variable>)",
        MATH=_cross,
    ),
    rule(
        "power",
        "2⟨^10⟩",
        "(<after_a_base>^|<after_a_digit>**)"
        r"({exponent}|{variable}<boundary>|(\(|\{)({exponent}|{variable})(\)|\}))",
        MATH=_power,
    ),
    rule("plus", "ages 65⟨+⟩", "(+/(-|−)|±|<adds>+)", MATH=operator),
    rule("equals", "x ⟨=⟩ 5", "<after_a_side>(=[=]|!=)<before_a_side>", MATH=operator),
    rule(
        "comparison",
        "p ⟨<⟩ 0.05",
        r"(<no_arrow_or_heart>(\<|\>)[[/|[ ]or[ ]]=]<before_a_bound>"
        r"|<after_an_operand><after_a_space>(\<|\>)[=]<before_a_space><before_an_operand>)",
        MATH=_comparison,
    ),
    rule("times or divided", "6 ⟨*⟩ 7", "<multiplies>(*|/|·|⋅)", MATH=operator),
    rule("relation", "⟨~⟩5 km", "(~<before_an_amount>|≈|≠|≤|≥|÷)", MATH=operator),
    rule("per", "$5⟨/month⟩", "<after_an_amount>/[ ]{divisor}<end>", MEASURE=_per),
    rule("per period", "miles⟨/hour⟩", "<after_a_letter>/{divisor}<end>", MEASURE=_per_period),
    rule("per thing", "6 pens⟨/⟩box", "<between_many_and_one>/", VERBATIM=lambda: Term.PER),
    rule("slash between words", "he⟨/⟩she", "<between_letters>/", VERBATIM=Symbols, yields=True),
    rule(
        "negative variable",
        "at ⟨-⟩k",
        "<no_operand><after_a_space>-<before_a_variable>",
        MATH=operator,
    ),
    rule(
        "dollar signs",
        "rated ⟨$$⟩",
        "<after_a_space>${2,4}<no_more_of_it>",
        VERBATIM=lambda text: series(Number(str(len(text))), Plural(Word("dollar sign"))),
    ),
    rule("sharp", "F⟨#⟩ minor", r"<sharpens>\#", VERBATIM=lambda: Term.SHARP),
    rule("ticker's dollar", "⟨$⟩AAPL", "<before_a_ticker>$", VERBATIM=Symbols),
    rule("charge", "Na⟨⁺⟩", "<after_an_element>(⁺|⁻)", VERBATIM=Symbols),
    rule(
        "key of a phone",
        "dial ⟨*⟩67",
        r"<is_dialled>(*|\#)",
        VERBATIM=lambda text, token: hash_mark(token) if text == "#" else Symbols(text),
    ),
    rule("slash between sums", "$5⟨/⟩$8", "<between_sums>/", VERBATIM=Symbols, yields=True),
    rule("colour", "⟨#FF5733⟩", r"<is_a_colour>\#{hex}{6}<boundary>", VERBATIM=Symbols),
    rule("number sign", "ranked ⟨#⟩1", r"<before_a_rank>\#", VERBATIM=hash_mark),
    rule("and or at", "salt ⟨&⟩ pepper", "(<no_entity>&|<at_something>@)", VERBATIM=Symbols),
    rule("named symbol", "⟨§⟩ 12", r"(§§|{named_symbol}|<between_words>(-|=)\>)", VERBATIM=Symbols),
    rule("Greek letter", "⟨β⟩ blockers", "<no_greek_word>{greek}", VERBATIM=Symbols),
)
