"""How soon a stream gives out each sentence of a chat answer that arrives a character at a time.

    python benchmarks/latency.py REAL_TEXT [--answers 300] [--show]

A sentence is in time if it is out once two words of the next have arrived, with the space after.
"""

import argparse
import re
from collections import Counter
from itertools import accumulate

import real_text

from saywhat import Normalizer

SENTENCE_END = re.compile(r"""(?<=[\w)%*]{2})[.!?]["”)*]*(?=(\s+)\W{0,3}[A-Z\d])""")
TWO_WORDS = re.compile(r"(?:\s+(?:[^\w\s]+\s+)*\S+){2}\s")


def sentences_of(text, normalizer):
    """Where each sentence's end is in the input and in the output, and if a line ends there."""
    spans = normalizer.analyze(text)
    for end in SENTENCE_END.finditer(text):
        stop = end.start() + 1
        is_hidden = any(span.start < stop <= span.end for span in spans)
        is_number = re.search(r"(?:^|\n)\W*\d+\.\Z", text[max(0, stop - 12) : stop])
        if not is_hidden and not is_number and (two := TWO_WORDS.match(text, end.end())):
            earlier = [span for span in spans if span.end <= stop]
            shift = earlier[-1].output_end - earlier[-1].end if earlier else 0
            yield two.end(), stop + shift, "line's end" if "\n" in end[1] else "mid-line"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("real_text")
    parser.add_argument("--answers", type=int, default=300)
    parser.add_argument("--show", action="store_true", help="print the late ones")
    arguments = parser.parse_args()
    normalizer, total, late = Normalizer(), Counter(), Counter()
    answers = real_text.documents(arguments.real_text, "chat")
    for text in answers[:: max(1, len(answers) // arguments.answers)]:
        streamer = normalizer.streamer(by="sentence")
        given = list(accumulate(len(streamer.feed(character)) for character in text))
        for due, output_end, place in sentences_of(text, normalizer):
            total[place] += 1
            late[place] += (is_late := given[due - 1] < output_end)
            if is_late and arguments.show:
                print(repr(text[max(0, due - 70) : due]))
    total["all"], late["all"] = total.total(), late.total()
    for place, count in total.items():
        print(f"{place:10} {1 - late[place] / count:.2%} of {count:,} sentences in time")


if __name__ == "__main__":
    main()
