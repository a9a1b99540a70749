"""For how many of the CommonMark spec's examples saywhat says the words that a browser shows.

    npm pack commonmark-spec && tar xzf commonmark-spec-*.tgz
    python benchmarks/commonmark.py package/spec.txt [--failures]

What is shown is the text of the example's HTML, with alt text and list numbers, and without code
blocks, scripts, styles and comments. That text is normalized with `markdown` off, so that numbers
are read alike on both sides. Words are runs of letters and digits, in any case, and must be the
same and in the same order. The second figure also accepts indented code that was said.
"""

import re
import sys
from html.parser import HTMLParser
from pathlib import Path

from markdown_it import MarkdownIt

from saywhat import Normalizer

EXAMPLE = re.compile(r"^`{32} example\n(.*?)^\.\n(.*?)^`{32}$", re.MULTILINE | re.DOTALL)
INLINE = {"a", "b", "code", "del", "em", "i", "img", "span", "strong"}


class Browser(HTMLParser):
    """`said_blocks` tells of each code block, in order, whether it counts as shown."""

    def __init__(self, said_blocks):
        super().__init__()
        self.said_blocks = iter(said_blocks)
        self.text = ""
        self.hidden_by = self.last_tag = None
        self.numbers = []

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        is_code_block = (self.last_tag, tag) == ("pre", "code")
        if tag in ("script", "style") or (is_code_block and not next(self.said_blocks, False)):
            self.hidden_by = tag
        self.last_tag = tag
        self.text += given.get("alt") or "" if tag in INLINE else "\n"
        if tag in ("ol", "ul"):
            self.numbers.append(int(given.get("start", 1)) if tag == "ol" else None)
        elif tag == "li" and self.numbers and self.numbers[-1] is not None:
            self.text += f"{self.numbers[-1]}. "
            self.numbers[-1] += 1

    def handle_endtag(self, tag):
        self.text += "" if tag in INLINE else "\n"
        self.last_tag = None
        if tag == self.hidden_by:
            self.hidden_by = None
        if tag in ("ol", "ul") and self.numbers:
            self.numbers.pop()

    def handle_data(self, data):
        self.text += "" if self.hidden_by else data


def shown(html, said_blocks=()):
    browser = Browser(said_blocks)
    browser.feed(html)
    browser.close()
    return browser.text


def indented(markdown):
    blocks = (token.type for token in MarkdownIt().parse(markdown))
    return [block == "code_block" for block in blocks if block in ("code_block", "fence")]


def words(text):
    return re.findall(r"[^\W_]+", text.lower())


def main(spec, *flags):
    normalize, read_plain = Normalizer(), Normalizer(markdown=False)
    examples = EXAMPLE.findall(Path(spec).read_text(encoding="utf-8").replace("→", "\t"))
    exact = accepted = 0
    for number, (markdown, html) in enumerate(examples, 1):
        spoken = normalize(markdown)
        wanted = [read_plain(shown(html)), read_plain(shown(html, indented(markdown)))]
        passes = [words(spoken) == words(one) for one in wanted]
        exact += passes[0]
        accepted += any(passes)
        if not any(passes) and "--failures" in flags:
            print(f"{number}: {markdown!r}\n  said  {spoken!r}\n  shown {wanted[0].strip()!r}")
    for label, count in ("without any code block", exact), ("indented code may stay", accepted):
        print(f"{label}: {count}/{len(examples)} = {count / len(examples):.1%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
