"""Fuzzes one part of the normalizer with Atheris. Too long for CI; each finding becomes a test.

    pip install atheris
    python benchmarks/fuzz.py scanner|values|markup -max_total_time=600

The invariants: no crash, no digit left or lost, valid offsets, and a stream equal to one call.
"""

import sys
from itertools import pairwise

import atheris
import regex

with atheris.instrument_imports(include=["saywhat"]):
    from saywhat import Normalizer, SaywhatError
    from saywhat.normalization.engine.tokens import Token
    from saywhat.normalization.kinds import Kind
    from saywhat.normalization.languages.en.written import RULES
    from saywhat.normalization.styles import STYLES, choose_style

# Patterns run in C, where the fuzzer is blind. So each byte picks a piece that some pattern wants.
EXAMPLES = [regex.search("⟨(.*)⟩", rule.example)[1] for rule in RULES]
CHARACTERS = [*"0123456789" * 3, *" " * 12, *".,:/-+$%'\"()#@=^°½²–\n\tamxsAMKTIVé日α\0٣", "\r\n"]
WORDS = ["May", "Dr.", "St", "the ", " to ", " million", "km", "pm", "USD", "th", "New York", "a "]
MARKUP = [
    *"*_~`#>-|[]()!$\\<>&{}^ \n",
    *"** __ ~~ ``` $$ \\( \\) \\frac \\sqrt |---| ](a.b) [x] [laugh] &amp; &#53; <b> </b>".split(),
    *("<speak>", "</speak>", "<sub alias='a'>", "</sub>", "</say-as>", "<![CDATA[", "]]>", "<!--"),
    *(f"<say-as interpret-as='{how}' format='dmy'>" for how in ("date", "digits", "ordinal")),
    *("😀", "👍🏽", "🇺🇸", "\u200d", "\ufe0f", "-->", "\n- ", "\n# ", "\n| ", "\n```\n"),
]
VOICED = [choose_style(style, "en-US", None, letters=None, urls="full")[0] for style in STYLES]
PLAIN = [Normalizer(style=style, markdown=False) for style in STYLES]
MARKED = [
    Normalizer(),
    Normalizer(style="google"),
    Normalizer(emoji="name", code_blocks="name", lexicon={"new york": "it", "km": "k", "*a": "b"}),
]


def pick(data, pieces):
    return "".join(pieces[byte % len(pieces)] for byte in data)


def check(normalizer, text, size):
    spoken, spans = normalizer(text), normalizer.analyze(text)
    assert all(text[span.start : span.end] == span.written for span in spans), text
    assert all(one.end <= other.start for one, other in pairwise(spans)), text
    chunks = [text[start : start + size] for start in range(0, len(text), size)]
    assert "".join(normalizer.stream(chunks)) == spoken, (text, size)
    return spoken, spans


def scanner(data):
    text = pick(data[2:], EXAMPLES + CHARACTERS + WORDS)
    spoken, spans = check(PLAIN[data[0] % len(PLAIN)], text, 1 + data[1] % 7)
    assert not regex.search("[0-9]", spoken), text
    assert all(span.spoken.strip() for span in spans if regex.search("[0-9]", span.written)), text


def value(data):
    """Where a digit changes and the reading does not, that digit is lost."""
    style = VOICED[data[0] % len(VOICED)]
    text = pick(data[2:12], CHARACTERS + WORDS + EXAMPLES)
    places = [match.start() for match in regex.finditer("[1-8]", text)]
    for kind in Kind:
        spoken = style.read(Token(text), kind)
        if spoken is not None and places:
            place = places[data[1] % len(places)]
            other = text[:place] + str(int(text[place]) + 1) + text[place + 1 :]
            assert not regex.search("[0-9]", spoken), (kind, text)
            assert style.read(Token(other), kind) != spoken, (kind, text, other)


def markup(data):
    text = pick(data[2:], MARKUP * 2 + CHARACTERS + WORDS)
    try:
        check(MARKED[data[0] % len(MARKED)], text, 1 + data[1] % 7)
    except SaywhatError as error:
        assert "SSML" in str(error), text


if __name__ == "__main__":
    target = {"scanner": scanner, "values": value, "markup": markup}[sys.argv.pop(1)]
    atheris.Setup([*sys.argv, "-max_len=60"], lambda data: len(data) > 2 and target(data) and None)
    atheris.Fuzz()
