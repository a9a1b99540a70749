"""A number and its unit, and the other things that letters after a number may be."""

from dataclasses import replace

from saywhat.normalization.engine.templates import Condition, Part, Phrase
from saywhat.normalization.engine.tokens import CONTEXT, Token
from saywhat.normalization.languages.en import GRAMMAR, tables
from saywhat.normalization.languages.en.usage import Usage
from saywhat.normalization.languages.en.written import codes, context, money
from saywhat.normalization.languages.en.written.parts import PARTS, number, without_separators
from saywhat.normalization.values import (
    Decade,
    Fraction,
    Measure,
    Number,
    Ordinal,
    Plural,
    Series,
    Term,
    Unit,
    Value,
    Word,
    series,
)


def measure(
    token: Token, usage: Usage, number: Number, unit: str, link: str = "", scale: int = 0
) -> Measure | None:
    if (parsed := usage.units.parse(unit.strip())) is None:
        return None
    if scale:
        return Measure(replace(number, scale=scale), parsed)
    is_attributive = link == "-" or context.is_attributive(token)
    return Measure(number, parsed, is_attributive, token.last_word.lower() in ("a", "an"))


def rate(text: str, usage: Usage) -> Measure | None:
    unit = usage.units.parse(text)
    return Measure(None, unit) if unit and unit.per else None


def _angle(
    degrees: Number,
    minutes: Number | None = None,
    seconds: Number | None = None,
    bearing: Term | None = None,
) -> Series:
    counts = zip((degrees, minutes, seconds), ("°", "min", "sec"), strict=True)
    parts = [Measure(count, Unit(symbol)) for count, symbol in counts if count]
    return series(*parts, bearing and Word(bearing.name.lower()))


def _height(token: Token, feet: str, inches: Number) -> Series:
    is_attributive = context.is_attributive(token)
    return series(
        Measure(Number(feet), Unit("ft"), is_attributive),
        Measure(inches, Unit("in"), is_attributive),
    )


def _scaled_or_plural(number: Number, unit: str) -> Value | None:
    """`5m` users, and the `1s` of a binary number."""
    if unit == "s":
        return Plural(number) if len(number.whole) == 1 and number.is_integer else None
    return replace(number, scale=scale) if (scale := tables.SCALES.get(unit.lower())) else None


def _minutes(token: Token, number: Number, unit: str) -> Measure | None:
    is_minutes = unit == "m" and len(number.whole) < 4
    return Measure(number, Unit("min"), context.is_attributive(token)) if is_minutes else None


def _decade(number: Number, unit: str) -> Decade | None:
    is_round = len(number.whole) in (2, 3) and not number.whole[1:].strip("0")
    return Decade(number.whole) if unit == "s" and is_round and number.is_integer else None


def _name(text: str, number: Number, unit: str) -> Value | None:
    """`seat 14C`, a `3d` film."""
    is_name = unit not in "ms" and 0 < len(number.whole) < 5 and text.startswith(number.whole)
    return codes.code(text.removesuffix(".")) if is_name else None


def _old_coin(text: str, number: Number, unit: str) -> Value | None:
    is_coin = text.endswith(".") and not number.decimals and (unit == "l" or len(number.whole) < 3)
    return money.old_coins((number, _OLD_COINS[unit])) if is_coin else None


def _feet_or_inches(token: Token, usage: Usage, number: Number, unit: str) -> Measure | None:
    """A quotation may have opened further back than a token's context reaches."""
    is_doubtful = len(token.before) == CONTEXT and not token.next_word.islower()
    may_close = unit[-1] in "\"”'" and (is_doubtful or token.text[:4].isdecimal())
    return None if may_close else measure(token, usage, number, unit)


def _percent_or_pieces(token: Token, usage: Usage, number: Number) -> Measure | None:
    is_a_set = number.is_integer and token.next_word.lower() in GRAMMAR["sold in pieces"]
    return measure(token, usage, number, "pc" if is_a_set else "%")


def _before_in(token: Token, number: Number) -> Series | None:
    return None if token.last_word.rstrip(".,") in ("ft", "feet") else series(number, Word("in"))


def _pressure(high: str, low: str) -> Series:
    return series(Number(high), Term.OVER, Measure(Number(low), Unit("mmHg")))


_OLD_COINS = {"l": "£", "s": "s.", "d": "d."}
_FIGURE = r"(?i:\b(?:figs?\.?|figure|table|section|step|question|item|exhibit)) |# ?"
_UNIT = r"(?:(?:sq|cu|fl)\.? ?)?(?:\p{L}{1,9}+(?:\^?[23](?!\d)|[²³]|(?<=m)\([23]\))?|[%‰℃℉])"

rule = PARTS.extended(
    quantity=Phrase(
        "{signed}([{whole:up_to_four}[ ]]{fraction:vulgar}"
        "|[{whole:up_to_three}( |-)]{fraction:small_fraction}"
        "|{fraction:short_fraction}|{decimal_comma}|{numeral})",
        number,
    ),
    short_fraction=Phrase("{numerator:small}/{denominator:small}", Fraction),
    unit=Part(_UNIT),
    ratio_unit=Part(rf"(?:{_UNIT})?(?:/{_UNIT}){{1,3}}"),
    odd_unit=Part(r"(?:mm Hg|lb-ft|ft-lbs?|y/o|\p{L}{1,3}[·⋅]\p{L}{1,2})\b"),
    inverse_unit=Part(r"\p{L}{1,4}(?:[ ·⋅]\p{L}{1,3}(?:⁻[¹²³]|\^?[-−][123]\b|\(-[123]\))){1,2}"),
    degree_unit=Part(r" ?[°º] ?[CFK]\b| ?°[cf]\b| deg(?:rees)? [CF]\b| ?°|º"),
    prime=Part("[″′]"),
    quote=Part("""["”]|''?"""),
    link=Part("[ -]"),
    foot_mark=Part("['′]"),
    inch_mark=Part("""["″”]|''"""),
    decimal=Phrase("{whole:digits}[.{decimals:digits}]", number),
    degrees=Phrase("{whole:up_to_three}[.{decimals:digits}]", number),
    inches=Phrase("{whole:small}[.{decimals:digits}|[ ]{fraction:vulgar}]", number),
    small_number=Phrase("{whole:small}", number),
    power_of_ten=Part("10{1,3}"),
    rank=Part(r"\d{1,3}(?:,\d{3})+|\d+", without_separators),
    illion=Part("[mb]illion", tables.SCALES.get),
    stone=Part("st"),
    many_sided=Part("[kKmMBTACFGJLNUVWdgs]"),
    no_decade=Condition(r"(?!\d{3,}s)"),
    old_coin=Part("[lsd]"),
    inch=Part("in"),
    no_long_integer=Condition(r"(?!\d{3,} )"),
    no_compound=Condition(r"(?![\w-])"),
    length=Part("[cm]?m|ft|in"),
    small_unit=Part("[kcm]?m|[km]?g|mcg|mmol|mi|ft"),
    no_quote_before=Condition("(?<!')"),
    no_open_quotation=Condition(r"""(?=["”'])(?<!(?<![\w.,!?])["“][^"”]*|(?<!\w)['‘].*)"""),
    size_end=Condition(r"(?!(?!x)[\p{L}\d])"),
    no_ordinal=Condition(r"(?<!(?<!1)1st)|(?= \d\d? ?lb)"),
    after_a_figure=Condition(f"(?<={_FIGURE})"),
    after_no_figure=Condition(f"(?<!{_FIGURE})"),
    before_of=Condition(r"(?= of\b)"),
    no_power=Condition(r"(?![\p{L}\d²³^])"),
    # Apart from its number, a unit may be a word, an initial or a bearing: 5 in all, 12 W Elm St.
    no_word=Condition(
        r"(?!-in-|c\b|-c\b| c\b(?!\.? \p{Ll})"
        r"| in\b(?!\.| ?[x×),;]|$| (?:long|wide|tall|high|deep|thick|of|by|and|or|to)\b)"
        r"| A (?:grade|level|star)s?\b| [A-Z](?:-\d|\.? [\p{Lu}\d]|\.\p{Lu}|[&+#])"
        r"| \p{L}[-'.]\p{L}|(?<=\b[A-Z\d] \d) [A-Z]\b"
        r"| (?:[dyT]|um|yo|Mt|Cal|Gal|Bar|Sec|Rad|Ah\b,|bar \p{Ll}{4,}|Ft\.? \p{Lu}\w+)\b)"
    ),
    no_code_after_hyphen=Condition(r"(?!-(?!\p{Ll}\p{L}|[mgLVW]\b))"),
    unit_end=Condition(r"(?<=%)|(?![\p{L}\d])"),
    # On the units that are written with a period, where that ends no sentence.
    own_period=Condition(
        r"(?<=lbs?|oz|ft|in|mi|[Tt]b?sp|hrs?|min|sec|yds?|qts?|gals?|degs?|doz|cwt| c)"
        r"(?=\.(?: ?[a-z(\d]|[,;)]))"
    ),
    before_a_cross=Condition(r"(?=x\d)"),
    no_slash_before=Condition("(?<!/)"),
).rule

RULES = (
    rule(
        "coordinate",
        """⟨40°26'46"N⟩""",
        "{degrees}(°| deg[s][.])[ ]({minutes:decimal}{foot_mark}[[ ]{seconds:decimal}{inch_mark}]"
        "[[ ]{bearing}<boundary>]|{bearing}<boundary>)",
        MEASURE=_angle,
    ),
    rule(
        "feet and inches",
        """is ⟨5'11"⟩ tall""",
        "<no_quote_before>{feet:small}{foot_mark}"
        "([ ]{inches}{inch_mark}|{inches:small_number}<boundary>)",
        MEASURE=_height,
    ),
    rule("height in letters", "is ⟨5ft10in⟩", "{feet:small}ft{inches}[in]<end>", MEASURE=_height),
    rule(
        "feet or inches",
        'a ⟨27"⟩ screen',
        "{number:quantity}({unit:prime}|<no_open_quotation>{unit:quote})<size_end>",
        MEASURE=_feet_or_inches,
    ),
    rule(
        "stone",
        "⟨12st⟩ 4lb",
        "{number:small_number}{unit:stone}<boundary><no_ordinal>",
        MEASURE=measure,
    ),
    rule("part of a figure", "Figure ⟨3h⟩", "<after_a_figure>#{1,4}{letter}<end>", CODE=codes.code),
    rule(
        "blood pressure",
        "fell to ⟨90/60 mm Hg⟩",
        "{high:up_to_three}/{low:up_to_three}[ ]mm[ ]Hg<word_end>",
        MEASURE=_pressure,
    ),
    rule("ordinal", "the ⟨21st⟩ time", "{digits:rank}{nth}<word_end>", ORDINAL=Ordinal),
    rule(
        "ordinals",
        "two ⟨3rds⟩",
        "{digits:rank}{nth}s<word_end>",
        ORDINAL=lambda digits: Plural(Ordinal(digits)),
    ),
    rule("many", "⟨100s⟩ of cats", "{digits:power_of_ten}s<before_of>", DATE=Decade),
    rule("year's", "⟨2015's⟩ best", "{digits:up_to_four}'s<end>", DATE=Decade),
    rule(
        "rate",
        "⟨30 km/h⟩ winds",
        "{number:quantity}[ ]{unit:ratio_unit}<word_end>",
        MEASURE=measure,
    ),
    rule(
        "old coin or unit",
        "cost ⟨2-1/2d.⟩ each",
        "<no_decade><after_no_figure>{number:quantity}{unit:old_coin}.<word_end>",
        MEASURE=measure,
        MONEY=_old_coin,
        DATE=_decade,
        CARDINAL=_scaled_or_plural,
        CODE=_name,
        yields=True,
    ),
    rule(
        "number and letter",
        "⟨5m⟩ users",
        "{number}{unit:many_sided}<end><no_power>",
        MEASURE=measure,
        CARDINAL=_scaled_or_plural,
        DURATION=_minutes,
        DATE=_decade,
        CODE=_name,
        yields=True,
    ),
    rule(
        "inches or in",
        "a ⟨14 in⟩ board",
        "<no_long_integer>{number:quantity} {unit:inch}<no_compound>",
        CARDINAL=_before_in,
        MEASURE=measure,
    ),
    rule(
        "per cent",
        "rose by ⟨5.25pc⟩",
        "{number:quantity}pc<word_end>",
        MEASURE=_percent_or_pieces,
    ),
    rule(
        "degrees or odd unit",
        "⟨-4°C⟩",
        "{number:quantity}({unit:degree_unit}|[{link}]{unit:odd_unit})",
        MEASURE=measure,
    ),
    rule(
        "rate with exponents",
        "⟨5 mg L⁻¹⟩",
        "{number:quantity}[ ]{unit:inverse_unit}",
        MEASURE=measure,
    ),
    rule(
        "measure",
        "weighs ⟨150lb⟩.",
        "{number:quantity}[ {scale:illion}<boundary>]<no_word><no_code_after_hyphen>"
        "[{link}]{unit}<unit_end>[<own_period>.]",
        MEASURE=measure,
        yields=True,
    ),
    rule(
        "length in a size",
        "⟨5cm⟩x10cm",
        "{number}{unit:length}<before_a_cross>",
        MEASURE=measure,
    ),
    rule(
        "bare rate",
        "in ⟨km/h⟩",
        "<start><no_slash_before>{small_unit}/{letter}{1,4}<end>",
        MEASURE=rate,
    ),
)
