import itertools
import multiprocessing
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import saywhat
from saywhat import Normalizer, SaywhatError, Span

TEXTS = [f"In {1900 + n} room {100 + n} held {n}-{2 * n} of the US team." for n in range(200)]


def test_empty_text_gives_empty_text():
    assert saywhat.normalize("") == ""
    assert Normalizer().analyze("") == []
    assert list(Normalizer().stream([])) == []


def test_spans_index_the_input_through_markdown():
    assert Normalizer().analyze("😀 **5** km") == [
        Span(0, 2, "😀 ", "", "EMOJI", 1),
        Span(2, 4, "**", "", "MARKDOWN", 1),
        Span(4, 10, "5** km", "five kilometers", "MEASURE", 1),
    ]


def test_confidence_is_the_classifiers():
    [span] = Normalizer().analyze("The hall has 1950 chairs")
    assert span.kind == "CARDINAL"
    assert 0.5 < span.confidence < 1


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("about 1999", {"nineteen ninety nine", "one thousand nine hundred ninety nine"}),
        ("only 5m", {"five meters", "five minutes", "five million"}),
        ("by 3/4", {"three quarters", "March fourth"}),
        ("1999 people", {"nineteen ninety nine", "one nine nine nine"}),
        ("on Elm St.", {"Street", "Saint"}),
    ],
)
def test_a_span_has_the_other_readings(text, readings):
    [span] = Normalizer().read(text).spans
    assert readings <= {one.spoken for one in (span, *span.alternatives)}


def test_the_new_fields_of_a_span_stay_out_of_equality_and_repr():
    [span] = Normalizer().read("Pay $5 in 1999").spans[:1]
    assert (span.output_start, span.output_end, span.alternatives) == (4, 16, ())
    assert span == Span(4, 6, "$5", "five dollars", "MONEY", 1)
    assert repr(span).endswith("kind='MONEY', confidence=1.0)")


def test_pipe_is_lazy():
    assert next(Normalizer().pipe(itertools.repeat("2"))) == "two"


def test_a_word_comes_out_at_most_four_words_late():
    words = (
        "On May 5, 2020, Dr. Li paid $5 and 20 men ran 10 km to St. Paul for the FBI now".split()
    )
    streamer, heard = Normalizer().streamer(), ""
    final = saywhat.normalize(" " + " ".join(words))
    spans = Normalizer().analyze(" " + " ".join(words))
    for count, word in enumerate(words, 1):
        heard += streamer.feed(" " + word)
        due = len(" " + " ".join(words[: max(0, count - 4)])) * (count > 4)
        grown = sum(len(span.spoken) - len(span.written) for span in spans if span.end <= due)
        inside = any(span.start < due < span.end for span in spans)
        assert inside or len(heard) >= due + grown
    assert heard + streamer.flush() == final


def test_a_plain_sentence_is_not_held_back():
    assert Normalizer().streamer().feed("It is on me or in there. ") == "It is on me or in there."


def test_a_streamer_starts_afresh_after_a_flush():
    streamer = Normalizer().streamer()
    assert [streamer.feed("1"), streamer.flush(), streamer.feed("2"), streamer.flush()] == [
        *("", "one", "", "two")
    ]


def test_a_long_text_equals_its_lines():
    assert saywhat.normalize("\n".join(TEXTS * 5)).split("\n") == list(Normalizer().pipe(TEXTS * 5))


@pytest.mark.parametrize("length", [37, 1003, 5000])
def test_a_number_too_long_to_name_is_read_digit_by_digit(length):
    assert saywhat.normalize("9" * length).split() == ["nine"] * length


@pytest.mark.parametrize("unit", ["1,", "a.", "1 ", "$1-", "*", "<", "[", "{", "`", "a@", "**a "])
def test_hard_input_streams_as_it_is_called(unit):
    text = unit * (2500 // len(unit))
    chunks = [text[start : start + 97] for start in range(0, len(text), 97)]
    assert "".join(Normalizer().stream(chunks)) == saywhat.normalize(text)


def test_threads_and_processes_give_the_serial_result():
    normalizer = Normalizer(locale="en-GB", lexicon={"team": "side"})
    serial = [normalizer(text) for text in TEXTS]
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(normalizer, TEXTS)) == serial
    with multiprocessing.get_context("spawn").Pool(2) as processes:
        assert processes.map(normalizer, TEXTS) == serial


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Normalizer(style="loud"), "unknown style 'loud': choose from speech"),
        (lambda: Normalizer(locale="fr"), "unknown locale 'fr'"),
        (lambda: Normalizer(skip=["cash"]), "unknown kind 'cash'"),
        (lambda: Normalizer(emoji="keep"), "unknown value 'keep' for emoji"),
        (lambda: Normalizer(lexicon={"a": 1}), "lexicon entry 'a'"),
        (lambda: Normalizer(lexicon={"a" * 201: "b"}), "over 200 characters"),
        (lambda: Normalizer()(b"5"), "expected text, not bytes"),
        (lambda: Normalizer().pipe("5"), "pipe takes many texts"),
        (lambda: Normalizer()("<speak>5<b></speak>"), "malformed SSML: mismatched tag: line 1"),
        (lambda: Normalizer()("<speak>5"), "malformed SSML"),
        (lambda: Normalizer()('<!DOCTYPE speak [<!ENTITY a "b">]><speak/>'), "the entity a"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(SaywhatError, match=message):
        call()


def test_normalizing_imports_nothing_heavy():
    code = "import saywhat, sys; saywhat.normalize('in 1972'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"torch", "transformers", "numpy", "scipy", "saywhat.puns"} & set(loaded)
