"""What a synthesizer makes of the output. Piper and Kokoro get their phonemes from espeak-ng."""

import shutil

import pytest

import saywhat
from benchmarks import by_ear

pytestmark = pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")


@pytest.mark.parametrize(
    ("text", "letters", "clauses"),
    [
        ("Come 9 AM Pacific.", 1, 1),
        ("Come 9 a.m. on Mon.", 2, 1),
        ("The AI model is in the USA.", 2, 1),
        ("The U.S.A. Men's team won. The NBA did not.", 2, 2),
        ("The CIA's APIs trouble the AIs.", 3, 1),
        ("Seat 12A is free, or seat 14A.", 2, 2),
        ("The rise of AI is not A4 news for ADP.", 3, 1),
        ("It is the sum of A, B and C.", 1, 2),
        ("Write to jo@abc.com now.", 1, 1),
        ("It is spelled M-A-R-C.", 1, 1),
        ("Your code is A B 4 7.", 1, 1),
        ("Call AAA now, or put N/A there.", 2, 2),
        ("Vitamin A helps.", 1, 1),
        ("Is Plan A better?", 1, 1),
        ("The Q&A is over.", 1, 1),
        ("Use A4 sheets with AA cells.", 3, 1),
        ("So x = a + b here.", 1, 1),
        ("Pick (a) or (b).", 1, 1),
        ("Code UM3AG5 is yours.", 1, 1),
        ("A dog bit him. I HAVE A DOG. How To Pick A Dog.", 0, 3),
        ("It is 2 * 3 = 6 a week.", 0, 1),
        ('<speak><say-as interpret-as="characters">cab</say-as> is it</speak>', 1, 1),
    ],
)
def test_each_letter_a_is_said_by_its_name_and_no_break_is_added(text, letters, clauses):
    spoken = saywhat.normalize(text).removeprefix("<speak>").removesuffix("</speak>")
    (heard,) = by_ear.phonemes([spoken])
    assert (heard.count(by_ear.NAME_OF_A), len(heard.splitlines())) == (letters, clauses), spoken
