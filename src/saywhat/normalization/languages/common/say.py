"""The values that several languages say alike, but for the words in their tables.

A language's `say` falls back on this one, and registers numbers, quantities, dates and times.
"""

from functools import singledispatch

from saywhat.normalization.engine.patterns import late
from saywhat.normalization.languages.common import ENDINGS
from saywhat.normalization.languages.common.voice import Voice
from saywhat.normalization.values import (
    Code,
    CodeBlock,
    Digits,
    Expansion,
    Letters,
    Locator,
    NetworkAddress,
    Number,
    Operator,
    Punctuation,
    Series,
    Symbols,
    Telephone,
    Term,
    Value,
    Version,
    Word,
)

_PIECE = late(r"\d+|\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{L}+|\S")
_PAUSE = ", "


@singledispatch
def say(value: Value, voice: Voice, form: str) -> str:
    raise TypeError(f"no say function for {type(value).__name__}")


@say.register
def say_series(series: Series, voice: Voice, form: str) -> str:
    spoken = (voice.say(part, form) for part in series.parts if part is not None)
    return " ".join(filter(None, spoken))


@say.register
def say_as_written(value: Word | Punctuation, voice: Voice, form: str) -> str:
    return value.text


@say.register
def say_letters(letters: Letters, voice: Voice, form: str) -> str:
    return voice.letters(letters.text)


@say.register
def say_expansion(expansion: Expansion, voice: Voice, form: str) -> str:
    words = expansion.words
    return words[0].upper() + words[1:] if expansion.capitalized else words


@say.register
def say_term(term: Term, voice: Voice, form: str) -> str:
    return voice.tables.names[term.name]


@say.register
def say_operator(operator: Operator, voice: Voice, form: str) -> str:
    return voice.tables.operators[operator.sign]


@say.register
def say_symbols(symbols: Symbols, voice: Voice, form: str) -> str:
    if symbols.text in voice.tables.symbols:
        return voice.tables.symbols[symbols.text]
    return " ".join(_say_character(one, voice) for one in "".join(symbols.text.split()))


def _say_character(character: str, voice: Voice) -> str:
    if character.isdecimal():
        return voice.say(Digits(character))
    return voice.letters(character) if character.isalpha() else _say_mark(character, voice)


def _say_mark(mark: str, voice: Voice) -> str:
    return voice.tables.names.get(mark) or voice.tables.symbols.get(mark, mark)


@say.register
def say_code_block(block: CodeBlock, voice: Voice, form: str) -> str:
    return voice.tables.names["code block"]


@say.register
def say_digits(digits: Digits, voice: Voice, form: str) -> str:
    return " ".join(voice.say(Number(str(int(digit)))) for digit in digits.digits)


def _say_run(run: str, voice: Voice, longest: int) -> str:
    """As a number, unless it is too long for that or would lose a zero."""
    is_number = len(run) <= longest and run[0] != "0"
    return voice.say(Number(run) if is_number else Digits(run))


@say.register
def say_telephone(phone: Telephone, voice: Voice, form: str) -> str:
    spoken = _PAUSE.join(voice.say(Digits(group)) for group in phone.groups)
    return f"{voice.tables.operators['+']} {spoken}" if phone.international else spoken


@say.register
def say_version(version: Version, voice: Voice, form: str) -> str:
    return f" {_say_mark('.', voice)} ".join(_say_run(part, voice, 4) for part in version.parts)


@say.register
def say_network_address(address: NetworkAddress, voice: Voice, form: str) -> str:
    return voice.say(Version(address.octets))


@say.register
def say_code(code: Code, voice: Voice, form: str) -> str:
    def say_run(run: str) -> str:
        if run.isdecimal():
            return _say_run(run, voice, 0 if code.is_serial else 4)
        return run if _is_sayable(run, voice) and len(run) > 3 else voice.letters(run)

    groups = (" ".join(map(say_run, runs)) for runs in code.groups)
    return (_PAUSE if code.is_serial else " ").join(groups).rstrip()


@say.register
def say_locator(locator: Locator, voice: Voice, form: str) -> str:
    if locator.site and voice.manner.urls != "full":
        return voice.say(Locator(locator.site)) if voice.manner.urls == "domain" else ""
    pieces = _PIECE.findall(locator.text.removesuffix("/"))
    spoken = [_say_piece(*pair, voice) for pair in zip(["", *pieces], pieces, strict=False)]
    if locator.text[0] == "#":
        spoken[0] = voice.tables.names["hashtag"]
    return " ".join(spoken)


def _say_piece(previous: str, piece: str, voice: Voice) -> str:
    if piece.isdecimal():
        return _say_run(piece, voice, 4 if piece[:2] in ("19", "20") else 2)
    if not piece.isalpha():
        return _say_mark(piece, voice)
    if previous == "." and (name := voice.tables.names.get(f".{piece.lower()}")):
        return name
    is_spelled = previous == "." and piece.lower() in ENDINGS["spelled"]
    return piece if _is_sayable(piece, voice) and not is_spelled else voice.letters(piece)


def _is_sayable(word: str, voice: Voice) -> bool:
    return len(word) > 1 and not voice.tables.groups["vowel"].isdisjoint(word.lower())
