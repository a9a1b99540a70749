"""Numbers in words."""

from saywhat.normalization.languages.en import tables
from saywhat.normalization.languages.en.say.voice import Voice, say
from saywhat.normalization.values import Digits, Fraction, Label, Number, Ordinal, Portion, Power

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_BELOW_HUNDRED = _SMALL + [
    f"{tens} {ones}" if ones != "zero" else tens for tens in _TENS for ones in _SMALL[:10]
]
_ILLIONS = ("m", "b", "tr", "quadr", "quint", "sext", "sept", "oct", "non", "dec")
_SCALES = ["", " thousand", *(f" {prefix}illion" for prefix in _ILLIONS)]
_IRREGULAR_ORDINALS = {
    "one": "first",
    "two": "second",
    "three": "third",
    "five": "fifth",
    "eight": "eighth",
    "nine": "ninth",
    "twelve": "twelfth",
}
SIGNS = {"": "", "-": "minus ", "+": "plus ", "±": "plus or minus "}
LONGEST_NAMED = 3 * len(_SCALES)


def cardinal(number: int | str, voice: Voice) -> str:
    """A quantity. One too long to name is read digit by digit."""
    if isinstance(number, str):
        if len(number) > LONGEST_NAMED:
            return digits(number, voice)
        number = int(number)
    if number < 100:
        return _BELOW_HUNDRED[number]
    parts = []
    for scale in _SCALES:
        number, group = divmod(number, 1000)
        if group:
            hundreds, rest = divmod(group, 100)
            words = [f"{_SMALL[hundreds]} hundred"] if hundreds else []
            if rest and voice.british and (hundreds or not scale):
                words.append("and")
            if rest:
                words.append(_BELOW_HUNDRED[rest])
            parts.append(" ".join(words) + scale)
        if not number:
            break
    return " ".join(reversed(parts))


def ordinal(number: int | str, voice: Voice) -> str:
    head, space, last = cardinal(number, voice).rpartition(" ")
    regular = f"{last[:-1]}ieth" if last.endswith("y") else f"{last}th"
    return head + space + _IRREGULAR_ORDINALS.get(last, regular)


def digits(text: str, voice: Voice) -> str:
    return " ".join([_SMALL[value] if value else voice.zero for value in map(int, text)])


def two_digits(number: int, voice: Voice) -> str:
    """The second half of a year or a time: `oh five`, `forty`."""
    return f"{voice.oh} {_SMALL[number]}" if number < 10 else _BELOW_HUNDRED[number]


def in_pairs(text: str, voice: Voice) -> str:
    """As a room or a flight is called: `two fourteen`, `sixteen hundred`."""
    if len(text) > 4 or (len(text) > 1 and int(text[0]) == 0):
        return digits(text, voice)
    number = int(text)
    high, low = divmod(number, 100)
    if not high or number % 1000 == 0:
        return cardinal(number, voice)
    return f"{_BELOW_HUNDRED[high]} {two_digits(low, voice) if low else 'hundred'}"


def in_parts(fraction: Fraction, voice: Voice) -> str:
    """`three eighths`, however awkward the denominator."""
    top = cardinal(fraction.numerator, voice)
    if fraction.denominator == "1":
        return f"{top} over one"
    if fraction.denominator == "2":
        return f"{top} half" if top == "one" else f"{top} halves"
    part = "quarter" if fraction.denominator == "4" else ordinal(fraction.denominator, voice)
    return f"{top} {part}" if top == "one" else f"{top} {part}s"


def of_a(fraction: str, noun: str) -> str:
    """The words before a singular noun: `half a` cup, `two thirds of an` inch."""
    article = "an" if noun.startswith(("a", "e", "i", "o", "hour")) else "a"
    return f"half {article}" if fraction == "one half" else f"{fraction} of {article}"


@say.register
def say_number(number: Number, voice: Voice) -> str:
    words = [cardinal(number.whole, voice)] if number.whole else []
    if number.decimals == "0" and number.whole:
        words.append("point zero")
    elif number.decimals:
        words.append(f"point {digits(number.decimals, voice)}")
    if number.fraction:
        fraction = voice.say(number.fraction)
        if words and number.fraction.numerator == "1":
            article = "an" if fraction.startswith(("one eigh", "one eleven")) else "a"
            fraction = article + fraction.removeprefix("one")
        words.append(f"and {fraction}" if words else fraction)
    if number.scale:
        words.append(tables.SCALE_NAMES[number.scale])
    return SIGNS[number.sign] + " ".join(words)


@say.register
def say_fraction(fraction: Fraction, voice: Voice) -> str:
    bottom = fraction.denominator
    if bottom[0] == "0" or (len(bottom) > 2 and bottom.strip("0") != "1"):
        return f"{cardinal(fraction.numerator, voice)} over {cardinal(bottom, voice)}"
    spoken = in_parts(fraction, voice)
    # One hundredth, not one one hundredth.
    return "".join(spoken.rsplit("one ", 1)) if len(bottom) > 2 else spoken


@say.register
def say_portion(portion: Portion, voice: Voice) -> str:
    spoken = voice.say(portion.number)
    if spoken == "one half" and portion.before_article:
        return "half"
    if portion.after_article and " over " not in spoken:
        return spoken.removeprefix("one ")
    return of_a(spoken, portion.of) if portion.of else spoken


@say.register
def say_ordinal(rank: Ordinal, voice: Voice) -> str:
    return "the " * rank.regnal + ordinal(rank.digits, voice)


@say.register
def say_digits(string: Digits, voice: Voice) -> str:
    return digits(string.digits, voice)


@say.register
def say_label(label: Label, voice: Voice) -> str:
    return in_pairs(label.digits, voice)


@say.register
def say_power(power: Power, voice: Voice) -> str:
    spoken = voice.say(power.exponent)
    return {"two": "squared", "three": "cubed"}.get(spoken) or f"to the power of {spoken}"
