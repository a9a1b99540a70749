"""What holds for every text."""

import pytest
import regex
from hypothesis import given, settings
from hypothesis import strategies as st

from saywhat import Normalizer
from saywhat.normalization import forms

EXAMPLES = [form.example.replace("⟨", "").replace("⟩", "") for form in forms.FORMS]
MARKUP = """* ** _ __ ~~ ` ``` ```py\n # ## > - | |---| [ ] ]( (http://a.b) ![ $ $$ \\( \\)
 \\frac{ } ^ < > </b> <b> <break/> [laugh] &amp; &#53; & \\ 😀 👍🏽 🇺🇸 \u200d \ufe0f""".split(" ")
WORDS = "a the I May Dr. St. no. US NASA x to of million km in am New York é 日 α".split()
MARKS = [*"0123456789.,:/-+$%'\"()", " ", " ", " ", "  ", "\n", "\r\n", "\t", "\xa0"]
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
@settings(max_examples=400)
@given(st.one_of(texts, st.text()))
def test_spans_index_the_input_and_give_the_output(normalizer, text):
    spliced, spoken = splice(text, normalizer.analyze(text)), normalizer(text)
    if normalizer is NORMALIZERS["google"]:
        spliced, spoken = ("".join(one.split()) for one in (spliced, spoken))
    assert spliced == spoken


@each_normalizer
@settings(max_examples=500)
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
@settings(max_examples=400)
@given(texts)
def test_no_digit_is_left_unread(style, text):
    untagged = regex.sub(r"[<\[&]", " ", text)
    assert not regex.search("[0-9]", Normalizer(style=style, markdown=False)(untagged))


PROSE = """the a cat isn't O'Brien McDonald's naïve café well-known mother-in-law I I'm may sat no
sun YouTube Привет 日本語 καλημέρα hmm snake_case and/or""".split()
GAPS = [" ", "  ", ", ", "; ", " — ", "… ", " (", ") ", ' "', '" ', " “", "” ", "?\n", "!\t"]


@given(st.lists(st.tuples(st.sampled_from(PROSE), st.sampled_from(GAPS)), max_size=20))
def test_text_with_nothing_to_rewrite_comes_back_unchanged(pairs):
    text = "".join(word + gap for word, gap in pairs)
    assert NORMALIZERS["speech"](text) == text
    assert NORMALIZERS["speech"].analyze(text) == []


@settings(max_examples=300)
@given(texts, st.booleans())
def test_the_index_of_forms_hides_no_match(text, corpus):
    for atom in regex.finditer(r"(?<![\p{L}\d])[A-Za-z0-9]", text := regex.sub(r"\s", " ", text)):
        start = atom.start()
        hidden = set(forms.starting_with(atom[0], corpus)) - set(forms.at(text, start, corpus))
        assert [form.example for form in hidden if form.pattern.match(text, start)] == []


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


@given(st.text("0123456789", min_size=2, max_size=40).map("0".__add__))
def test_no_zero_of_a_code_is_lost(code):
    spoken = NORMALIZERS["speech"](f"Your code is {code}").split()[3:]
    assert "".join(str(ONES.index(word)) for word in spoken) == code
