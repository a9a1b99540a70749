"""Russian. The table has `written<TAB>spoken`, and may have the options as JSON."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from unicode_rbnf import RbnfEngine

pymorphy3 = pytest.importorskip("pymorphy3", reason="needs the ru extra")

from benchmarks import languages  # noqa: E402
from saywhat import Normalizer  # noqa: E402
from saywhat.normalization.engine.grammar import Grammar  # noqa: E402
from saywhat.normalization.engine.scanner import Scanner  # noqa: E402
from saywhat.normalization.languages.common.speech import style_of  # noqa: E402
from saywhat.normalization.languages.language import Manner  # noqa: E402
from saywhat.normalization.languages.ru import declension, lexicon, numerals, speech  # noqa: E402
from saywhat.normalization.languages.ru.form import CASES, Form  # noqa: E402
from tests.normalization.test_readings import table  # noqa: E402

HERE = Path(__file__).parent
ORACLE = RbnfEngine.for_language("ru")
GENDERS = {"m": "masculine", "f": "feminine", "n": "neuter", "pl": "plural"}
RULE_SETS = ("", "-genitive", "-dative", "-accusative", "-ablative", "-locative")
FORMS = {
    Form(case, gender): f"{name}{ending}"
    for gender, name in GENDERS.items()
    for case, ending in zip(CASES, RULE_SETS, strict=True)
}
HUNDREDTHS = "двухсот трехсот четырехсот пятисот шестисот семисот восьмисот девятисот".split()
RESPELLINGS = [
    # Both are right: the oracle's одна тысяча and нулём, and our тысяча and нолём.
    (re.compile(r"^одн\w+ (?=тысяч)"), ""),
    (re.compile(r"^нул(?=ем$|е$)"), "нол"),
    # Here the oracle errs.
    (re.compile("третьому"), "третьему"),
    (re.compile("восемьдесят(?=[оы])"), "восьмидесят"),
]


def oracle(number, kind, form):
    spoken = ORACLE.format_number(number, ruleset_names=[f"spellout-{kind}-{FORMS[form]}"]).text
    spoken = spoken.replace("ё", "е")
    for pattern, replacement in RESPELLINGS:
        spoken = pattern.sub(replacement, spoken)
    return spoken


def expected_cardinal(number, form):
    if form.gender == "pl" and number % 10 == 2:  # It makes them feminine.
        form = form._replace(gender="m")
    if form == Form("loc", "m"):  # It leaves двадцать and тридцать undeclined.
        form = Form("loc", "n")
    return oracle(number, "cardinal", form)


def expected_ordinal(number, form):
    """The oracle has no round hundreds, and errs in some forms of 40th and 0th."""
    hundreds = number % 1000 // 100
    if number % 100 == 0 and hundreds > 1:
        return oracle(number - 100 * hundreds + 100, "ordinal", form).replace(
            "сот", HUNDREDTHS[hundreds - 2]
        )
    if number % 100 == 40:
        return oracle(number - 38, "ordinal", form).replace("втор", "сороков")
    if number == 0:
        return oracle(2, "ordinal", form).replace("втор", "нулев")
    return oracle(number, "ordinal", form)


@pytest.mark.parametrize("row", table(HERE / "ru.tsv"), ids=lambda row: row[0])
def test_reading(row):
    written, spoken, options = [*row, "{}"][:3]
    normalizer = Normalizer(**{"locale": "ru", **json.loads(options)})
    assert normalizer(written) == spoken
    assert "".join(normalizer.stream(written)) == spoken


def test_the_table_in_the_docs():
    page = (HERE.parents[2] / "docs/languages/ru.md").read_text("utf-8")
    rows = re.findall(r"^\| [\w ]+ \| `([^`]+)` \| ([^`|]+) \|$", page, re.MULTILINE)
    assert len(rows) > 10
    assert [(written, Normalizer(locale="ru")(written)) for written, _ in rows] == rows


@pytest.mark.parametrize("form", FORMS, ids=lambda form: form.tags)
def test_every_form_is_the_oracles_but_for_its_faults(form):
    for number in range(2101):
        assert numerals.cardinal(number, form).replace("ё", "е") == expected_cardinal(number, form)
        assert numerals.ordinal(number, form).replace("ё", "е") == expected_ordinal(number, form)


@pytest.mark.parametrize("case", CASES)
def test_large_cardinals_are_the_oracles(case):
    for number in (21_000, 102_001, 10**6, 42 * 10**6 + 201, 5 * 10**9, 10**15 - 1):
        spoken = numerals.cardinal(number, Form(case, "f"))
        assert spoken.replace("ё", "е") == oracle(number, "cardinal", Form(case, "f"))


def test_units_and_nouns_decline_as_the_dictionary_has_them():
    library = pymorphy3.MorphAnalyzer()
    grammemes = dict(zip(CASES, ("nom", "gen", "dat", "acc", "abl", "loc"), strict=True))

    def is_known(word, case, plural):
        tags = [one.tag for one in library.parse(word) if one.is_known and one.tag.case]
        return any(
            str(tag.case)[:3] == grammemes[case] and ("plur" in tag) == plural for tag in tags
        )

    phrases = {*lexicon.UNITS.values(), *lexicon.WEEKDAYS.values()}
    phrases |= {cells[0] for cells in lexicon.RATES.values()}
    phrases |= {one.lemma for meanings in lexicon.NOUNS.values() for one in meanings}
    unknown = {
        word
        for phrase in phrases
        for case in CASES
        for plural in (False, True)
        for word, plain in zip(
            declension.noun(phrase, case, plural).split(),
            declension.noun(phrase, "nom").split(),
            strict=True,
        )
        if word != plain and library.word_is_known(plain) and not is_known(word, case, plural)
    }
    # The dictionary lacks these currencies and plurals.
    assert {word[:3] for word in unknown} == {"дра", "сум", "шек", "пас", "гос"}


def test_the_gates_change_no_token():
    style = speech.style(Manner())
    grammar = Grammar(style.grammar.rules, (), style.grammar.usage)
    ungated = style_of(grammar, style.voice, style.forms)
    ungated = replace(ungated, is_plain=style.is_plain)
    lines = [row.partition("\t")[0] for row in (HERE / "ru.tsv").read_text("utf-8").splitlines()]
    lines += [rule.example.replace("⟨", "").replace("⟩", "") for rule in grammar.rules]
    lines += [f"в 21 {one} 5" for one in (*lexicon.UNITS, *lexicon.NOUNS, "млн", "к квартире")]
    text = "\n".join(lines)
    assert Scanner(style).feed(text, (), final=True) == Scanner(ungated).feed(text, (), final=True)


def test_plain_prose_changes_only_in_an_abbreviation(shared):
    normalizer = Normalizer(locale="ru")
    treebank = languages.treebank(shared("data/languages").parent, "ru")
    plain = list(filter(languages.is_plain, treebank))
    assert len(plain) > 200
    assert {span.written for text in plain for span in normalizer.analyze(text)} == {"др"}
