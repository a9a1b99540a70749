"""How the gate and the scanner do on corpus sentences joined back into text, and stream delay.

python benchmarks/segmentation.py kaggle_test.csv
"""

import statistics
import sys
from bisect import bisect_right
from collections import Counter
from itertools import accumulate

from saywhat import Normalizer
from saywhat.normalization.classifier import folder
from saywhat.normalization.corpus import styles, typed
from saywhat.normalization.corpus.files import Corpus
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.kinds import Kind


def gate(sentences, style):
    """All that the gate can cost is the tokens that it keeps from the model and reads wrongly."""
    model = folder.shipped()
    rows = [row for sentence in sentences for row in sentence]
    gated = [(row, kind) for row in rows if (kind := model.gate(row.written))]
    taught = styles.taught(style, model)
    wrong = [row for row, kind in gated if taught.read(Token(row.written), kind) != row.spoken]
    misclassed = sum(row.label is not Kind.PLAIN for row in wrong)
    print(
        f"gate: passes {len(gated) / len(rows):.1%} of {len(rows):,} tokens; "
        f"{misclassed} of those needed another class"
    )


def boundaries(sentences):
    """A token is found if a span has its two ends, a last period or a first `the` aside."""
    normalizer, counts = Normalizer(style="kaggle"), Counter()

    def trimmed(text, start, end):
        written = text[start:end]
        return start + 4 * written.startswith("the "), start + len(written.rstrip(".,- "))

    for sentence in sentences:
        text, places = typed.join(sentence)
        rewritten = zip(sentence, places, strict=True)
        meant = {trimmed(text, *place) for row, place in rewritten if row.spoken != row.written}
        found = {trimmed(text, span.start, span.end) for span in normalizer.analyze(text)}
        is_same = normalizer(text).split() == " ".join(row.spoken for row in sentence).split()
        counts.update(meant=len(meant), found=len(found), both=len(meant & found), same=is_same)
    print(
        f"scanner: precision {counts['both'] / counts['found']:.1%} and recall "
        f"{counts['both'] / counts['meant']:.1%} of {counts['meant']:,} rewritten tokens; "
        f"{counts['same'] / len(sentences):.1%} of sentences come out as the corpus has them"
    )


def delay(sentences):
    """Words arrive one by one, each after its space, as a language model writes them."""
    normalizer, delays = Normalizer(), []
    for first in range(0, len(sentences), 10):
        text = " ".join(typed.join(one)[0] for one in sentences[first : first + 10])
        chunks = [f" {word}" for word in text.split()]
        spans, streamer = normalizer.analyze("".join(chunks)), normalizer.streamer()
        heard = list(accumulate(len(streamer.feed(chunk)) for chunk in chunks))
        for place, start in enumerate(accumulate(map(len, chunks[:-12]), initial=1)):
            inside = [span.start for span in spans if span.start <= start < span.end]
            start = inside[0] if inside else start
            grown = sum(len(one.spoken) - len(one.written) for one in spans if one.end <= start)
            delays.append(bisect_right(heard, start + grown) - place)
    late = sum(one > 4 for one in delays)
    print(
        f"stream delay in words: mean {statistics.mean(delays):.2f}, longest {max(delays)}; "
        f"{late} of {len(delays):,} over four"
    )


if __name__ == "__main__":
    corpus = Corpus(sys.argv[1])
    sentences = list(corpus)
    gate(sentences, corpus.style)
    boundaries(sentences)
    delay(sentences)
