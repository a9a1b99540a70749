"""Cardinals, ordinals, decimals and fractions."""

from saywhat.normalization.languages.common.voice import Voice
from saywhat.normalization.languages.es import LISTS
from saywhat.normalization.languages.es.agreement import Form
from saywhat.normalization.languages.es.values import Figure
from saywhat.normalization.values import Digits, Fraction, Number, Ordinal

_CARDINALS = {int(number): words for number, words, _ in LISTS.rows("numbers.tsv")}
_ORDINALS = {int(number): words for number, _, words in LISTS.rows("numbers.tsv")}
_MILLIONS = {18: "trill", 12: "bill", 6: "mill"}
_ONE = {Form.SHORT: ("un", "veintiún"), Form.FEMININE: ("una", "veintiuna")}
_ENDINGS = {Form.FEMININE: "a", Form.PLURAL: "os", Form.FEMININE_PLURAL: "as"}
_SIGNS = {"-": "menos", "+": "más", "±": "más menos"}
_LONGEST = 24
_LONGEST_DECIMALS = 3


def cardinal(number: int, form: str = Form.ALONE) -> str:
    for power in _MILLIONS:
        count, rest = divmod(number, 10**power)
        if count:
            millions = f"{cardinal(count, Form.SHORT)} {_million(power, is_one=count == 1)}"
            return f"{millions} {cardinal(rest, form)}" if rest else millions
    thousands, rest = divmod(number, 1000)
    if not thousands:
        return _below_a_thousand(number, form, form)
    words = [_below_a_thousand(thousands, form, Form.SHORT)] if thousands > 1 else []
    return " ".join([*words, "mil", *([cardinal(rest, form)] if rest else [])])


def _million(power: int, *, is_one: bool) -> str:
    return _MILLIONS[power] + ("ón" if is_one else "ones")


def _below_a_thousand(number: int, form: str, form_of_one: str) -> str:
    """The two forms differ in `doscientas treinta y un mil`."""
    hundreds, rest = divmod(number, 100)
    if not hundreds:
        return _below_a_hundred(number, form_of_one)
    words = "ciento" if hundreds == 1 and rest else _CARDINALS[hundreds * 100]
    if form == Form.FEMININE:
        words = words.replace("ientos", "ientas")
    return f"{words} {_below_a_hundred(rest, form_of_one)}" if rest else words


def _below_a_hundred(number: int, form: str) -> str:
    if number not in _CARDINALS:
        return f"{_CARDINALS[number - number % 10]} y {_below_a_hundred(number % 10, form)}"
    if number in (1, 21) and form in _ONE:
        return _ONE[Form(form)][number == 21]
    return _CARDINALS[number]


def ordinal(number: int, form: str = Form.ALONE) -> str:
    thousands, rest = divmod(number, 1000)
    words = [cardinal(thousands * 1000).replace(" ", "") + "ésimo"] if thousands else []
    while rest:
        part = max(one for one in _ORDINALS if one <= rest)
        words += _ORDINALS[part].split()
        rest -= part
    if form in _ENDINGS:
        return " ".join(word[:-1] + _ENDINGS[Form(form)] for word in words)
    spoken = " ".join(words)
    return spoken[:-1] if form == Form.SHORT and spoken.endswith("ero") else spoken


def say_ordinal(value: Ordinal, voice: Voice, form: str) -> str:
    return ordinal(int(value.digits), form) or cardinal(0)


def say_number(number: Number, voice: Voice, form: str) -> str:
    words = [_SIGNS.get(number.sign, ""), _scaled(number, voice, form), "de" * (form == Form.OF)]
    return " ".join(filter(None, words))


def _scaled(number: Number, voice: Voice, form: str) -> str:
    if not number.scale:
        return _unscaled(number, voice, form)
    if number.is_integer and 0 < len(number.whole.lstrip("0")) <= 3 and not voice.manner.verbatim:
        return cardinal(int(number.whole) * 10**number.scale, form)
    millions, thousands = divmod(number.scale, 6)
    is_feminine = form == Form.FEMININE and not millions
    count = _unscaled(number, voice, form if is_feminine else Form.SHORT)
    is_one = number.whole in ("1", "") and not number.decimals and not thousands
    million = [_million(millions * 6, is_one=is_one)] if millions else []
    return " ".join([count, *["mil"] * bool(thousands), *million])


def _unscaled(number: Number, voice: Voice, form: str) -> str:
    if number.fraction:
        part = _fraction(number.fraction, form, is_alone=not number.whole)
        whole = number.whole and _whole(number.whole, voice, form, is_last=form == Form.FEMININE)
        return f"{whole} y {part}" if whole else part
    if not number.decimals:
        return _whole(number.whole, voice, form, is_last=True)
    whole = _whole(number.whole, voice, form, is_last=False)
    mark = voice.tables.names[number.mark if isinstance(number, Figure) else ","]
    return f"{whole} {mark} {_decimals(number.decimals, voice)}"


def _whole(digits: str, voice: Voice, form: str, *, is_last: bool) -> str:
    """A one agrees only where the noun comes next: `doscientas uno coma cinco toneladas`."""
    if len(digits) > _LONGEST:
        return voice.say(Digits(digits))
    spoken = cardinal(int(digits), form if is_last or form == Form.FEMININE else Form.ALONE)
    return f"{spoken[:-1]}o" if not is_last and spoken.endswith("una") else spoken


def _decimals(digits: str, voice: Voice) -> str:
    """A few are one number, after any zeros."""
    rest = digits.lstrip("0")
    if not rest or len(digits) > _LONGEST_DECIMALS:
        return voice.say(Digits(digits))
    return "cero " * (len(digits) - len(rest)) + cardinal(int(rest))


def _fraction(fraction: Fraction, form: str, *, is_alone: bool) -> str:
    numerator, denominator = int(fraction.numerator), int(fraction.denominator)
    if (numerator, denominator) == (1, 2):
        if form == Form.FEMININE:
            return "media"
        return "medio" if form == Form.SHORT or not is_alone else "un medio"
    count, part = cardinal(numerator, Form.SHORT), part_name(denominator)
    if form == Form.FEMININE and is_alone:  # Dos terceras partes.
        count, part = cardinal(numerator, form), ordinal(denominator, form)
    return f"{count} {part}{'s' * (numerator != 1)}"


def part_name(denominator: int) -> str:
    if denominator <= 10:
        return {2: "medio", 3: "tercio"}.get(denominator) or ordinal(denominator)
    stem = cardinal(denominator).replace(" y ", "i").replace("é", "e").replace("ó", "o")
    return f"{stem.removesuffix('a')}avo"
