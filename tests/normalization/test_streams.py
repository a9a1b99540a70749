"""Whole sentences, the async face, spans, the longest wait, and a reply in pairs."""

import asyncio

import pytest

from saywhat import Normalizer, SaywhatError
from saywhat.normalization.markup.cursor import MOST_WORDS_NEAR
from saywhat.normalization.markup.marker import Marker
from saywhat.normalization.replies import Reply

NORMALIZER = Normalizer()


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        (
            "Dr. Li is in. It is $5. 2 left!",
            ["Doctor Li is in.", " It is five dollars.", " Two left!"],
        ),
        ("Ask J. K. Lee. Take plan B. The end.", ["Ask J. K. Lee.", " Take plan B.", " The end."]),
        ('"Why?" he said. "Go." We went', ['"Why?" he said.', ' "Go."', " We went"]),
        (
            "The AI model is 2.5 times as fast... or not.",
            ["The A.I. model is two point five times as fast... or not."],
        ),
        ("# Plan\n\nBuy:\n- **Eggs**\n- Milk\n", ["Plan.", "\n\nBuy:", "\nEggs.", "\nMilk.\n"]),
        ("A line that was\nwrapped\n\nNext", ["A line that was\nwrapped", "\n\nNext"]),
        ("word " * 100 + "end. Next", ["word " * 100 + "end.", " Next"]),
        ("Steps:\n1. Open", ["Steps:", "\none.", " Open"]),
        ("", []),
    ],
)
def test_sentences_however_the_text_is_cut(text, sentences):
    assert list(NORMALIZER.stream([text], by="sentence")) == sentences
    assert list(NORMALIZER.stream(text, by="sentence")) == sentences


@pytest.mark.parametrize(
    "first", ["It costs $5.", "See *this.", "Run `ls.", "See [this.", "Add 5 oz."]
)
@pytest.mark.parametrize("following", ["Then we ", "We saw "])
def test_a_sentence_is_out_when_two_words_of_the_next_are_in(first, following):
    streamer = NORMALIZER.streamer(by="sentence")
    assert "".join(map(streamer.feed, f"{first} {following}")).endswith(".")


@pytest.mark.parametrize(
    "opening", ["*a", "**a", "_a", "`a", "[a", "![a", "- [a", "5", "x = 1", "$5", "1 2 3"]
)
@pytest.mark.parametrize("word", ["word", "7", "+ 2"])
def test_the_longest_wait(opening, word):
    """The limits are those in the docs: of words, and of a formula's characters."""
    streamer, text = NORMALIZER.streamer(), opening + f" {word}" * 300
    waited = next(count for count, one in enumerate(text, 1) if streamer.feed(one).strip("![ "))
    assert len(text[:waited].split()) <= MOST_WORDS_NEAR + 2 or (word != "word" and waited < 520)


def test_an_open_code_block_is_searched_ever_more_seldom(monkeypatch):
    searches, search = [], Marker._scan
    monkeypatch.setattr(Marker, "_scan", lambda *given: searches.append(1) or search(*given))
    lines = ["```\n", *["print(1)\n"] * 8000, "```\n", "It is ", "done. "]
    assert "".join(map(NORMALIZER.streamer().feed, lines)) == "\nIt is done."
    assert len(searches) < 400


LONG = "one two three four five six seven eight nine ten " * 2


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        (f"**{LONG}*a* end** 2 * 3", f"{LONG}a end two times three"),
        ("_One here. Two there._ Done", "One here. Two there. Done"),
        (f"`{LONG}end` and `x`", f"{LONG}end and x"),
        (f"[{LONG}end](https://example.com/5) now", f"[{LONG}end] now"),
        (f"*{LONG}end\n\nSo 12* 2", f"{LONG}end\n\nSo twelve times two"),
    ],
    ids=range(5),
)
def test_a_partner_too_far_to_wait_for_is_taken_on_trust(text, spoken):
    assert NORMALIZER(text) == "".join(NORMALIZER.stream(text)) == spoken


@pytest.mark.parametrize("by", ["word", "sentence"])
def test_astream_gives_what_stream_does(by):
    chunks = ["It is $1", "4.50. Come at 9", ":30."]

    async def arriving():
        for chunk in chunks:
            yield chunk

    async def collect():
        return [piece async for piece in NORMALIZER.astream(arriving(), by=by)]

    assert asyncio.run(collect()) == list(NORMALIZER.stream(chunks, by=by))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: NORMALIZER.stream([], by="line"), "choose from word, sentence"),
        (lambda: NORMALIZER.streamer(by="line"), "choose from word, sentence"),
        (lambda: NORMALIZER.astream(["a"]), "async iterator"),
    ],
)
def test_refusals_come_at_once(call, cause):
    with pytest.raises(SaywhatError, match=cause):
        call()


def test_spans_index_the_whole_stream_and_stay_until_the_next_text():
    streamer, text = NORMALIZER.streamer(), "Pay $5 to the man at the door by 3/4"
    for character in text:
        streamer.feed(character)
    assert streamer.spans == NORMALIZER.analyze(text)[:1]
    streamer.flush()
    assert streamer.spans == NORMALIZER.analyze(text)
    assert streamer.spans[1].output_end == len(NORMALIZER(text))
    streamer.feed("Hello")
    assert streamer.spans == []


@pytest.mark.parametrize(
    ("by", "text", "pairs"),
    [
        (
            "word",
            "**Pay** $5 🎉 now",
            [("**Pay**", "Pay"), (" $5", " five dollars"), (" 🎉 now", " now")],
        ),
        (
            "sentence",
            "**It is $5.** Go:\n```\nls\n```",
            [("**It is $5.**", "It is five dollars."), (" Go:", " Go:"), ("\n```\nls\n```", "\n")],
        ),
        (
            "sentence",
            "<speak>It is 5. Go.</speak>",
            [("<speak>It is 5. Go.</speak>", "<speak>It is five. Go.</speak>")],
        ),
    ],
)
def test_a_reply_pairs_written_and_spoken(by, text, pairs):
    reply = Reply(NORMALIZER, by)
    assert [piece for one in text for piece in reply.feed(one)] + reply.flush() == pairs
