"""A number and its unit: `6ft`, `-4°C`, `30 km/h`, `5'11"`, `40°26'N`."""

import regex

from saywhat.normalization import wordlists
from saywhat.normalization.readers import amounts, context, fraction, units
from saywhat.normalization.styles import Style
from saywhat.normalization.tokens import Token

_MEASURE = regex.compile(
    rf"(?P<amount>{amounts.SIGN}?[\d., /⁄-]*(?:\d|{amounts.VULGAR}))?"
    r"(?: (?P<scale>thousand|[mb]illion|trillion)(?= ))?(?P<link>[ -]?)(?P<unit>\D.*)"
)
_HEIGHT = regex.compile(r"""(\d+) ?['′] ?([\d.]+|\d* ?[¼-¾]) ?(?:["″”]|'')?""")
_ANGLE = regex.compile(r"""([\d.]+)° ?(?:([\d.]+)['′] ?(?:([\d.]+)(?:["″”]|'') ?)?)?([NSEW])?""")


def read(token: Token, style: Style) -> str | None:
    text = token.text.rstrip(" ,")
    if match := _HEIGHT.fullmatch(text):
        return _say_parts(match, ("ft", "in"), style, singular=context.is_modifier(token))
    if (match := _ANGLE.fullmatch(text)) and (match[2] or match[4]):
        angle = _say_parts(match, ("°", "min", "sec"), style, singular=False)
        bearing = wordlists.mapping("compass.tsv").get(match[4] or "", "").lower()
        return angle and f"{angle} {bearing}".strip()
    match = _MEASURE.fullmatch(text)
    if match is None or (unit := units.name(match["unit"], style)) is None:
        return None
    if not match["amount"]:
        if style.corpus or text[0] == "/":
            return unit.singular
        return unit.plural if " per " in unit.plural else None
    if (amount := amounts.parse(match["amount"])) is None:
        return None
    spoken = amounts.say(amount, style)
    if match["scale"]:
        return f"{spoken} {match['scale']} {unit.plural}"
    is_modifier = not style.corpus and (match["link"] == "-" or context.is_modifier(token))
    if amount.numerator and not amount.whole:
        return _say_part_of(spoken, unit.singular, token, style, is_modifier)
    return f"{spoken} {unit.singular if amount.is_one or is_modifier else unit.plural}"


def _say_part_of(part: str, unit: str, token: Token, style: Style, is_modifier: bool) -> str:
    if not style.corpus and context.last_word(token).lower() in ("a", "an"):
        return f"{part.removeprefix('one ')} {unit}"
    return f"{part if is_modifier else fraction.of_a(part, unit)} {unit}"


def _say_parts(
    match: regex.Match[str], symbols: tuple[str, ...], style: Style, *, singular: bool
) -> str | None:
    words = []
    for written, symbol in zip(match.groups(), symbols, strict=False):
        if written:
            amount, unit = amounts.parse(written), units.name(symbol, style)
            if amount is None or unit is None:
                return None
            words.append(amounts.say(amount, style))
            words.append(unit.singular if singular or amount.is_one else unit.plural)
    return " ".join(words)
