"""Forms that are too loose to look for in text, and parse a token only when its kind is given, as
by SSML's `say-as` or by a corpus: `3` as an ordinal, `4155550142` as a phone."""

from saywhat.normalization.engine.templates import Part, Phrase
from saywhat.normalization.languages.common.roman import ROMAN, roman_value
from saywhat.normalization.languages.en.written import codes, dates, measures, numbers, times, words
from saywhat.normalization.languages.en.written.parts import number, without_separators
from saywhat.normalization.values import Digits, Fraction, Ordinal, Symbols, Zone

GIVEN = dates.DATES.extended(
    roman=Part(f"{ROMAN}|(?=[ivx]+\\b)(?i:{ROMAN})", roman_value),
    integer=Part(r"\d++(?:(?:, ?|[ '_])\d{3}(?!\d)|,\d\d(?=,))*+", without_separators),
    any_numeral=Phrase("({whole:integer}[.{decimals:digits}]|.{decimals:digits}|{decimal_comma})"),
    any_sign=Phrase("[{sign:plus_or_minus}[ ]]"),
    slashed=Phrase("{numerator:integer}[ ](/|⁄)[ ]{denominator:integer}", Fraction),
    mixed=Phrase(
        "({fraction:slashed}|{whole:integer}( |-){fraction:slashed}"
        "|[{whole:integer}[ ]]{fraction:vulgar})"
    ),
    quantity=Phrase("{any_sign}({mixed}|{any_numeral})", number),
    link=Part("[ -]"),
    anything=Part(r"(?s:.+)"),
    no_digits=Part(r"\D.*"),
    digit_string=Part(r"[ ,-]*\d[\d ,-]*", lambda text: without_separators(text).replace("-", "")),
    dialled=Part(r"(?=.*\d)\+?[\dA-Za-z ().,/–#-]+?"),
    ext=Part(r"(?i:x|ext\.?|extension)"),
    any_zone=Phrase("[ ]{name:zone_name}[{offset}]", Zone),
    time_unit=Part("[dhms][a-z]*", lambda name: "min" if name[0] == "m" else name[0]),
    zone_name=Part("[A-Za-z]{1,5}"),
)
rule = GIVEN.rule


RULES = (
    rule("given integer", "⟨1, 000⟩", "{any_sign}{whole:integer}", CARDINAL=number),
    rule("given decimal", "⟨3,5⟩", "{any_sign}{any_numeral}", DECIMAL=number),
    rule(
        "given scale",
        "⟨2 lakh⟩",
        "{any_sign}{any_numeral}[ ]{scale}",
        CARDINAL=number,
        DECIMAL=number,
    ),
    rule("given fraction", "⟨5 7/9⟩", "{any_sign}{mixed}[{nth}[s]]", FRACTION=numbers.portion),
    rule("given ordinal", "⟨3⟩", "{digits:integer}[{nth}|º|ª]", ORDINAL=Ordinal),
    rule(
        "given Roman numeral",
        "⟨L.⟩",
        "{roman}[{nth}][.]['s]",
        CARDINAL=words.roman_number,
        ORDINAL=words.roman_rank,
    ),
    rule("given digits", "⟨12-34⟩", "{digits:digit_string}", DIGIT=Digits),
    rule(
        "given phone",
        "⟨4155550142⟩",
        "{dialled}[[,][ ]{ext}[ ]{extension:digits}]",
        TELEPHONE=codes.telephone,
    ),
    rule(
        "given measure",
        "⟨5 km per h⟩",
        "{number:quantity}[ {scale} |[{link}]]{unit:no_digits}",
        MEASURE=measures.measure,
    ),
    rule("given minutes", "⟨5min⟩", "{digits:up_to_four}[ ]{unit:time_unit}", DURATION=times.count),
    rule(
        "given time",
        "⟨9 CET⟩",
        "{hour:small}(([ ](:|.|h)[ ]{minute:two_digits}[:{second}]|[ ]{minute:two_digits})"
        "[{half}][{zone:any_zone}]"
        "|{half}[{zone:any_zone}]|{zone:any_zone})",
        TIME=times.time,
    ),
    rule(
        "given day and month",
        "⟨3.4⟩",
        "{first:small}{mark}{second:small}[{=mark}{year:any_year}]",
        DATE=dates.either_order,
    ),
    rule("given characters", "⟨a1?⟩", "{anything}", VERBATIM=Symbols),
)
