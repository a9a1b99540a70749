"""The rule compiler, and each rule on its own example."""

import pytest
import regex

from saywhat.normalization.corpus import styles
from saywhat.normalization.engine.grammar import Grammar
from saywhat.normalization.engine.rules import Vocabulary
from saywhat.normalization.engine.templates import Condition, Part, Phrase
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.en import speech
from saywhat.normalization.languages.language import Manner

SPEECH, CORPUS = speech.style(Manner()), styles.untaught("kaggle")
STYLE_OF = {
    rule: style
    for style in (CORPUS, SPEECH)
    for rule in (*style.grammar.rules, *style.grammar.given_rules)
}
TOY = Vocabulary(
    n=Part(r"\d+", int),
    even=Part(r"\d+", lambda digits: None if int(digits) % 2 else int(digits)),
    mark=Part("[-/]"),
    pair=Phrase("{a:n}x{b:n}", lambda a, b: a * b),
    tail=Phrase("[ and {b:n}]"),
    after_go=Condition("(?<=go )"),
)


def toy_grammar(template):
    return Grammar([TOY.rule("toy", "", template, TOY=lambda a=0, b=0: (a, b))], [], None)


@pytest.mark.parametrize(
    ("template", "text", "value"),
    [
        ("{a:n}[ of {b:n}]", "3 of 4", (3, 4)),
        ("{a:n}[ of {b:n}]", "3", (3, 0)),
        ("({a:n}!|?{b:n})", "?7", (0, 7)),
        ("{a:n}{mark}{b:n}{=mark}#", "1/2/3", (1, 2)),
        ("{a:n}{mark}{b:n}{=mark}#", "1/2-3", None),
        (r"\[#{2,3}\].{a:n}", "[12].5", (5, 0)),
        (r"\[#{2,3}\].{a:n}", "[12]x5", None),
        ("{a:pair}+{b:pair}", "2x3+4x5", (6, 20)),
        ("{a:n}{tail}", "1 and 2", (1, 2)),
        ("{a:even}", "7", None),
        ("<after_go>{a:n}", "7", (7, 0)),
    ],
)
def test_a_template_parses_a_whole_token_with_its_conditions_off(template, text, value):
    assert toy_grammar(template).parse(Token(text), "TOY") == value


def test_in_text_a_condition_holds():
    grammar = toy_grammar("<after_go>{a:n}")
    assert [len(grammar.matches(text, 3, 4)) for text in ("go 7", "no 7")] == [1, 0]


@pytest.mark.parametrize(
    ("text", "fits"), [("12:30", True), ("12 noon", False), ("x", False), ("12:ab", False)]
)
def test_the_index_is_derived_from_the_template(text, fits):
    index = toy_grammar("{a:n}:{b:n}").index
    assert bool(index.fitting(index.opening(text, 0))) == fits


@pytest.mark.parametrize("rule", STYLE_OF, ids=lambda rule: rule.name)
def test_a_rule_takes_and_reads_its_example(rule):
    style = STYLE_OF[rule]
    before, written, after = regex.split("[⟨⟩]", rule.example)
    match = rule.pattern.match(before + written + after, len(before))
    if rule in style.grammar.given_rules:
        match = rule.bare_pattern.fullmatch(written)
    assert match[0] == written
    assert style.readings(rule, match, Token(written, before, after))
    # A part with a capturing group of its own would shift the fields after it.
    assert rule.pattern.groups == rule.bare_pattern.groups == count(rule.form.fields)


def count(fields):
    return sum(1 + count(field.inner) for field in fields)


@pytest.mark.parametrize("style", [SPEECH, CORPUS], ids=["speech", "corpus"])
def test_each_rule_has_a_name_of_its_own(style):
    names = [rule.name for rule in (*style.grammar.rules, *style.grammar.given_rules)]
    assert len(set(names)) == len(names)
