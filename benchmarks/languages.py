"""Russian, Spanish and German beside damga: readings, harm to plain prose, and speed.

    pip install damga==1.0.5
    python -m benchmarks.languages ../shared/data [MARKED.jsonl ...] [--only es] [--show]

A marked file's name starts with its language, as in `es_test.jsonl`. Of a corpus, only the fifth
that training leaves out is scored. Each normalizer runs in a process of its own, and is timed by
the processor time that it takes over the sentences with a digit of the treebank and the corpus,
each seen once, after a quarter of them as a warm-up. The fastest of a few such processes counts.
"""

import argparse
import gzip
import json
import re
import subprocess
import sys
import time
import zlib
from pathlib import Path

from benchmarks import marked

LANGUAGES = ("ru", "es", "de")
CORPORA = {"ru": "ru_kaggle_train.tsv", "es": "es_proteno_train.tsv"}
NAMES = ("saywhat", "damga")
# No digit, no symbol, no run of capitals, and no period but the last.
PLAIN = re.compile(r"""(?:[^\W\d_]|[ ,;:¿¡?!"'«»„“”()—–-])+[.!?]?""")


def is_set_aside(written):
    return zlib.crc32(written.encode()) % 5 == 0


def corpus(data, language):
    """Pairs of written and spoken text."""
    if language not in CORPORA:
        return []
    lines = (data / "languages" / CORPORA[language]).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines]


def set_aside(data, language):
    return [pair for pair in corpus(data, language) if is_set_aside(pair[0])]


def treebank(data, language):
    with gzip.open(
        data / "languages" / f"{language}_gsd.conllu.gz", "rt", encoding="utf-8"
    ) as file:
        return re.findall(r"^# text = (.*)", file.read(), re.MULTILINE)


def is_plain(text):
    return bool(PLAIN.fullmatch(text)) and not any(map(str.isupper, re.findall(r"\w{2,}", text)))


def has_digit(text):
    return any(map(str.isdecimal, text))


def letters_of(text):
    return "".join(filter(str.isalnum, text.lower().replace("ё", "е")))


def load(name, language):
    if name == "damga":
        import damga

        return damga.Normalizer(mode="tn", lang=language).normalize
    from saywhat.normalization.normalizer import Normalizer, warmed

    return warmed(Normalizer(locale=language))  # As the service is. Neither's loading is timed.


def measure(name, language, untimed, timed):
    """Runs in the child. The untimed texts come first, and so load and compile what is needed."""
    normalize = load(name, language)
    spoken = {text: normalize(text) for text in untimed}
    started = time.process_time()
    spoken |= {text: normalize(text) for text in timed}
    return spoken, len(timed) / (time.process_time() - started)


def in_child(python, *arguments):
    command = [python, "-m", "benchmarks.languages", "--child"]
    typed, root = json.dumps(arguments), Path(__file__).parents[1]
    return json.loads(subprocess.check_output(command, input=typed, text=True, cwd=root))


def checks_of(data, language, paths):
    """By title, pairs of a text and a test of its spoken form."""
    checks = {}
    for path in paths:
        rows = map(json.loads, path.read_text("utf-8").splitlines())
        checks[f"{path}, wholly right"] = [
            (text, lambda spoken, text=text, marks=marks: marked.accepts(text, marks, spoken))
            for text, marks in (marked.parse(row["marked"]) for row in rows)
        ]
    if pairs := set_aside(data, language):
        checks[f"{CORPORA[language]}, the same letters"] = [
            (text, lambda spoken, label=label: letters_of(spoken) == letters_of(label))
            for text, label in pairs
        ]
    plain = filter(is_plain, treebank(data, language))
    checks["plain prose, unchanged"] = [(text, text.__eq__) for text in plain]
    return checks


def report(language, arguments):
    paths = [path for path in arguments.marked if path.name.startswith(language)]
    checks = checks_of(arguments.data, language, paths)
    real = treebank(arguments.data, language)
    real += [written for written, _ in corpus(arguments.data, language)]
    numbered = list(dict.fromkeys(filter(has_digit, real)))
    warm_up, timed = numbered[::4], [one for place, one in enumerate(numbered) if place % 4]
    untimed = [*warm_up, *(text for cases in checks.values() for text, _ in cases)]
    timed = [text for text in timed if text not in untimed]
    spoken, rates = {}, {}
    pythons = {"saywhat": sys.executable, "damga": arguments.damga_python}
    for name, python in pythons.items():
        spoken[name], rates[name] = in_child(python, name, language, untimed, timed)
    for name, python in [*pythons.items()] * (arguments.runs - 1):
        _, rate = in_child(python, name, language, list(filter(has_digit, untimed)), timed)
        rates[name] = max(rates[name], rate)
    for title, cases in checks.items():
        failed = {
            name: [text for text, passes in cases if not passes(spoken[name][text])]
            for name in NAMES
        }
        scores = ", ".join(f"{name} {len(cases) - len(failed[name])}" for name in NAMES)
        print(f"{language}  {title}, of {len(cases)}: {scores}")
        for text in failed["saywhat"] if arguments.show and ".tsv" not in title else ():
            print(f"    {text}\n    {spoken['saywhat'][text]}\n")
    each = ", ".join(f"{name} {rate:,.0f}" for name, rate in rates.items())
    ratio = rates["saywhat"] / rates["damga"]
    print(f"{language}  sentences a second, over {len(timed)}: {each} ({ratio:.1f}x)", flush=True)


def main():
    if sys.argv[1:] == ["--child"]:
        print(json.dumps(measure(*json.load(sys.stdin))))
        return
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("marked", type=Path, nargs="*")
    parser.add_argument("--only", nargs="+", choices=LANGUAGES, default=LANGUAGES)
    parser.add_argument("--damga-python", default=sys.executable, help="if it is installed apart")
    parser.add_argument("--runs", type=int, default=3, help="of each normalizer, for its speed")
    parser.add_argument("--show", action="store_true", help="print misses, but not a corpus's")
    arguments = parser.parse_args()
    for path in arguments.marked:
        if not path.name.startswith(LANGUAGES):
            parser.error(f"{path.name}: start its name with one of {', '.join(LANGUAGES)}")
    for language in arguments.only:
        report(language, arguments)


if __name__ == "__main__":
    main()
