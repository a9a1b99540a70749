import pytest
from hypothesis import given
from hypothesis import strategies as st

from saywhat.puns.resources.documents import passages, sentences
from saywhat.puns.resources.words import Text, find_uses, word_indices, write_out


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("The electrician's bill.", "The electrician bill"),
        ("It isn’t six o'clock", "It isn’t six o'clock"),
        ("It isn ' t", "It isn"),
        ("a part-time 'café' at 9", "a part time café at"),
        ("cafe\u0301 WW2", "cafe\u0301 WW2"),
        ("12 ... ?! 🙂", ""),
    ],
)
def test_words(text, words):
    tokens = Text.of(text).tokens
    assert [tokens[index] for index in word_indices(tokens)] == words.split()


@pytest.mark.parametrize(
    "text",
    [
        "Tom's well-off, isn't he? Yes.",
        "“Tom’s well-off,  isn’t he?” Yes",
        "' ' Tom ' s well - off , isn ' t he ? ' ' \xa0 Yes .",
    ],
)
def test_encoders_see_one_spelling(text):
    assert write_out(Text.of(text).tokens)[0] == "Tom's well-off, isn't he? Yes."


def test_punctuation_can_be_dropped():
    assert write_out(Text.of("Well, it's 9!").tokens, punctuation=False)[0] == "Well it's 9"


@pytest.mark.parametrize(
    ("word", "uses"), [("BILL", [0, 4]), ("paid", [1]), ("the bill", [4]), ("ill", []), ("?", [])]
)
def test_find_uses(word, uses):
    assert find_uses(Text.of("Bill paid for the bill?").tokens, word) == uses


@given(st.text())
def test_offsets_slice_the_input(raw):
    text = Text.of(raw)
    assert [raw[slice(*text.span(i))] for i in range(len(text.tokens))] == list(text.tokens)
    written, owners = write_out(text.tokens)
    assert len(written) == len(owners)
    assert set(word_indices(text.tokens)) <= set(owners)


@pytest.mark.parametrize(
    "parts",
    [
        ["One.", " ", "Two!", " ", '"Three?"', " ", "Four"],
        ["Dr. J. Smith came, e.g. today.", " ", "It cost 3.50."],
        ['"Stop!" said Tom.', "\r\n", "A wrapped\nline."],
        ["# Title", "\n", "Text", "\n\n", "A list", "\n", "- item"],
    ],
)
def test_sentences(parts):
    document = "".join(parts)
    assert [document[start:end] for start, end in sentences(document)] == parts[::2]


def test_a_passage_stays_in_its_paragraph():
    document = "A b. C d.\n\nE f."
    found = [document[spans[0][0] : spans[-1][1]] for spans in passages(document)]
    assert found == ["A b.", "C d.", "A b. C d.", "E f."]


@given(st.text("aB .!?\n\r#-\"'1"))
def test_sentences_lose_nothing_but_space(document):
    kept = "".join(document[start:end] for start, end in sentences(document))
    assert "".join(kept.split()) == "".join(document.split())
