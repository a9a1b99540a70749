from concurrent.futures import ThreadPoolExecutor
from itertools import repeat

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from saywhat import PunFinder, SaywhatError, find_pun
from saywhat.puns.neural.folder import SHIPPED

SHOCK = "The electrician's bill came as a shock."
PLAIN = "The bank opens at nine."


def test_find_pun():
    pun = find_pun(SHOCK)
    assert (pun.word, pun.start, pun.end, pun.is_pun) == ("shock", 33, 38, True)
    assert find_pun(PLAIN) is None


def test_plain_text_still_has_a_best_candidate(finder):
    pun = finder(PLAIN)
    assert pun.is_pun is False
    assert [score.word for score in pun.scores] == ["The", "bank", "opens", "at", "nine"]


@pytest.mark.parametrize("text", ["", " \n", "?! 42", "🙂", "\ud800"])
def test_a_text_without_words_has_no_pun(finder, text):
    assert finder(text) is None
    assert finder.find_all(text) == []


@settings(max_examples=12)
@given(st.text(max_size=30).map(lambda text: f"{text} <mask> word"))
def test_the_answer_is_a_word_of_the_input(finder, text):
    pun = finder(text)
    assert all(text[s.start : s.end] == s.word for s in (pun, *pun.scores))
    assert any(map(str.isalpha, pun.word))
    assert sum(score.score for score in pun.scores) == pytest.approx(1)
    assert pun.confidence == max(score.score for score in pun.scores)
    assert 0 <= pun.probability <= 1


def test_pipe_and_threads_agree_with_single_calls(finder):
    texts = [SHOCK, "", PLAIN, "A baker who wins the lottery no longer kneads a job."]
    alone = [finder(text) for text in texts]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(finder, texts)) == alone
    for one, piped in zip(alone, finder.pipe(texts), strict=True):
        assert (one and one.probability) == pytest.approx(piped and piped.probability, abs=0.03)


def test_pipe_is_lazy(finder):
    assert next(finder.pipe(repeat(""))) is None


def test_a_long_text_is_windowed_to_its_end(finder):
    text = "The report was sent to the council in May. " * 60 + SHOCK
    pun = finder(text)
    assert len(pun.scores) == 60 * 9 + 7
    assert all(score.score > 0 for score in pun.scores)
    assert pun.start > len(text) - len(SHOCK)


def test_one_huge_word(finder):
    assert finder("語" * 100_000).end == 100_000


def test_find_all(finder):
    document = (
        f"# Notes\n\nThe meeting was held on Monday. {SHOCK}\n\n{PLAIN}\n\n"
        "A baker who wins the lottery\nno longer kneads a job. The minutes were approved."
    )
    puns = finder.find_all(document)
    assert [document[pun.start : pun.end] for pun in puns] == ["shock", "kneads"]
    assert all(document[s.start : s.end] == s.word for pun in puns for s in pun.scores)


def test_a_sentence_may_have_two_puns(finder):
    text = "The fisherman was hooked on the show, but the electrician found it shocking."
    assert [pun.word for pun in finder.find_all(text)] == ["hooked", "shocking"]


def test_dialogue_is_no_joke(finder):
    assert finder.find_all('"Pray sit down," said the colonel, stiffly. "I have news."') == []


def test_threshold():
    assert PunFinder(threshold=0)(PLAIN).is_pun


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"method": "guess"}, "unknown method"),
        ({"threshold": 2}, "from 0 to 1"),
        ({"device": "abacus"}, "unknown device"),
        ({"device": "cuda:99"}, "no device"),
        ({"model": "no/such/folder"}, "is no pun model"),
        ({"subword": "first"}, "neural method has no option subword"),
        ({"method": "lesk", "model": "base"}, "lesk method has no option model"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(SaywhatError, match=message):
        PunFinder(**options)


def test_bad_texts(finder):
    with pytest.raises(SaywhatError, match="must be a str"):
        finder(b"bytes")
    with pytest.raises(SaywhatError, match="many texts"):
        list(finder.pipe(SHOCK))
    with pytest.raises(SaywhatError, match="no word 'eel'"):
        finder.explain(SHOCK, "eel")


def test_the_shipped_model_is_small():
    assert sum(file.stat().st_size for file in (SHIPPED / "base").iterdir()) < 8_000_000
