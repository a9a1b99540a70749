"""What holds for every text."""

from dataclasses import replace

import pytest
import regex
from hypothesis import given, settings
from hypothesis import strategies as st

from saywhat import Normalizer
from saywhat.normalization.corpus import styles
from saywhat.normalization.engine.grammar import Grammar
from saywhat.normalization.engine.scanner import Scanner
from saywhat.normalization.languages import en
from saywhat.normalization.languages.en import speech
from saywhat.normalization.languages.en.written import RULES
from saywhat.normalization.languages.language import Manner

EXAMPLES = [rule.example.replace("⟨", "").replace("⟩", "") for rule in RULES]
MARKUP = """* ** _ __ ~~ ` ``` ```py\n # ## > - | |---| [ ] ]( (http://a.b) ![ $ $$ \\( \\)
 \\frac{ } ^ < > </b> <b> <break/> [laugh] &amp; &#53; & \\ 😀 👍🏽 🇺🇸 \u200d \ufe0f""".split(" ")
WORDS = "a the I May Dr. St. no. US NASA x to of million km in am New York é 日 α".split()
MARKS = [*"0123456789.,:/-+=*^$%'\"()", " ", " ", " ", "  ", "\n", "\r\n", "\t", "\xa0", "\u0301"]
texts = st.lists(
    st.one_of(*(st.sampled_from(one) for one in (EXAMPLES, MARKUP, WORDS, MARKS, MARKS, [" "]))),
    max_size=25,
).map("".join)

NORMALIZERS = {
    "speech": Normalizer(),
    "google": Normalizer(style="google"),
    "options": Normalizer(
        locale="en-GB",
        emoji="name",
        code_blocks="name",
        skip=["money"],
        lexicon={"new york": "the city", "New": "Old", "km": "klicks", "C#": "see sharp"},
    ),
}
GRAMMARS = {
    "speech": speech.style(Manner()).grammar,
    "corpus": styles.untaught("kaggle").grammar,
}
each_normalizer = pytest.mark.parametrize("normalizer", NORMALIZERS.values(), ids=NORMALIZERS)


def splice(text, spans):
    pieces, position = [], 0
    for span in spans:
        assert position <= span.start < span.end
        assert text[span.start : span.end] == span.written
        pieces += [text[position : span.start], span.spoken]
        position = span.end
    return "".join([*pieces, text[position:]])


@each_normalizer
@settings(max_examples=250)
@given(st.one_of(texts, st.text()))
def test_spans_index_the_input_and_give_the_output(normalizer, text):
    spliced, spoken = splice(text, normalizer.analyze(text)), normalizer(text)
    if normalizer is NORMALIZERS["google"]:
        spliced, spoken = ("".join(one.split()) for one in (spliced, spoken))
    assert spliced == spoken


@each_normalizer
@settings(max_examples=250)
@given(texts, st.lists(st.integers(1, 9), min_size=1, max_size=5))
def test_a_stream_equals_one_call_however_it_is_cut(normalizer, text, sizes):
    chunks, rest = [], text
    while rest:
        size = sizes[len(chunks) % len(sizes)]
        chunks.append(rest[:size])
        rest = rest[size:]
    assert "".join(normalizer.stream(chunks)) == normalizer(text)


@given(st.lists(texts, max_size=6))
def test_pipe_equals_calls(many):
    normalizer = NORMALIZERS["speech"]
    assert list(normalizer.pipe(many)) == [normalizer(text) for text in many]


@pytest.mark.parametrize("style", ["speech", "kaggle"])
@settings(max_examples=250)
@given(texts)
def test_no_digit_is_left_unread(style, text):
    untagged = regex.sub(r"[<\[&]", " ", text)
    assert not regex.search("[0-9]", Normalizer(style=style, markdown=False)(untagged))


PROSE = """the a cat isn't O'Brien McDonald's naïve café well-known mother-in-law I I'm may sat no
sun YouTube Привет 日本語 καλημέρα hmm""".split()
GAPS = [" ", "  ", ", ", "; ", " — ", "… ", " (", ") ", ' "', '" ', " “", "” ", "?\n", "!\t"]


@given(st.lists(st.tuples(st.sampled_from(PROSE), st.sampled_from(GAPS)), max_size=20))
def test_text_with_nothing_to_rewrite_comes_back_unchanged(pairs):
    text = "".join(word + gap for word, gap in pairs)
    assert NORMALIZERS["speech"](text) == text
    assert NORMALIZERS["speech"].analyze(text) == []


@each_normalizer
@settings(max_examples=150)
@given(texts)
def test_a_reading_is_one_call_and_its_spans_index_the_output(normalizer, text):
    reading = normalizer.read(text)
    assert (reading.text, reading.spoken) == (text, normalizer(text))
    position = 0
    for span in reading.spans:
        assert position <= span.output_start <= span.output_end
        found = reading.spoken[span.output_start : span.output_end]
        is_spaced = normalizer is NORMALIZERS["google"]
        assert found.split() == span.spoken.split() if is_spaced else found == span.spoken
        position = span.output_end


@settings(max_examples=150)
@given(texts)
def test_alternatives_differ_and_share_the_odds(text):
    for span in NORMALIZERS["speech"].analyze(text):
        readings = [one.spoken.strip() for one in (span, *span.alternatives)]
        shares = [one.confidence for one in span.alternatives]
        assert len(set(readings)) == len(readings)
        assert shares == sorted(shares, reverse=True)
        assert span.confidence + sum(shares) < 1.001


@pytest.mark.parametrize("grammar", GRAMMARS.values(), ids=GRAMMARS)
@settings(max_examples=100)
@given(texts)
def test_the_index_and_the_sieve_change_no_match(grammar, text):
    """The gate for words after a number is left out, since it also hides what has no value."""
    ungated = Grammar(grammar.rules, (), grammar.usage)
    ungated.index = grammar.index
    for start in range(len(text)):
        matches = ((rule, rule.pattern.match(text, start)) for rule in grammar.rules)
        expected = {rule: groups(match) for rule, match in matches if match}
        found = ungated.matches(text, start, len(text))
        assert {rule: groups(match) for rule, match in found} == expected


def groups(match):
    return [match.span(name) for name in (0, *sorted(match.groupdict()))]


def test_the_gates_pass_over_no_token():
    style = speech.style(Manner())
    grammar = Grammar(style.grammar.rules, (), style.grammar.usage)
    ungated = replace(style, grammar=grammar, is_plain_run=lambda run: False)
    listed = "".join(path.read_text("utf-8") for path in en.LISTS.folder.glob("*.tsv"))
    words = sorted({*regex.findall("[A-Za-z]+", listed + " ".join(EXAMPLES))})
    text = "\n".join(f"Go 12 {word} 3, {word}-{word}; {word}. {word.title()} 5" for word in words)
    assert Scanner(style).feed(text, (), final=True) == Scanner(ungated).feed(text, (), final=True)


ONES = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen""".split()
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
SCALES = "thousand million billion trillion quadrillion quintillion sextillion septillion".split()


def value_of(words):
    total = group = 0
    for word in words:
        if word in SCALES:
            total, group = total + group * 1000 ** (SCALES.index(word) + 1), 0
        elif word == "hundred":
            group *= 100
        elif word != "and":
            group += ONES.index(word) if word in ONES else 20 + 10 * TENS.index(word)
    return total + group


@pytest.mark.parametrize("locale", ["en-US", "en-GB"])
@given(st.integers(0, 10**27 - 1), st.text("0123456789", min_size=1, max_size=30))
def test_a_number_read_back_from_its_words_has_its_value(locale, whole, decimals):
    spoken = Normalizer(locale=locale)(f"{whole:,}.{decimals} kg").removesuffix(" kilograms")
    before, after = (half.split() for half in spoken.split(" point "))
    assert value_of(before) == whole
    assert "".join(str(ONES.index(word)) for word in after) == decimals


@given(st.integers(1, 10**12), st.integers(1, 99))
def test_money_read_back_has_its_value(dollars, cents):
    spoken = NORMALIZERS["speech"](f"${dollars:,}.{cents:02}")
    major, minor = (half.split()[:-1] for half in spoken.split(" and "))
    assert (value_of(major), value_of(minor)) == (dollars, cents)


DROPPED = ("MARKDOWN", "MARK", "EMOJI", "SSML")


@settings(max_examples=250)
@given(texts, st.randoms(use_true_random=False))
def test_no_digit_is_lost_or_changed(text, chance):
    """Were a digit lost, a text with another in its place would be said alike."""
    normalizer = NORMALIZERS["speech"]
    reading = normalizer.read(text)
    dropped = [span for span in reading.spans if span.kind in DROPPED]
    places = [
        digit.start()
        for digit in regex.finditer("[1-8]", text)
        if not any(span.start <= digit.start() < span.end for span in dropped)
    ]
    for place in chance.sample(places, min(3, len(places))):
        other = text[:place] + str(int(text[place]) + 1) + text[place + 1 :]
        assert normalizer(other) != reading.spoken


@given(
    st.lists(
        st.tuples(st.integers(2100, 10**7), st.sampled_from(" + |*| x | / | - ".split("|"))),
        min_size=1,
        max_size=8,
    )
)
def test_the_numbers_of_a_sum_read_back_have_their_values(terms):
    spoken = NORMALIZERS["speech"](
        "".join(f"{number}{sign}" for number, sign in terms) + "99999999 = y"
    )
    said = regex.split(" (?:plus|times|divided by|minus|equals) ", spoken)
    assert [value_of(one.split()) for one in said[:-2]] == [number for number, _ in terms]


@given(st.text("0123456789", min_size=2, max_size=40).map("0".__add__))
def test_no_zero_of_a_code_is_lost(code):
    spoken = NORMALIZERS["speech"](f"Your code is {code}").split()[3:]
    assert "".join(str(ONES.index(word)) for word in spoken) == code
