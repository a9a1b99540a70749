r"""Finding LaTeX between dollars, or in `\( \)`, and telling it from money."""

import regex

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.engine.style import Style
from saywhat.normalization.kinds import Kind
from saywhat.normalization.markup.claims import Claim, Rule

DEEPEST = 20
"""A formula with braces nested deeper than this is left as ordinary text."""

LONGEST_ENVIRONMENT = 2000

_ENVIRONMENT = r"(?:align|aligned|equation|gather|eqnarray|multline|split|cases)\*?"
_LETTER = r"A-Za-z\p{Cyrillic}"
_COMMAND = r"\\[A-Za-z]++(?:\{[^{}$\n]*+\})?"
# `$5 and` is money. Giving up at the first word also keeps a stream from waiting for a partner.
_STARTS_AS_MONEY = rf"(?=[\d.])(?:{_COMMAND}|[^$\s]|[^\S\n](?![{_LETTER}]{{2}}|[aI] [a-z]))++"
# Nor are `$HOME` and `$AAPL` formulas, whose only long words are commands and their arguments.
_NO_PROSE = rf"(?:{_COMMAND}|[{_LETTER}]{{1,3}}+(?![{_LETTER}])|[^${_LETTER}])++"
_ONE_DIGIT_EACH = late(r"(?<=\\[dt]?frac) ?(\d)(\d)")


def _claim(match: regex.Match[str], style: Style) -> list[Claim] | None:
    written = _ONE_DIGIT_EACH.sub(r"{\1}{\2}", match["formula"])
    depth = deepest = 0
    for character in written:
        depth += (character == "{") - (character == "}")
        deepest = max(deepest, depth)
    if depth or deepest > DEEPEST or not any(map(str.isalnum, written)):
        return None
    if not style.expressions:
        return [Claim(*match.span(), None, Kind.LATEX, " ")]
    spoken = style.voice.say(style.expressions.formula(written)).strip(" ,")
    return [Claim(*match.span(), spoken, Kind.LATEX, " ")]


RULES = (
    Rule("$", rf"\$\$(?P<formula>{_NO_PROSE})\$\$", _claim),
    Rule(
        "$",
        rf"(?<![\w$])\$(?P<formula>{_STARTS_AS_MONEY}|(?![\s\d.,]){_NO_PROSE})"
        r"(?<![\s/,(=+*-])\$(?![\w$]|\.\d)",
        _claim,
    ),
    Rule("\\", r"\\\((?P<formula>(?:[^\\\n]|\\[^()])++)\\\)", _claim),
    Rule("\\", r"\\\[(?P<formula>(?:[^\\]|\\[^\[\]])++)\\\]", _claim),
    Rule(
        "\\",
        rf"\\begin\{{(?P<name>{_ENVIRONMENT})\}}(?P<formula>(?s:.)+?)\\end\{{(?P=name)\}}",
        _claim,
        reach=LONGEST_ENVIRONMENT,
    ),
)
