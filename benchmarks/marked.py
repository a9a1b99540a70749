"""Sentences that carry their accepted readings: `It is ⟦$25|twenty five (dollars|bucks)⟧.`

An output passes if it can be heard as one of them. Case, hyphens, quotes, sentence punctuation and
Markdown's markers make no difference; digits and symbols do, and `F B I` is not `FBI`.
"""

import re
import unicodedata

_MARK = re.compile(r"⟦(.[^|⟧]*)\|([^⟧]*)⟧")
_MARKERS = re.compile(r"\A(?:[#>]+|[-*+•]) +|[*`]+")
_SAID_PUNCTUATION = "%&#@*_/\\§¶†‰"
_SAME = {"oh": "zero", "o": "zero", "negative": "minus", "metres": "meters", "eigh": "a"}
_SAME["kilometres"] = "kilometers"
_BEFORE_AND = ("hundred", "thousand", "million", "dollar", "dollars")


def parse(marked):
    """The written text, and for each mark its start, its end and its readings."""
    text, marks, position = "", [], 0
    for mark in _MARK.finditer(marked):
        text += marked[position : mark.start()]
        marks.append((len(text), len(text) + len(mark[1]), mark[2]))
        text, position = text + mark[1], mark.end()
    return text + marked[position:], marks


def show(text, marks):
    for start, end, readings in reversed(marks):
        text = f"{text[:start]}⟦{text[start:end]}|{readings}⟧{text[end:]}"
    return text


def words(text):
    def apart(character):
        sort = unicodedata.category(character)[0]
        if sort == "S" or character in _SAID_PUNCTUATION:
            return f" {character} "
        return " " if sort == "P" else character

    text = re.sub(r"\b([A-Z])s\b", r"\1 s", unicodedata.normalize("NFC", text)).lower()
    text = text.replace("ё", "е")  # Most Russian text leaves out the dots.
    return "".join(map(apart, text)).split()


def pieces(text, marks):
    """A pattern for each stretch of the text, marked or not, with its start and end."""
    position = 0
    for start, end, readings in [*marks, (len(text), len(text), "")]:
        plain = _MARKERS.sub(" ", "." * bool(position) + text[position:start])
        yield position, start, "".join(f"{re.escape(_same(word))} " for word in words(plain))
        choices = re.sub(r"[^(|)]+", lambda run: "".join(map(_said, words(run[0]))), readings)
        yield start, end, f"({choices})"
        position = end


def heard(spoken):
    return "".join(f"{_same(word)} " for word in words(spoken))


def accepts(text, marks, spoken):
    pattern = "".join(piece for _, _, piece in pieces(text, marks))
    return re.fullmatch(pattern, heard(spoken)) is not None


def _same(word):
    return _SAME.get(word, word)


def _said(word):
    if word == "one":
        return "(one |a (?=hundred |thousand |million ))"
    return f"{re.escape(_same(word))} " + "(and )?" * (word in _BEFORE_AND)
