"""Draws sentences from the text that is set aside, keeps their labels, and scores on them.

    python benchmarks/draws.py draw REAL_TEXT 5 real_sentences.jsonl > to-mark.jsonl
    python benchmarks/draws.py keep marked.jsonl > benchmarks/draws/5.jsonl
    python benchmarks/draws.py score REAL_TEXT benchmarks/draws/5.jsonl [--peers] [--errors]
    python benchmarks/draws.py doubt REAL_TEXT benchmarks/draws/5.jsonl

A kept label is a checksum, offsets and the accepted readings. The labels are model-labelled.
"""

import argparse
import json
import random
import re
from collections import Counter
from pathlib import Path

import marked
import peers
import real_text

SIZES = {"web": 12, "chat": 115, "books": 98, "maths": 41, "news": 39, "science": 40, "support": 55}
LONGEST = 400
# A digit, a symbol, capitals or an abbreviation.
SOMETHING_TO_READ = re.compile(
    r"""[^A-Za-zÀ-ÿ\s.,;:!?'"‘’“”()*_#`—–-]|[A-Z]{2}|\b(?:[A-Z][a-z]{1,3}|[a-z]{1,3})\. \w"""
)


def draw(arguments):
    """Each number starts further into one shuffle."""
    studied = {marked.parse(row["marked"])[0] for row in rows_of(arguments.studied)}
    short = 0
    for genre, size in SIZES.items():
        seen = set(real_text.sentences(arguments.real_text, genre))
        pool = [
            sentence
            for sentence in real_text.sentences(arguments.real_text, genre, set_aside=True)
            if sentence not in seen
            and len(sentence.split()) > 2
            and len(sentence) <= LONGEST
            and SOMETHING_TO_READ.search(sentence)
        ]
        random.Random(0).shuffle(pool)
        pool = [one for one in pool[size * (arguments.number - 1) :] if one not in studied]
        drawn = pool[: size + short]  # A genre that runs out is made up by the next.
        short += size - len(drawn)
        for sentence in drawn:
            print(json.dumps({"genre": genre, "marked": sentence}, ensure_ascii=False))


def keep(arguments):
    for row in rows_of(arguments.file):
        text, marks = marked.parse(row["marked"])
        kept = {"genre": row["genre"], "sentence": real_text.checksum(text), "marks": marks}
        print(json.dumps(kept, ensure_ascii=False))


def rows_of(path):
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]


def cases_of(folder, path):
    """The genre, text and marks of each row, of kept labels or of marked sentences."""
    texts = {
        real_text.checksum(sentence): sentence
        for genre in real_text.GENRES
        for sentence in real_text.sentences(folder, genre, set_aside=True)
    }
    return [
        (row["genre"], *marked.parse(row["marked"]))
        if "marked" in row
        else (row["genre"], texts[row["sentence"]], row["marks"])
        for row in rows_of(path)
    ]


def score(arguments):
    cases = cases_of(arguments.real_text, arguments.file)
    totals = Counter(genre for genre, _, _ in cases)
    for name in peers.NAMES if arguments.peers else peers.NAMES[:1]:
        normalize, right = peers.load(name), Counter()
        for genre, text, marks in cases:
            passes = marked.accepts(text, marks, spoken := normalize(text))
            right[genre] += passes
            if arguments.errors and not passes and name == "saywhat":
                print(f"want  {marked.show(text, marks)}\ngot   {spoken}\n")
        genres = ", ".join(f"{genre} {right[genre]}/{total}" for genre, total in totals.items())
        print(f"{name:8} {right.total() / len(cases):.1%} of {len(cases)}: {genres}")


def wrong_stretches(text, marks, reading):
    """Of the input. A span that crosses the edge of a mark joins the stretches on both sides."""

    def in_output(position):
        earlier = [span for span in reading.spans if span.end <= position]
        return position + (earlier[-1].output_end - earlier[-1].end if earlier else 0)

    first, pattern = 0, ""
    for _, end, piece in marked.pieces(text, marks):
        pattern += piece
        if not any(span.start < end < span.end for span in reading.spans):
            said = marked.heard(reading.spoken[in_output(first) : in_output(end)])
            if not re.fullmatch(pattern, said):
                yield first, end
            first, pattern = end, ""


def doubt(arguments):
    """How many of the wrong spans a person finds by checking the least confident 5% of all."""
    normalizer, spans, unspanned = peers.load("saywhat"), [], 0
    for path in arguments.files:
        for _, text, marks in cases_of(arguments.real_text, path):
            reading, wrong = normalizer.read(text), set()
            if not marked.accepts(text, marks, reading.spoken):
                for start, end in wrong_stretches(text, marks, reading):
                    inside = [one for one in reading.spans if one.start < end and start < one.end]
                    inside = [one for one in inside if one.kind != "MARKDOWN"]
                    unspanned += not inside
                    wrong |= {min(inside, key=lambda one: one.confidence)} if inside else set()
            spans += [
                (one.confidence, one in wrong) for one in reading.spans if one.kind != "MARKDOWN"
            ]
    spans.sort(key=lambda one: one[0])
    found, total = (sum(wrong for _, wrong in some) for some in (spans[: len(spans) // 20], spans))
    print(f"{found} of {total} wrong spans are in the least confident 5% of {len(spans):,}")
    print(f"{unspanned} more errors have no span")
    for low, high in ((0, 0.7), (0.7, 0.9), (0.9, 0.99), (0.99, 1), (1, 2)):
        shares, wrong = zip(*(one for one in spans if low <= one[0] < high), strict=True)
        mean, right = sum(shares) / len(shares), 1 - sum(wrong) / len(wrong)
        print(
            f"confidence from {low}: {len(shares):5} spans, {mean:.1%} claimed, {right:.1%} right"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    runs = (draw, keep, score, doubt)
    drawing, keeping, scoring, doubting = parsers = [commands.add_parser(r.__name__) for r in runs]
    for command, run in zip(parsers, runs, strict=True):
        command.set_defaults(run=run)
    doubting.add_argument("real_text")
    doubting.add_argument("files", nargs="+")
    drawing.add_argument("real_text")
    drawing.add_argument("number", type=int)
    drawing.add_argument("studied", help="marked sentences that are not to be drawn")
    keeping.add_argument("file")
    scoring.add_argument("real_text")
    scoring.add_argument("file")
    scoring.add_argument("--peers", action="store_true", help="also score the peers")
    scoring.add_argument("--errors", action="store_true", help="print saywhat's errors")
    arguments = parser.parse_args()
    arguments.run(arguments)


if __name__ == "__main__":
    main()
