"""Words, letters and marks, and the values that are made of others."""

import unicodedata
from collections.abc import Mapping

import regex

from saywhat.normalization import values
from saywhat.normalization.engine.patterns import late
from saywhat.normalization.languages.en import LISTS, tables
from saywhat.normalization.languages.en.say import numbers
from saywhat.normalization.languages.en.say.voice import Voice, say

_TERMS = LISTS.mapping("terms.tsv")
_SYMBOLS = LISTS.mapping("symbols.tsv")
_GREEK = late(r"GREEK (?:SMALL|CAPITAL) LETTER (?:FINAL )?(\w+)")
_PLURAL = late(r"(?<=[\p{L}.])'[sS]$|(?<=\p{Lu})s$")
_CHARACTERS = late(r"[A-Za-z]+|\S")
_RUNS = late("[&éÉ]|[^&éÉ]+")
_NOT_LETTERS = {"&": "and", "é": "e acute", "É": "e acute"}


def plural(words: str) -> str:
    if words.endswith("y"):
        return f"{words[:-1]}ies"
    return f"{words}es" if words.endswith("x") else f"{words}s"


def spell(text: str, ending: regex.Pattern[str], voice: Voice) -> str:
    """`ending` finds the s that is said with the last letter."""
    if len(text) == 1:
        return voice.letter(text)
    stem, endings = ending.subn("", text)
    *runs, last = _RUNS.findall("".join(one for one in stem if one.isalpha() or one == "&")) or [""]
    said = [_NOT_LETTERS.get(run) or voice.letters(run) for run in runs]
    end = "'s" * endings
    said.append(_NOT_LETTERS[last] + end if last in _NOT_LETTERS else voice.letters(last, end))
    return " ".join(said)


def name_character(character: str, symbols: Mapping[str, str], voice: Voice) -> str | None:
    if name := symbols.get(character):
        return name
    if character.isdecimal():
        return numbers.digits(character, voice)
    if character.isascii():
        return voice.letters(character) if character.isalpha() else None
    greek = _GREEK.fullmatch(unicodedata.name(character, ""))
    return greek[1].lower().replace("lamda", "lambda") if greek else None


@say.register
def say_as_written(written: values.Word | values.Punctuation, voice: Voice) -> str:
    return written.text


@say.register
def say_letters(letters: values.Letters, voice: Voice) -> str:
    return spell(letters.text, _PLURAL, voice)


@say.register
def say_expansion(expansion: values.Expansion, voice: Voice) -> str:
    words = expansion.words
    return voice.name(words[0].upper() + words[1:] if expansion.capitalized else words)


@say.register
def say_symbols(symbols: values.Symbols, voice: Voice) -> str:
    def name(run: str) -> str:
        is_letters = run.isascii() and run.isalpha()
        return voice.letters(run) if is_letters else name_character(run, _SYMBOLS, voice) or run

    return _SYMBOLS.get(symbols.text) or " ".join(map(name, _CHARACTERS.findall(symbols.text)))


@say.register
def say_operator(operator: values.Operator, voice: Voice) -> str:
    """A command of LaTeX that is not listed is said by its name."""
    return tables.SIGNS_IN_SUMS.get(operator.sign, operator.sign.lstrip("\\"))


@say.register
def say_limits(limits: values.Limits, voice: Voice) -> str:
    name, low = voice.say(limits.operator).removesuffix(" of"), voice.say(limits.low)
    if limits.high is None:
        return f"{name} over {low} of"
    return f"{name} from {low} to {voice.say(limits.high)} of"


@say.register
def say_root(root: values.Root, voice: Voice) -> str:
    return f"the {'cube' if root.degree == '3' else numbers.ordinal(root.degree, voice)} root of"


@say.register
def say_term(term: values.Term, voice: Voice) -> str:
    return _TERMS[term.name]


@say.register
def say_code_block(block: values.CodeBlock, voice: Voice) -> str:
    return f"{block.language} code block.".strip().capitalize()


@say.register
def say_series(series: values.Series, voice: Voice) -> str:
    spoken = (voice.say(part) for part in series.parts if part is not None)
    return " ".join(filter(None, spoken)).replace(" ,", ",")


@say.register
def say_range(span: values.Range, voice: Voice) -> str:
    return f"{voice.say(span.low)} to {voice.say(span.high)}"


@say.register
def say_plural(several: values.Plural, voice: Voice) -> str:
    return plural(voice.say(several.of))


@say.register
def say_possessive(owner: values.Possessive, voice: Voice) -> str:
    return f"{voice.say(owner.of)}'s"


@say.register
def say_roughly(estimate: values.Roughly, voice: Voice) -> str:
    return f"{voice.say(estimate.of)}-ish"


@say.register
def say_members(members: values.Members, voice: Voice) -> str:
    return f"{voice.say(members.of).removesuffix('e')}ers"
