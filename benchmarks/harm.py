"""Counts the harm that is done to real text, without labels, and beside each harm its opposite.

    python benchmarks/harm.py REAL_TEXT kaggle_en_test_2.csv.gz [--show] [--studied]

The text is that which is set aside, and the genres that no model is trained on. With `--studied` it
is the rest instead, whose faults may be read and mended. Monarchs are few in either, so those of
the corpus file are added.
"""

import argparse
import csv
import gzip
import re
from itertools import groupby

import real_text

from saywhat import Normalizer

# Letters and a sentence's punctuation, with no capitals, no lone letter, no word without a vowel,
# and nothing that is plainly an abbreviation or may be one with its period.
PLAIN = re.compile(
    r"(?!.*(?:[A-Z]{2}|[a-z][A-Z]|\b(?i:[b-df-hj-np-tv-xz]{2,})\b|\b[HJ-Z]\b|. A\b|\ba\)"
    r"|\w\.\W*\w|\b[A-Z][a-z]{1,4}\.$|\b(?:etc|viz|aka|eg|ie)\b))"
    r"""["“‘]?[A-Z][A-Za-z ,;:'’"“”‘()—-]{20,}[.!?]["”’]?"""
)
MONARCH = "Henry|Charles|James|Elizabeth|George|Louis|William|Edward|Richard|Philip|Napoleon|Peter"
NUMBERED = "(?i:war|part|chapter|book|class|type|stage|phase|grade|group|level|act|volume|title)"
PRONOUN = re.compile(rf"\b(?!(?:{MONARCH}|{NUMBERED}) )[A-Z][a-z]+ (I) (?!and |of |in |to )[a-z]")
NUMERAL = re.compile(rf"\b(?:{MONARCH}|{NUMBERED}) I\b")
REGNAL = re.compile(rf"\b(?:{MONARCH}) ([IVX]{{2,}})\b")
INITIALISM = re.compile(
    r"\b(AI|API|BBC|CEO|CIA|CPU|DNA|EU|FBI|HIV|IBM|ID|MRI|UK|UN|URL|USA)\b(?!')"
)
AMOUNT = r"\$?(\d[\d,]*(?:\.\d+)?)(?: ?[a-z%]+){0,3}"
DIFFERENCE = re.compile(rf"(?<![\d.,]){AMOUNT} ?([-–]) ?{AMOUNT} ?= ?{AMOUNT}")
RANGE = re.compile(r"(?<![\w.,/-])(\d+) ?([-–]) ?(\d+) [a-z]+s\b")


def number(written):
    return float(written.replace(",", ""))


def said_for(spans, position):
    """What is said for the token at a place, or None if it is left."""
    return next((one.spoken.lower() for one in spans if one.start <= position < one.end), None)


def with_monarchs(path):
    with gzip.open(path, "rt", encoding="utf-8", newline="") as file:
        rows = groupby(csv.reader(file), key=lambda row: row[0])
        texts = (" ".join(row[2] for row in sentence) for _, sentence in rows)
        return [re.sub(r" (?=[.,;)])", "", text) for text in texts if REGNAL.search(text)]


def cases(sentences, monarchs):
    """For each count, its name and its trials: a text, a place or None, and what would count."""
    plain = [one for one in sentences if PLAIN.fullmatch(one) and not NUMERAL.search(one)]

    def at(pattern, group=1, is_fit=bool):
        found = ((one, pattern.search(one)) for one in sentences)
        return [(one, match, match.start(group)) for one, match in found if match and is_fit(match)]

    def is_true(match):
        return abs(number(match[1]) - number(match[3]) - number(match[4])) < 1e-6

    ranges = at(RANGE, 2, lambda match: int(match[1]) < int(match[3]) and "=" not in match.string)
    found = filter(None, map(REGNAL.search, sentences + monarchs))
    regnal = [
        (one.string[: one.start(1)] + "I" + one.string[one.end(1) :], one.start(1)) for one in found
    ]
    return {
        "plain prose changed": ([(one, None) for one in plain], None),
        "pronoun lost": ([(one, start) for one, _, start in at(PRONOUN)], bool),
        "  regnal I read": (regnal, lambda said: "first" in (said or "")),
        "upper-cased prose changed": ([(one.upper(), None) for one in plain], None),
        "  initialisms spelled in upper case": (
            [(one.upper(), start) for one, _, start in at(INITIALISM) if one.isascii()],
            lambda said: re.search(r"\w[ .]\w", said or "") is not None,
        ),
        "minus lost": (
            [(one, start) for one, _, start in at(DIFFERENCE, 2, is_true)],
            lambda said: "minus" not in (said or ""),
        ),
        '  ranges said with "to"': (
            [(one, start) for one, _, start in ranges],
            lambda said: "to" in (said or "").split(),
        ),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("real_text")
    parser.add_argument("corpus")
    parser.add_argument("--show", action="store_true", help="print some of the faults")
    parser.add_argument("--studied", action="store_true")
    arguments = parser.parse_args()
    sentences = [
        sentence
        for genre in real_text.GENRES
        for set_aside in (False, True)
        if (not set_aside if arguments.studied else set_aside or genre not in real_text.TRAINABLE)
        for sentence in real_text.sentences(arguments.real_text, genre, set_aside=set_aside)
    ]
    normalizer = Normalizer()
    for name, (trials, counts) in cases(sentences, with_monarchs(arguments.corpus)).items():
        faults, counted = [], 0
        for text, position in trials:
            spans = normalizer.analyze(text)
            holds = counts(said_for(spans, position)) if counts else bool(spans)
            counted += holds
            if holds != name.startswith(" "):
                faults.append(f"    {text[:110]}  {[(s.written, s.spoken) for s in spans[:3]]}")
        print(f"{name:36} {counted / len(trials):7.2%}  {counted:,} of {len(trials):,}")
        if arguments.show:
            print(*faults[:: 1 + len(faults) // 30], sep="\n")


if __name__ == "__main__":
    main()
