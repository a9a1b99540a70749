import calendar

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from saywhat import Denormalizer, Normalizer

WRITER = Denormalizer()
VOICES = [Normalizer(letters=letters) for letters in ("voice", "spaced")]
PIECES = (
    "one two five ten twelve twenty oh zero hundred thousand million a and point first second half "
    "quarter thirds dollars cents pounds percent per meters feet to of the may minus plus double "
    "dot at com b m p i q version 5 2020 3.5 , . - U.S. A.M. 's é ٣ İ \n \t \x00 \ud800 TWENTY"
).split(" ")


def numbers(low, high):
    return st.integers(low, high)


def filled(sentence, *values):
    return st.tuples(*values).map(lambda found: sentence.format(*found))


MONTHS = st.sampled_from(calendar.month_name[1:])
SENTENCES = {
    "cardinal": filled(
        "We counted {:,} people.", numbers(2101, 10**12).filter(lambda one: one % 10**6)
    ),
    "small cardinal": filled("We counted {} people.", numbers(10, 999)),
    "ordinal": filled("It is her {}th visit.", numbers(1, 99).map(lambda tens: tens * 10 + 4)),
    "decimal": filled("The mean is {}.{} now.", numbers(0, 999), numbers(1, 999)),
    "percentage": filled("It rose by {}.{}% today.", numbers(0, 99), numbers(1, 9)),
    "money": filled("It costs ${:,}.{:02} now.", numbers(0, 10**5), numbers(1, 99)),
    "scaled money": filled("It is worth €{}.{} billion.", numbers(1, 999), numbers(1, 9)),
    "measure": filled(
        "It is {} {} in all.", numbers(1, 999), st.sampled_from(["km", "kg", "mph", "GB"])
    ),
    "date": filled("She was born on {} {}, {}.", MONTHS, numbers(1, 28), numbers(1100, 2099)),
    "day first": filled("She was born on {} {} {}.", numbers(1, 28), MONTHS, numbers(1100, 2099)),
    "year": filled("She was born in {}.", numbers(1500, 2030)),
    "decade": filled("It began in the {}0s.", numbers(150, 202)),
    "time": filled(
        "We meet at {}:{:02} {}M today.", numbers(1, 12), numbers(1, 59), st.sampled_from("AP")
    ),
    "phone": filled(
        "Call {}-{}-{:04} today.", numbers(201, 999), numbers(200, 999), numbers(0, 9999)
    ),
    "digits": filled("Your verification code is {:06}.", numbers(0, 99999)),
    "version": filled(
        "Install version {}.{}.{} first.", numbers(0, 30), numbers(0, 30), numbers(0, 30)
    ),
    "code": filled("Go to gate {}{} now.", st.sampled_from("ABC"), numbers(1, 99)),
    "letters": filled("Ask the {} about it.", st.sampled_from(["FAA", "CIA", "FBI", "ATM", "NBA"])),
    "e-mail": filled(
        "Write to {}@example.com today.", st.sampled_from(["anna", "john.smith", "bob42"])
    ),
}


@pytest.mark.parametrize("kind", SENTENCES)
@settings(max_examples=40)
@given(data=st.data())
def test_a_value_comes_back(kind, data):
    written = data.draw(SENTENCES[kind])
    assert [WRITER(voice(written)) for voice in VOICES] == [written, written]


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=12),
    st.sampled_from([" ", "-", "  "]),
)
def test_all_outside_the_spans_stays(pieces, gap):
    text = gap.join(pieces)
    written, rebuilt, done = WRITER(text), "", 0
    for span in WRITER.analyze(text):
        assert text[span.start : span.end] == span.spoken
        assert written[span.output_start : span.output_end] == span.written
        rebuilt, done = rebuilt + text[done : span.start] + span.written, span.end
    assert rebuilt + text[done:] == written
