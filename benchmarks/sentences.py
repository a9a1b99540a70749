"""Scores normalizers on sentences with model-labelled readings.

    python benchmarks/sentences.py benchmarks/sentences/fresh-1.tsv [--peers] [--errors]

A row is a field, a sentence and its reading, in which `{a|b}` accepts either. An output passes when
it equals a reading, ignoring case, hyphens, quotes and sentence punctuation.
"""

import argparse
import re
from pathlib import Path

import peers


def words(text):
    return re.sub(
        r"""[-–—.,;:!?"“”()\[\]…]|(?<!\w)'|'(?!\w)""", " ", text.lower().replace("’", "'")
    ).split()


def passes(spoken, reading):
    """Follows every branch of the reading at once, as a set of places in the output."""
    said = " ".join(words(spoken)) + " "
    places, open_groups = {0}, []
    for piece in re.findall(r"[{|}]|[^{|}\s]+|\s", " ".join(words(reading)) + " "):
        if piece == "{":
            open_groups.append((places, set()))
        elif piece in "|}":
            starts, ends = open_groups[-1]
            ends |= places
            places = starts if piece == "|" else open_groups.pop()[1]
        elif piece == " ":
            places = {
                at + (said[at:][:1] == " ")
                for at in places
                if not at or " " in said[at - 1 : at + 1]
            }
        else:
            places = {at + len(piece) for at in places if said.startswith(piece, at)}
    return len(said) in places


def load(path):
    lines = Path(path).read_text(encoding="utf-8").splitlines()
    return [line.split("\t")[1:] for line in lines if not line.startswith("# ")]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+")
    parser.add_argument("--peers", action="store_true", help="also score wetext and NeMo")
    parser.add_argument("--errors", action="store_true", help="print saywhat's errors")
    arguments = parser.parse_args()
    for name in peers.NAMES if arguments.peers else peers.NAMES[:1]:
        normalize = peers.load(name)
        for path in arguments.files:
            results = [(text, reading, normalize(text)) for text, reading in load(path)]
            errors = [one for one in results if not passes(one[2], one[1])]
            right = len(results) - len(errors)
            print(f"{name:8} {path}: {right} of {len(results)}, {right / len(results):.1%}")
            if arguments.errors and name == "saywhat":
                print(*("  {}\n    {}\n    {}".format(*error) for error in errors), sep="\n")


if __name__ == "__main__":
    main()
