"""The denormalizer beside damga, wetext and NeMo: accuracy, harm to prose, and speed.

    pip install damga==1.0.5 wetext==0.1.8 nemo-text-processing==1.2.0
    python benchmarks/inverse.py DATA [--only saywhat damga] [--study]

DATA holds `normalization/` and `real_text/`. With `--study` it uses the training files and lists
the prose that saywhat changes. Speed is processor time over the sentences of the earnings calls.
"""

import argparse
import random
import re
import tempfile
import time
from itertools import islice
from pathlib import Path

import peers
import real_text

from saywhat.normalization.corpus import inverse_evaluation, inverse_pairs

NAMES = ("saywhat", "damga", "wetext", "nemo")
IDIOMS = "one|ones|first|second|third|half|quarter|dozen|dozens|hundreds|thousands|millions"
COUNTS = (
    r"\d|\b(?:zero|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|hundred"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)t\w+|thousand|\w+illion"
    r"|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|\w+teen)ths?)\b"
    r"|\bhalf.past\b|\bone.(?:o.clock|inch|foot|yard|mile|pound|ounce|degree|dollar|cent|\w+spoon)"
)
"""What makes a sentence hold a real number."""
WARM_UP = 200
"""Sentences of other calls, for whatever loads at first use."""
TURN = 40
SCALES = (25_000, 100_000)


def load(name):
    if name == "saywhat":
        from saywhat import Denormalizer

        return Denormalizer()
    if name == "damga":
        from damga import InverseNormalizer

        return InverseNormalizer(lang="en").normalize
    if name == "wetext":
        from wetext import Normalizer

        return peers.forgiving(Normalizer(lang="en", operator="itn").normalize)
    from nemo_text_processing.inverse_text_normalization import InverseNormalizer

    nemo = InverseNormalizer(lang="en", cache_dir=str(Path(tempfile.gettempdir(), "nemo-grammars")))
    return lambda text: nemo.inverse_normalize(text, verbose=False)


def prose(folder, *, set_aside):
    """Sentences whose only number words are the likes of `one` and `second`, as a recognizer's."""
    found = [
        " ".join(re.findall(r"[^\W_]+(?:['’][^\W_]+)*", one.lower()))
        for genre in ("books", "chat", "news", "support", "web")
        for one in real_text.sentences(folder, genre, set_aside=set_aside)
        if re.search(rf"\b(?:{IDIOMS})\b", one, re.I) and not re.search(COUNTS, one, re.I)
        # An initialism or an address would be rightly rewritten.
        if len(one) < 300 and not re.search(r"\w[./&@]\w|\b[A-Z]\. ", one)
    ]
    random.Random(0).shuffle(found)
    return found


def rate(write, texts):
    started = time.process_time()
    for text in texts:
        write(text)
    return len(texts) / (time.process_time() - started)


def rates(writers, texts):
    """They take turns, so that a busy machine slows each alike."""
    spent = dict.fromkeys(writers, 0.0)
    for start in range(0, len(texts), TURN):
        some = texts[start : start + TURN]
        for name, write in writers.items():
            spent[name] += len(some) / rate(write, some)
    return {name: len(texts) / seconds for name, seconds in spent.items()}


def growth(write):
    write("at two thirty in twenty twenty")
    for words in ("one", "twenty", "nine hundred ninety", "two point"):
        times = [1 / rate(write, [f"{words} " * (size // len(words.split()))]) for size in SCALES]
        ratio = times[1] / times[0]
        print(f"{words!r}: {SCALES[1]:,} words take {ratio:.1f}x the time of {SCALES[0]:,}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", nargs="+", choices=NAMES, default=NAMES)
    parser.add_argument("--study", action="store_true")
    parser.add_argument("--most", type=int, default=4000, help="Sentences of each set.")
    parser.add_argument("--growth", action="store_true", help="Time long runs of number words.")
    arguments = parser.parse_args()
    if arguments.growth:
        growth(load("saywhat"))
        return
    part, folder = "train" if arguments.study else "test", arguments.data / "normalization"
    calls = list(inverse_pairs.read(folder / f"earnings_{part}.tsv"))
    corpus = list(islice(inverse_pairs.read(folder / f"kaggle_{part}.csv"), arguments.most))
    idioms = prose(arguments.data / "real_text", set_aside=not arguments.study)[: arguments.most]
    others = folder / f"earnings_{'test' if arguments.study else 'train'}.tsv"
    warm_up = [spoken for spoken, _ in inverse_pairs.read(others)][:WARM_UP]
    writers = {name: load(name) for name in arguments.only}
    rates(writers, warm_up)
    speeds = rates(writers, [spoken for spoken, _ in calls])
    for name, write in writers.items():
        scores = [inverse_evaluation.score(pairs, write).accuracy for pairs in (calls, corpus)]
        changed = [one for one in idioms if write(one).split() != one.split()]
        print(
            f"{name:8} calls {scores[0]:.1%} of {len(calls)}, corpus {scores[1]:.1%} of "
            f"{len(corpus):,}, prose left alone {1 - len(changed) / len(idioms):.2%} of "
            f"{len(idioms):,}, {speeds[name]:,.0f} sentences a second",
            flush=True,
        )
        for one in changed if arguments.study and name == "saywhat" else ():
            print("   ", write(one))


if __name__ == "__main__":
    main()
