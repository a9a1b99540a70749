"""Merges a recognizer's word times into the written words."""

import re
from bisect import bisect_right
from itertools import accumulate

import saywhat

HEARD = [
    ("it", 0.00, 0.12),
    ("cost", 0.12, 0.45),
    ("twenty", 0.50, 0.82),
    ("three", 0.82, 1.05),
    ("dollars", 1.05, 1.50),
    ("on", 1.62, 1.75),
    ("may", 1.75, 1.98),
    ("fifth", 1.98, 2.40),
]


def merge(heard, writer):
    """Each written word or span, from the start of its first spoken word to its last's end."""
    text = " ".join(word for word, _, _ in heard)
    starts = [0, *accumulate(len(word) + 1 for word, _, _ in heard)]
    written, spans = writer(text), writer.analyze(text)

    def spoken_word(offset, *, is_last):
        """Which word an offset into the written text came from."""
        at = bisect_right(spans, offset, key=lambda span: span.output_start)
        if at and offset < (span := spans[at - 1]).output_end:
            offset = span.end - 1 if is_last else span.start
        elif at:
            offset += span.end - span.output_end
        return bisect_right(starts, offset) - 1

    # A space inside a span parts no words, so `May 5th` has one time.
    joined = list(written)
    for span in spans:
        joined[span.output_start : span.output_end] = "x" * len(span.written)
    for word in re.finditer(r"\S+", "".join(joined)):
        first = spoken_word(word.start(), is_last=False)
        last = spoken_word(word.end() - 1, is_last=True)
        yield written[word.start() : word.end()], heard[first][1], heard[last][2]


if __name__ == "__main__":
    for word, start, end in merge(HEARD, saywhat.Denormalizer()):
        print(f"{start:.2f} {end:.2f} {word}")
