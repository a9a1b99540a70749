"""A number and its unit, and the other things that letters after a number may be."""

from dataclasses import replace

from saywhat.normalization.engine.templates import Condition, Part, Phrase
from saywhat.normalization.engine.tokens import CONTEXT, Token
from saywhat.normalization.languages.en import CUES, GRAMMAR, tables
from saywhat.normalization.languages.en.usage import Usage
from saywhat.normalization.languages.en.written import codes, context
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


def _scaled(number: Number, unit: str) -> Number | None:
    return replace(number, scale=tables.SCALES[unit.lower()])


def _minutes(text: str, token: Token, number: Number) -> Measure | None:
    is_plain = text[0] != "." and text.startswith(number.whole) and len(number.whole) < 5
    return Measure(number, Unit("min"), context.is_attributive(token)) if is_plain else None


def _model_name(text: str) -> Value | None:
    return codes.code(text) if text[0] != "." and text.replace(".", "").isalnum() else None


def _label(token: Token) -> tuple[str, ...] | None:
    """The letter is no unit in `seat 14C`, `221B Baker St` or `ran a 10K`."""
    name, street, *_ = [*token.after.split(), "", ""]
    is_house = name.istitle() and street.istitle() and street.rstrip(".,").lower() in CUES["street"]
    is_seat = token.last_word.lower() in CUES["seat"]
    is_race = token.text.lower() in ("5k", "10k") and CUES["race"] & {*token.before.lower().split()}
    return ("CODE",) if is_house or is_seat or (is_race and name not in CUES["counted"]) else None


def _waited(token: Token) -> tuple[str, ...] | None:
    return ("MEASURE",) if token.last_word.lower() in GRAMMAR["waiting"] else None


def _no_closing_quote(token: Token) -> tuple[str, ...] | None:
    """A quotation may have opened further back than a token's context reaches."""
    is_doubtful = len(token.before) == CONTEXT and not token.next_word.islower()
    return () if token.text[-1] in "\"”'" and (is_doubtful or token.text[:4].isdecimal()) else None


_UNIT = r"(?:(?:sq|cu|fl)\.? ?)?(?:\p{L}{1,9}+(?:\^?[23](?!\d)|[²³])?|[%‰℃℉])"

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
    short_number=Phrase("{whole:up_to_three}", number),
    round_number=Phrase("{whole:tens}", number),
    tens=Part(r"\d0?0"),
    power_of_ten=Part("10{1,3}"),
    rank=Part(r"\d{1,3}(?:,\d{3})+|\d+", without_separators),
    illion=Part("[mb]illion", tables.SCALES.get),
    stone=Part("st"),
    seconds=Part("s"),
    meters=Part("m"),
    scale_letter=Part("[kKMBT]"),
    unit_letter=Part("[ACFJLNUVWd]"),
    length=Part("[cm]?m|ft|in"),
    small_unit=Part("[kcm]?m|[km]?g|mcg|mmol|mi|ft"),
    no_quote_before=Condition("(?<!')"),
    no_open_quotation=Condition(r"""(?=["”'])(?<!(?<![\w.,!?])["“][^"”]*|(?<!\w)['‘].*)"""),
    size_end=Condition(r"(?!(?!x)[\p{L}\d])"),
    no_ordinal=Condition(r"(?<!(?<!1)1st)|(?= \d\d? ?lb)"),
    after_a_figure=Condition(
        r"(?<=(?i:\b(?:figs?\.?|figure|table|section|step|question|item|exhibit)) )"
    ),
    before_of=Condition(r"(?= of\b)"),
    no_power=Condition(r"(?![\p{L}\d²³^])"),
    # Apart from its number, a unit may be a word, an initial or a bearing: 5 in all, 12 W Elm St.
    no_word=Condition(
        r"(?!-in-|c\b|-c\b| c\b(?!\.? \p{Ll})"
        r"| in\b(?!\.| ?[x×),;]|$| (?:long|wide|tall|high|deep|thick|of|by|and|or|to)\b)"
        r"| A (?:grade|level|star)s?\b| [A-Z](?:-\d|\.? [\p{Lu}\d]|\.\p{Lu}|[&+#])"
        r"| \p{L}[-'.]\p{L}"
        r"| (?:[dyT]|um|yo|Mt|Cal|Gal|Bar|Sec|Rad|Ah\b,|bar \p{Ll}{4,}|Ft\.? \p{Lu}\w+)\b)"
    ),
    no_code_after_hyphen=Condition(r"(?!-(?!\p{Ll}\p{L}|[mgLVW]\b))"),
    unit_end=Condition(r"(?<=%)|(?![\p{L}\d])"),
    # On the units that are written with a period, where that ends no sentence.
    own_period=Condition(
        r"(?<=lbs?|oz|ft|in|mi|tb?sp|hrs?|min|sec|yds?|qt|gal| c)(?=\.(?: ?[a-z(\d]|[,;)]))"
    ),
    before_a_cross=Condition(r"(?=x\d)"),
    no_slash_before=Condition("(?<!/)"),
).rule

RULES = (
    rule(
        "coordinate",
        """⟨40°26'46"N⟩""",
        "{degrees}°[ ]({minutes:decimal}{foot_mark}[[ ]{seconds:decimal}{inch_mark}]"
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
        MEASURE=measure,
        cue=_no_closing_quote,
    ),
    rule(
        "stone",
        "⟨12st⟩ 4lb",
        "{number:small_number}{unit:stone}<boundary><no_ordinal>",
        MEASURE=measure,
    ),
    rule("part of a figure", "Figure ⟨3d⟩", "<after_a_figure>#[#]{letter}<end>", CODE=_model_name),
    rule("ordinal", "the ⟨21st⟩ time", "{digits:rank}{nth}<word_end>", ORDINAL=Ordinal),
    rule(
        "ordinals",
        "two ⟨3rds⟩",
        "{digits:rank}{nth}s<word_end>",
        ORDINAL=lambda digits: Plural(Ordinal(digits)),
    ),
    rule("many", "⟨100s⟩ of cats", "{digits:power_of_ten}s<before_of>", DATE=Decade),
    rule(
        "decade or seconds",
        "in her ⟨30s⟩",
        "{number:round_number}{unit:seconds}<end>",
        DATE=lambda number: Decade(number.whole),
        MEASURE=measure,
        cue=_waited,
    ),
    rule("year's", "⟨2015's⟩ best", "{digits:up_to_four}'s<end>", DATE=Decade),
    rule(
        "rate",
        "⟨30 km/h⟩ winds",
        "{number:quantity}[ ]{unit:ratio_unit}<word_end>",
        MEASURE=measure,
    ),
    rule(
        "meters, million or minutes",
        "⟨5m⟩ users",
        "{number}{unit:meters}<no_power>",
        MEASURE=measure,
        CARDINAL=_scaled,
        DURATION=_minutes,
    ),
    rule(
        "number and scale letter",
        "⟨10K⟩",
        "{number}{unit:scale_letter}<end>",
        CARDINAL=_scaled,
        MEASURE=measure,
        CODE=_model_name,
        cue=_label,
    ),
    rule(
        "number and unit letter",
        "seat ⟨12A⟩",
        "{number:short_number}{unit:unit_letter}<end>",
        MEASURE=measure,
        CODE=_model_name,
        cue=_label,
    ),
    rule(
        "degrees or odd unit",
        "⟨-4°C⟩",
        "{number:quantity}({unit:degree_unit}|[{link}]{unit:odd_unit})",
        MEASURE=measure,
    ),
    rule(
        "measure",
        "weighs ⟨150lb⟩.",
        "{number:quantity}[ {scale:illion}<boundary>]<no_word><no_code_after_hyphen>"
        "[{link}]{unit}<unit_end>[<own_period>.]",
        MEASURE=measure,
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
