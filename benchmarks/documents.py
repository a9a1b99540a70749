"""How well `--unwrap` restores paragraphs, and what a novel costs in each format.

    python benchmarks/documents.py unwrap real_text [--set-aside]
    python benchmarks/documents.py cost real_text

`unwrap` compares each paragraph's reading with that of the same paragraph on one line. It then
breaks words at a line's end: compounds at their hyphen, and other words between two syllables.
`cost` runs the command on Pride and Prejudice, and on five copies of it in one file.
"""

import argparse
import html
import os
import random
import re
import subprocess
import sys
import tempfile
import zipfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import real_text

SYLLABLE_END = re.compile(
    r"(?<=[a-z][aeiou])(?=[^aeiouy][aeiou][a-z])|(?<=[aeiou][^aeiouy])(?=[^aeiouyh][aeiou][a-z])"
)
CONTAINER = '<container><rootfile full-path="book.opf"/></container>'


def score_unwrapping(books):
    from saywhat import Normalizer
    from saywhat.normalization.documents.unwrapping import paragraphs
    from saywhat.normalization.languages.en.speech import LANGUAGE

    normalizer = Normalizer()
    blocks = [one for book in books for one in re.split(r"\n\s*\n", book) if one.strip()]
    wanted = list(normalizer.pipe(" ".join(block.split()) for block in blocks))
    for name, cut in (
        ("line by line", list),
        ("--unwrap", lambda lines: paragraphs(lines, LANGUAGE)),
    ):
        read = (" ".join(normalizer.pipe(cut(block.split("\n")))) for block in blocks)
        right = sum(one.split() == other.split() for one, other in zip(read, wanted, strict=True))
        print(f"{name:14}{right / len(blocks):.2%} of {len(blocks):,} paragraphs")


def score_hyphens(books):
    from saywhat.normalization.documents.hyphens import Joiner
    from saywhat.normalization.languages.en.speech import LANGUAGE

    chance, results = random.Random(0), {"compounds": [], "other words": []}
    for book in books:
        joiner = Joiner(LANGUAGE)
        for word in re.findall(r"[A-Za-z]+(?:-[A-Za-z]+)*", book):
            ends = re.finditer("(?<=-)", word) if "-" in word else SYLLABLE_END.finditer(word)
            if places := [end.start() for end in ends]:
                place = chance.choice(places)
                head, tail = word[:place].removesuffix("-") + "-", word[place:]
                is_right = joiner.lead_into(head, tail) + tail == word
                results["compounds" if "-" in word else "other words"].append(is_right)
            joiner.notice(f"the {word}")
    for name, found in results.items():
        print(f"{name:14}{sum(found) / len(found):.2%} of {len(found):,} restored")


def write_formats(novel, folder):
    paragraphs = [" ".join(block.split()) for block in re.split(r"\n\s*\n", novel)]
    marked = [f"<p>{html.escape(one)}</p>\n" for one in paragraphs]
    pages = ["".join(marked[start : start + 40]) for start in range(0, len(marked), 40)]
    cues = re.findall(r"\S.*(?:\n\S.*)?", novel)
    (folder / "lines.txt").write_text("\n".join(paragraphs), "utf-8")
    (folder / "wrapped.txt").write_text(novel, "utf-8")
    (folder / "book.html").write_text("".join(marked), "utf-8")
    (folder / "book.srt").write_text(
        "".join(f"{n}\n00:00:01,000 --> 00:00:02,000\n{cue}\n\n" for n, cue in enumerate(cues, 1)),
        "utf-8",
    )
    with zipfile.ZipFile(folder / "book.epub", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("META-INF/container.xml", CONTAINER)
        items = (f'<item id="{n}" href="{n}"/><itemref idref="{n}"/>' for n in range(len(pages)))
        archive.writestr("book.opf", f"<package>{''.join(items)}</package>")
        for number, page in enumerate(pages):
            archive.writestr(str(number), page)


def run(command, folder):
    """Seconds of processor time, and the most megabytes held."""
    arguments = [sys.executable, "-m", "saywhat", *command.split(), "-o", "out.txt"]
    child = subprocess.Popen(arguments, cwd=folder, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"{command} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def measure_cost(novel):
    commands = [
        "normalize -i lines.txt",
        "normalize -i wrapped.txt --unwrap",
        "normalize -i book.epub",
        "normalize -i book.html --format html",
        "normalize -i book.srt",
        "review -i book.epub",
    ]
    with tempfile.TemporaryDirectory() as once, tempfile.TemporaryDirectory() as five_times:
        # In another process, since a child's peak of memory starts from its parent's.
        with ProcessPoolExecutor(1) as pool:
            pool.submit(write_formats, novel, Path(once)).result()
            pool.submit(write_formats, novel * 5, Path(five_times)).result()
        plain = None
        for command in commands:
            (seconds, memory), (longer, more) = run(command, once), run(command, five_times)
            plain = plain or seconds
            print(
                f"{command:38}{seconds:5.1f} s ({seconds / plain:.1f}x), {memory:3.0f} MB; "
                f"five copies: {longer / seconds:.1f}x the time, {more / memory:.2f}x the memory",
                flush=True,
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["unwrap", "cost"])
    parser.add_argument("folder")
    parser.add_argument("--set-aside", action="store_true")
    arguments = parser.parse_args()
    books = real_text.documents(arguments.folder, "books", set_aside=arguments.set_aside)
    if arguments.what == "unwrap":
        score_unwrapping(books)
        score_hyphens(books)
    else:
        measure_cost(next(book for book in books if "PRIDE AND PREJUDICE" in book[:100]))


if __name__ == "__main__":
    main()
