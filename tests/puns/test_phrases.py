"""Phrases as senses, hyphenated coinages, and several words that sound like one."""

import pytest

from saywhat.puns.meaning.coinages import join_hyphenated
from saywhat.puns.meaning.phrases import phrase_senses
from saywhat.puns.meaning.run_ons import RunOns
from saywhat.puns.meaning.sounds import SoundIndex
from saywhat.puns.resources.words import Text

pytestmark = pytest.mark.usefixtures("resources")


def located(marked):
    text = Text.of(marked.replace("[", "").replace("]", ""))
    return text.with_dashes(), text.starts.index(marked.index("["))


@pytest.mark.parametrize(
    ("marked", "lemmas"),
    [
        ("Council pulls the [plug] on pool", {"pull_the_plug"}),
        ("The balloon [blew] up.", {"blow_up"}),
        ("The balloon blew [up].", {"blow_up"}),
        ("I cannot [put] the book down.", {"put_down"}),
        ("I cannot put it [down].", {"put_down"}),
        ("They [put], sadly, down", set()),
        ("The cobbler is well [heeled].", {"well-heeled"}),
        ("The cobbler is well-[heeled].", {"well-heeled"}),
        ("The smith lost his [temper].", {"lose_one's_temper"}),
        ("Two hot [dogs]", {"hot_dog", "hot-dog"}),
        ("It blew up the [balloon].", set()),
        ("[Plug]", set()),
    ],
)
def test_the_phrases_in_which_a_word_stands(marked, lemmas):
    assert {entry.lemma for entry in phrase_senses(*located(marked))} == lemmas


@pytest.mark.parametrize(
    ("marked", "word"),
    [
        ("An [egg]-cellent year", "egg-cellent"),
        ("An egg-[cellent] year", "egg-cellent"),
        ("Most a-[moo]-sing", "a-moo-sing"),
        ("Simply un-[bear]-able", "un-bear-able"),
        ("An [egg] - cellent year", "egg"),
        ("He is well-[heeled]", "heeled"),
        ("With [post]-sale care", "post"),
        ("-[egg]-", "egg"),
    ],
)
def test_a_hyphenated_coinage_is_one_word(marked, word):
    sounds = SoundIndex({"amusing", "postal", "wholesale"}.__contains__)
    tokens, index = join_hyphenated(*located(marked), sounds)
    assert tokens[index] == word


@pytest.mark.parametrize(
    ("word", "words"),
    [("cannoli", "can only"), ("lettuce", "let us"), ("alpaca", "i'll pack a"), ("語", None)],
)
def test_the_nearest_run_of_words(word, words):
    known = ["can", "only", "let", "us", "i'll", "pack", "a", "not", "banana"]
    found = RunOns(dict.fromkeys(known, 1)).near(word)
    assert next((alike.word for alike in found), None) == words
