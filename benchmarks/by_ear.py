"""What espeak-ng makes of real sentences, before and after they are normalized.

    python benchmarks/by_ear.py REAL_TEXT [--sentences 3000] [--show]

A letter A is lost where putting B in its place takes no "ay" out of the phonemes.
"""

import argparse
import random
import re
import subprocess

from saywhat import Normalizer

NAME_OF_A = "eɪ"
LETTER_A = re.compile(r"(?<![A-Za-z])(?:A|eigh)(?![A-Za-z])")
_DIVIDER, _DIVIDER_HEARD = "\nZugzwang.\n", re.compile(r"^\S*zˈ?ʌɡz\S*\n", re.MULTILINE)


def phonemes(texts):
    """A line for each clause."""
    command = ["espeak-ng", "-q", "--ipa", "-v", "en-us"]
    typed = "".join(text + _DIVIDER for text in texts)
    heard = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", check=True)
    found = [one.strip() for one in _DIVIDER_HEARD.split(heard.stdout)][:-1]
    if len(found) != len(texts):
        raise RuntimeError("espeak-ng ran two texts together")
    return found


def lost_letters(readings):
    """Of the letters A in the spans: those that are not heard by name, and how many there are."""
    trials = [
        (one.spoken, f"{one.spoken[: letter.start()]}B{one.spoken[letter.end() :]}")
        for one in readings
        for span in one.spans
        for letter in LETTER_A.finditer(one.spoken, span.output_start, span.output_end)
    ]
    own, with_b = (phonemes(texts) for texts in zip(*trials, strict=True))
    heard = zip(trials, own, with_b, strict=True)
    lost = [trial[0] for trial, a, b in heard if a.count(NAME_OF_A) <= b.count(NAME_OF_A)]
    return lost, len(trials)


def main():
    import real_text

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("real_text")
    parser.add_argument("--sentences", type=int, default=3000)
    parser.add_argument("--show", action="store_true", help="print the faults")
    arguments = parser.parse_args()
    texts = [
        one for genre in real_text.GENRES for one in real_text.sentences(arguments.real_text, genre)
    ]
    texts = [one for one in texts if len(one) < 300 and re.search(r"\d|[A-Z]{2}|\w A\b", one)]
    texts = random.Random(0).sample(texts, arguments.sentences)
    clauses = {}
    for letters in ("spaced", "voice"):
        readings = list(map(Normalizer(letters=letters).read, texts))
        lost, count = lost_letters(readings)
        print(f"letters={letters}: {len(lost)} of {count} spelled letters A are not said by name")
        clauses[letters] = [one.count("\n") for one in phonemes([one.spoken for one in readings])]
    written = [one.count("\n") for one in phonemes(texts)]
    for name, before in (("spaced letters", clauses["spaced"]), ("the written text", written)):
        counts = zip(readings, before, clauses["voice"], strict=True)
        gained = [one.spoken for one, earlier, later in counts if later > earlier]
        print(f"{len(gained)} of {len(texts):,} sentences have more pauses than with {name}")
        lost += gained
    if arguments.show:
        print(*lost, sep="\n")


if __name__ == "__main__":
    main()
