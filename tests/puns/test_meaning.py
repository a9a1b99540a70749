import pytest

from saywhat import puns
from saywhat.puns.meaning.pronunciation import pronounce
from saywhat.puns.meaning.sounds import SoundIndex

pytestmark = pytest.mark.usefixtures("resources")


def test_two_senses_of_one_word(finder):
    pun = finder.explain("The electrician's bill came as a shock.")
    assert (pun.word, pun.target) == ("shock", None)
    assert [sense.lemma for sense in pun.senses] == ["shock", "shock"]
    assert len({sense.key for sense in pun.senses}) == 2
    assert any("electric" in sense.gloss for sense in pun.senses)


@pytest.mark.parametrize(
    ("text", "word", "target", "lemmas"),
    [
        ("A baker who wins the lottery no longer kneads a job.", "kneads", "needs", "knead need"),
        ("The cobbler put his heart and SOLE into it.", "sole", "SOUL", "sole soul"),
        ("The shepherd wrote a letter saying I miss ewe.", "ewe", "you", ""),
        ("The cat had a purrfect day.", "purrfect", "perfect", "purr perfect"),
        ("The baker worked because he kneaded the money.", "kneaded", "needed", "knead need"),
    ],
)
def test_sound_alikes(finder, text, word, target, lemmas):
    pun = finder.explain(text, word)
    assert (pun.target, [sense.lemma for sense in pun.senses]) == (target, lemmas.split())


@pytest.mark.parametrize("text", ["Zzyzzq", "Привет", "isn't", "a" * 500, "of the " * 200])
def test_a_word_that_wordnet_lacks_has_no_senses(finder, text):
    assert finder.explain(text).senses == ()


def test_documents_are_explained(finder):
    document = "It rained.\n\nA baker who wins the lottery no longer kneads a job."
    assert [pun.target for pun in finder.find_all(document, explain=True)] == ["needs"]


@pytest.mark.parametrize(
    ("word", "phones"),
    [
        ("Knight", "N AY T"),
        ("kneaded", "N IY D IH D"),
        ("kneads", "N IY D Z"),
        ("croaked", "K R OW K T"),
        ("cannoli", "K AE N OW L IY"),
        ("café", "K AH F EY"),
        ("purrfect", "P ER F EH K T"),
        ("knightmare", "N AY T M EH R"),
    ],
)
def test_pronunciations_are_looked_up_or_guessed(word, phones):
    assert tuple(phones.split()) in pronounce(word)


def test_distances_follow_sound_and_not_spelling():
    index = SoundIndex({"night", "knit", "note", "dog", "banana"}.__contains__)
    near = {alike.word: alike.distance for alike in index.near("knight")}
    assert 0 == near["night"] < near["note"] < near["dog"] < near["banana"]
    assert {a.word: a.inner_distance for a in index.near("doggedly")}["dog"] == 0


def test_submitted_senses_score_as_evaluated(tmp_path):
    words = ["The", "rich", "baker", "no", "longer", "kneads", "a", "job"]
    xml = "".join(
        f'<word id="t_{n}" senses="{2 if word == "kneads" else 1}">{word}</word>'
        for n, word in enumerate(words)
    )
    corpus = tmp_path / "x.xml"
    corpus.write_text(f'<corpus><text id="t">{xml}</text></corpus>')
    puns.submit(corpus, tmp_path / "x.gold", format="interpretation")
    assert (tmp_path / "x.gold").read_text().startswith("t_5\tknead%")
    report = puns.evaluate(corpus)
    assert report["interpretation"]["f1"] == report["sound_alike"]["accuracy"] == 1
