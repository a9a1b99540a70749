"""Markup against a real parser, and what must hold however its marks are mixed."""

import random
import subprocess
import sys

import pytest
import regex
from markdown_it import MarkdownIt

from saywhat import Normalizer

NORMALIZER = Normalizer()
PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
WORDS = "apple river stone cloud green quiet window garden little morning bright under".split()


class Author:
    """Writes Markdown of plain words, so that markup is all that there is to rewrite."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.pick = self.random.choice
        self.definitions = []

    def some(self, write, most):
        return [write() for _ in range(self.random.randint(1, most))]

    def words(self):
        return " ".join(self.some(lambda: self.pick(WORDS), 3))

    def phrase(self, depth=0, *, wraps=True, links=True):
        gap = self.pick([" ", " ", ", ", *["\n", "  \n", "\\\n"] * wraps])
        return gap.join(self.some(lambda: self.inline(depth, wraps, links), 3))

    def inline(self, depth, wraps, links):
        def inner(links=links):
            return f"{self.words()} {self.phrase(depth + 1, wraps=wraps, links=links)} under"

        def emphasis():
            mark = self.pick(["*", "**", "***", "_", "__"])
            return f"{mark}{inner()}{mark}"

        def link():
            return f"{self.pick(['', '!'])}[{inner(links=False)}]{self.target()}"

        leaves = [
            self.words,
            self.words,
            lambda: self.pick(["`{}`", "`` {} ``", "`[{}](stone)`", "`_{}_`"]).format(self.words()),
            lambda: self.pick(["\\_{}\\_", "~~{}~~", "&quot;{}&#34;"]).format(self.words()),
            lambda: self.pick(["stone <b>{}</b>", "stone <a href='/a_b_'>{}</a>"]).format("green"),
        ]
        return self.pick(leaves + [emphasis, emphasis, *[link] * links] * (depth < 2))()

    def target(self):
        address = self.pick(["/a", "https://a.com/b_(c)_d", "<a b>", "#top", "a.html?b=*c*"])
        title = self.pick(["", ' "a (b) *c*"', " 'a \"b\"'", " (a b)"])
        if self.random.random() < 0.7:
            return f"({address}{title})"
        label = f"label {len(self.definitions)}"
        self.definitions.append(f"[{label}]: {address}{title}")
        return f"[{label}]"

    def blocks(self, depth=0):
        return "\n\n".join(self.some(lambda: self.block(depth), 3))

    def block(self, depth):
        def line():
            return self.phrase(wraps=False)

        def fence():
            mark = self.pick(["```", "````", "~~~"])
            code = self.pick(["code", "code\n\n  *more*", "# code\n- code", "> code"])
            is_closed = depth == 0 or self.random.random() < 0.8
            # An unclosed block ends with its container, which here is a quote of its own.
            opened = f"{mark}{self.pick(['', 'py', ' sh x=1'])}\n{code}"
            return f"{opened}\n{mark}" if is_closed else indent(opened, "> ", "> ") + "\n\nstone"

        def item():
            marker = self.pick(["- ", "* ", "+   "])
            return indent(self.blocks(depth + 1), marker, " " * len(marker))

        leaves = [
            self.phrase,
            self.phrase,
            fence,
            lambda: f"{self.pick(['#', '###'])} {line()}{self.pick(['', ' ##'])}",
            lambda: f"{line()}\n{self.pick(['=', '===', '--', '-----'])}",
            lambda: self.pick(["***", "_ _ _", "-----"]),
            lambda: f"| {line()} | {line()} |\n|:--|--:|\n| {line()} | {line()} |",
        ]
        containers = [
            lambda: indent(self.blocks(depth + 1), "> ", "> "),
            lambda: "\n".join(self.some(item, 2)),
        ]
        return self.pick(leaves + containers * 2 * (depth < 2))()

    def document(self):
        return "\n\n".join([self.blocks(), "\n".join(self.definitions)])


def indent(text, first, rest):
    return first + text.replace("\n", f"\n{rest}")


def shown(tokens):
    is_struck = False
    for token in tokens:
        is_struck = token.type == "s_open" or (is_struck and token.type != "s_close")
        if token.children:
            yield from shown(token.children)
        elif token.type in ("text", "text_special", "code_inline") and not is_struck:
            yield token.content


def without_pauses(text):
    """Nor the brackets that a link keeps if it is too long to wait for."""
    return regex.sub(r"[\s.,\[\]]", "", text)


@pytest.mark.parametrize("seed", range(200))
def test_markdown_says_what_a_parser_shows(seed):
    document = Author(seed).document()
    expected = "".join(shown(PARSER.parse(document)))
    assert without_pauses(NORMALIZER(document)) == without_pauses(expected)


PIECES = [
    *"""* ** *** _ __ ~~ ` `` ``` ~~~ # > - + 1. | --- === [ ] ]( ) ![ [a]: /u "t" \\ < <b> </b> <p>
    </p> <br> <sup> </sup> <s> </s> <think> </think> <!-- --> <spell> </spell> << >> [4] [^1] ² †
    &amp; &#53; &shy; & ; ﬁ 𝐅 ３ ． 日 \xad \u200b \u200d \ufe0f ❤️ ✅ ❌ ⭐ ★ ☆ 🍕 👍🏽 🇺🇸 ➡️
    we a our late of is The tag init km 5 . , : ! ( <img alt="x"> stars""".split(),
    *[" "] * 25,
    *["\n"] * 8,
    *("\r\n", "\t", "  ", "* * *", "\n- ", "\n> ", "\n```\n", "\n| ", " | "),
]


def jumble(generator):
    return "".join(generator.choices(PIECES, k=generator.randint(1, 30)))


def in_chunks(text, generator):
    while text:
        size = generator.choice([1, 1, 1, 2, 3, 7])
        yield text[:size]
        text = text[size:]


def spliced(text, spans):
    pieces, position = [], 0
    for span in spans:
        assert position <= span.start
        pieces += [text[position : span.start], span.spoken]
        position = span.end
    return "".join([*pieces, text[position:]])


@pytest.mark.parametrize("seed", range(20))
def test_streams_and_spans_give_the_output_of_one_call(seed):
    generator = random.Random(seed)
    for text in [Author(seed).document(), *(jumble(generator) for _ in range(50))]:
        spoken = NORMALIZER(text)
        assert "".join(NORMALIZER.stream(in_chunks(text, generator))) == spoken, text
        assert spliced(text, NORMALIZER.analyze(text)) == spoken, text


@pytest.mark.parametrize(
    "unit",
    ["*a ", "[a ", "![", "`a`` ", "```a\n", "> ", "<think>", "<p>", "a|", "⭐ ", "Ａ", "- a\n"],
)
def test_text_past_the_limits_streams_as_it_is_called(unit):
    text = unit * (3500 // len(unit))
    chunks = (text[start : start + 211] for start in range(0, len(text), 211))
    assert "".join(NORMALIZER.stream(chunks)) == NORMALIZER(text)


@pytest.mark.parametrize(
    ("text", "heard"),
    [
        ("It is **very** good to be here ", "It is very good to be here"),
        ("See [this](a.html) page for more ", "See this page for more"),
        ("It was late.[4] So we left ", "It was late. So we left"),
        ("<think>Hmm.</think>Yes we can ", "Yes we can"),
        ("<think>" + "Hmm. " * 1000 + "</think>Yes we can ", "Yes we can"),
        ("It is in the path*name as you know, ", "It is in the path*name as you know,"),
        ("An *open mark\n\nends here ", "An *open mark\n\nends here"),
        ("Done 🎉 and more ", "Done and more"),
        ('<speak><s xml:lang="fr">Il a 2 ans ', '<speak><s xml:lang="fr">Il a 2 ans'),
    ],
    ids=lambda text: text[:30],
)
def test_a_stream_waits_no_longer_than_it_must(text, heard):
    streamer = NORMALIZER.streamer()
    assert "".join(map(streamer.feed, text)) == heard


@pytest.mark.parametrize(
    "text",
    [
        "Call __init__ or obj.__foo__ and __my_name__.",
        "So 2*3*4 is 3 *8 and 12* 2, or 5 * 3 and 4 * 2.",
        "The area is length*width*height, or x**2 + y**2.",
        "Cards ****4821 and ****7305, or ***-**-1234 and (***) ***-1234.",
        "See https://example.com/_a_/b and *.txt or *.py.",
        "The schedule is 0 5 * * * daily, and #tags are no heading.",
        "Take radius², sin² x, (a+b)², E = abc² and ¹⁴C.",
        "Set total[3] = 5, then print names[2] and [3, 1, 2].",
        "If a <b and c> d, then x << 2 and y >> 3.",
    ],
)
def test_marks_that_mean_something_are_left_to_the_later_stages(text):
    kinds = {span.kind for span in NORMALIZER.analyze(text)}
    assert not kinds & {"MARKDOWN", "MARK"}


def test_emoji_names_are_loaded_only_when_one_is_said():
    code = "import saywhat, sys; saywhat.normalize('We ❤️ it 🎉'); print('emoji' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_the_search_for_starts_hides_no_rule():
    rules = NORMALIZER._pipeline.markup.for_text
    characters = (chr(point) for point in range(0x20000) if not 0x3400 <= point < 0xF900)
    assert [one for one in characters if rules.at(one) and not rules.starts.match(one)] == []
