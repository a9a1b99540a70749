import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from saywhat import normalize
from saywhat.normalization.documents import unwrapping
from saywhat.normalization.languages.en.speech import LANGUAGE


def unwrap(text):
    return "\n".join(unwrapping.paragraphs(text.split("\n"), LANGUAGE))


@pytest.mark.parametrize(
    ("wrapped", "joined"),
    [
        ("an exam-\nple", "an example"),
        ("AN EXAM-\nPLE", "AN EXAMPLE"),
        ("un-\nfathomably phos-\nphorescent", "unfathomably phosphorescent"),
        ("some-\nthing Quee-\nqueg's thous-\nand", "something Queequeg's thousand"),
        ("bewitching-\nly soft\xad\nened", "bewitchingly softened"),
        ("a well-\nknown, self-\npossessed, old-\nfashioned man", None),
        ("twenty-\none sea-\ncaptains", None),
        ("mother-in-\nlaw, bread-\nand-butter", None),
        ("Anglo-\nSaxon X-\nray of 1914-\n18, a 5-\nyear plan, COVID-\n19", None),
        ("www.some-\nthing.org", None),
        ("to-day and to-\nday", "to-day and to-day"),
        ("pre-\nand post-war", "pre- and post-war"),
        ("wait--\nno -\nyes", "wait-- no - yes"),
        ("one  two\r\n   three\n \n\nfour", "one two three\n\n\nfour"),
        ("born in\n1858. Then\n- he said -\nno", "born in 1858. Then - he said - no"),
        ("- one\n  more\n- two", "- one more\n- two"),
        ("1. one\n5. more\n2. two\n• three", "1. one 5. more\n2. two\n• three"),
        ("in the mid-\n\n12\n\n\fdle of it", "in the middle of it"),
        ("the end.\n\n\f- 13 -\n\nNext", "the end.\n\n\nNext"),
        ("room\n12\nof\n\n13\n\nmore\n14", "room 12 of\n\n13\n\nmore 14"),
        ("the end.\n\n\f2\n\nNext\n\n9\n\f", "the end.\n\n\nNext"),
    ],
)
def test_lines_are_joined(wrapped, joined):
    assert unwrap(wrapped) == (joined or wrapped.replace("\n", ""))


PARAGRAPH = (
    "Mr. Holmes and I met Dr. Watson at No. 5 on Sept. 5, 1858. Charles I paid $5 million for "
    "_a well-known house of 12 ft_ - or so I said - near St. Paul's."
)


@given(st.integers(8, 80), st.sampled_from(["\n", "\r\n"]))
def test_a_paragraph_reads_as_on_one_line(convert, width, ending):
    wrapped = ending.join(textwrap.wrap(PARAGRAPH, width, break_long_words=False))
    assert convert(wrapped, unwraps=True) == f"{normalize(PARAGRAPH)}\n"


def test_without_blank_lines_a_short_line_ends_a_paragraph():
    paragraphs = ["Chapter 1", *["It was a long day and " * 8 + "so it ended."] * 20]
    lines = [line for one in paragraphs for line in textwrap.wrap(one, 60)]
    assert list(unwrapping.paragraphs(lines, LANGUAGE)) == paragraphs


def test_a_paragraph_without_end_is_not_held_whole():
    endless = iter(lambda: "and on it goes", None)
    assert len(next(unwrapping.paragraphs(endless, LANGUAGE))) < 3 * unwrapping.LONGEST_PARAGRAPH
