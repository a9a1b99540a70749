"""What holds in each language beside English. `-k Spanish` runs one of them."""

import json
import pickle
import subprocess
import sys
import unicodedata
from functools import cache
from pathlib import Path

import pytest
import regex
from hypothesis import given, settings
from hypothesis import strategies as st

import saywhat
from saywhat import Normalizer, SaywhatError
from saywhat.normalization.engine.tokens import Token
from saywhat.normalization.languages.language import Manner
from saywhat.normalization.styles import choose_language
from tests.normalization.test_readings import table

PACKAGE = "saywhat.normalization.languages"
NAMES = {"ru": "Russian", "es": "Spanish", "de": "German"}
FIVE = {"ru": "пять", "es": "cinco", "de": "fünf"}
SEVEN = {"ru": "семь", "es": "siete", "de": "sieben"}
PIZZA = {"ru": "пицца", "es": "pizza", "de": "pizza"}
REGIONS = {"ru": "ru-KZ", "es": "es-MX", "de": "de-CH"}
PROSE = {
    "ru": "Она сказала: «Мы придём завтра, если не будет дождя», — и ушла.",
    "es": "¿Vienes mañana? Él dijo que sí, y se fue a casa —sin más— con María.",
    "de": "Sie sagte: „Wir kommen morgen, wenn es nicht regnet“ – und ging.",
}
REPLY = "## 5\n\n1. **12,50 €**, 7 km 🎉\n2. 03.10.1990, 14:30\n\n[5 %](https://example.com/a)."

MARKUP = """* ** _ ~~ ` ``` # > - | [ ] ]( $ $$ \\( \\) ^ < > <b> </b> &amp; &#53; & \\ 😀 👍🏽 ★ ☆
\u200d \ufe0f""".split()
SCRAPS = """a I V x é ß й и\u0306 \u0301 日 α ٣ ５ ² ½ º ª ° № € MAI ЭТАЖ 000 1000 21 1999
12345678901234567890""".split()
MARKS = [*"0123456789.,:/-–+=%'\"()", " ", " ", " ", "  ", ". ", "\n", "\r\n", "\t", "\xa0"]


@pytest.fixture(scope="module", params=NAMES, ids=NAMES.get)
def tag(request):
    return request.param


@cache
def speech(locale, **options):
    return Normalizer(locale=locale, **options)


def style_of(tag):
    return choose_language(tag).style(Manner())


@cache
def texts(tag):
    """The rules' examples, whole and in pieces, run together with marks and markup."""
    examples = [regex.sub("[⟨⟩]", "", rule.example) for rule in style_of(tag).grammar.rules]
    pieces = sorted({*regex.findall(r"\p{L}+\.?|\d+", " ".join([*examples, PROSE[tag]]))})
    sorts = (examples, pieces, MARKUP, SCRAPS, MARKS, MARKS, [" "])
    return st.lists(st.one_of(*map(st.sampled_from, sorts)), max_size=20).map("".join)


def normalizers(tag):
    other = speech(REGIONS[tag], style="verbatim", letters="voice", emoji="name")
    return st.sampled_from([speech(tag), other])


def cut(text, sizes):
    chunks = []
    while text:
        size = sizes[len(chunks) % len(sizes)]
        chunks.append(text[:size])
        text = text[size:]
    return chunks


def count(fields):
    return sum(1 + count(field.inner) for field in fields)


def reads_its_example(style, rule):
    before, written, after = regex.split("[⟨⟩]", rule.example)
    if rule in style.grammar.given_rules:
        match = rule.bare_pattern.fullmatch(written)
    else:
        text = before + written + after
        match = dict(style.grammar.matches(text, len(before), len(text))).get(rule)
    token = Token(written, before, after)
    return match and match[0] == written and style.readings(rule, match, token)


def test_each_rule_takes_and_reads_its_example(tag):
    style = style_of(tag)
    rules = (*style.grammar.rules, *style.grammar.given_rules)
    assert [rule.name for rule in rules if not reads_its_example(style, rule)] == []
    # A part with a capturing group of its own would shift the fields after it.
    assert [rule.name for rule in rules if rule.pattern.groups != count(rule.form.fields)] == []
    assert len({rule.name for rule in rules}) == len(rules)


@settings(max_examples=150)
@given(st.data(), st.lists(st.integers(1, 9), min_size=1, max_size=5))
def test_a_stream_equals_one_call_however_it_is_cut(tag, data, sizes):
    normalizer, text = data.draw(normalizers(tag)), data.draw(texts(tag))
    by = data.draw(st.sampled_from(["word", "sentence"]))
    assert "".join(normalizer.stream(cut(text, sizes), by)) == normalizer(text)


@settings(max_examples=150)
@given(st.data())
def test_spans_index_both_sides_and_give_the_output(tag, data):
    normalizer, text = data.draw(normalizers(tag)), data.draw(texts(tag) | st.text())
    reading, rebuilt, position = normalizer.read(text), "", 0
    for span in reading.spans:
        assert position <= span.start < span.end
        assert text[span.start : span.end] == span.written
        assert reading.spoken[span.output_start : span.output_end] == span.spoken
        rebuilt, position = rebuilt + text[position : span.start] + span.spoken, span.end
    assert rebuilt + text[position:] == reading.spoken == normalizer(text)


@settings(max_examples=200)
@given(st.data())
def test_no_digit_is_left(tag, data):
    style = data.draw(st.sampled_from(["speech", "verbatim"]))
    untagged = regex.sub(r"[<\[&]", " ", data.draw(texts(tag)))
    assert not regex.search("[0-9]", speech(tag, style=style, markdown=False)(untagged))


@pytest.mark.parametrize("shape", ["{}", "{} €", "{} km", "1,{}", "{}.", "{}%", "A{}", "{0}-{0}"])
def test_a_run_of_any_length_is_said(tag, shape):
    for length in (16, 40, 5000):
        assert not regex.search("[0-9]", speech(tag)(shape.format("7" * length)))


@settings(max_examples=60)
@given(st.data())
def test_alternatives_differ_and_share_the_odds(tag, data):
    for span in speech(tag).analyze(data.draw(texts(tag))):
        readings = [one.spoken.strip() for one in (span, *span.alternatives)]
        shares = [one.confidence for one in span.alternatives]
        assert len(set(readings)) == len(readings)
        assert shares == sorted(shares, reverse=True)
        assert span.confidence + sum(shares) < 1.001


def test_a_number_may_be_a_code_instead(tag):
    (span,) = speech(tag).analyze("5775")
    readings = {one.spoken.lower(): one.kind for one in (span, *span.alternatives)}
    assert readings[f"{FIVE[tag]} {SEVEN[tag]} {SEVEN[tag]} {FIVE[tag]}"] == "DIGIT"
    assert len(readings) > 1
    assert all(kind.isupper() and "/" not in kind for kind in readings.values())


def test_decomposed_accents_are_read_as_whole_ones(tag):
    rows = table(Path(__file__).with_name(f"{tag}.tsv"))
    text = "\n".join(row[0] for row in rows if not row[0].startswith("<"))
    spoken = speech(tag)(unicodedata.normalize("NFD", text))
    assert unicodedata.normalize("NFC", spoken) == speech(tag)(text)


def test_prose_is_unchanged(tag):
    reading = speech(tag).read(PROSE[tag])
    assert (reading.spoken, reading.spans) == (PROSE[tag], [])


@pytest.mark.parametrize(
    ("written", "spoken", "options"),
    [
        ("**5**", "{five}", {}),
        ("[5](https://example.com/7)", "{five}", {}),
        ("# 5", "{five}", {}),
        ("5 🎉", "{five}", {}),
        ("🍕", "{pizza}", {"emoji": "name"}),
        ("**5**", "**{five}**", {"markdown": False}),
        ("5 https://example.com/a", "{five}", {"urls": "drop"}),
        ("5 €", "5 €", {"skip": ["money"]}),
        ("5 XQZ", "{five} saywhat", {"lexicon": {"XQZ": "saywhat"}}),
        ("7 €", "saywhat", {"lexicon": {"7 €": "saywhat"}}),
        ("<speak>5<break/> 7</speak>", "<speak>{five}<break/> {seven}</speak>", {}),
        (
            '<speak><say-as interpret-as="digits">57</say-as></speak>',
            "<speak>{five} {seven}</speak>",
            {},
        ),
    ],
)
def test_markup_and_options(tag, written, spoken, options):
    expected = spoken.format(five=FIVE[tag], seven=SEVEN[tag], pizza=PIZZA[tag])
    assert Normalizer(locale=tag, **options)(written).lower().strip(" .") == expected


@pytest.mark.parametrize(
    ("kind", "order", "written"),
    [
        ("cardinal", "", "1234"),
        ("ordinal", "", "3"),
        ("characters", "", "a1?"),
        ("fraction", "", "3/4"),
        ("telephone", "", "4155550142"),
        ("currency", "", "12,50 €"),
        ("unit", "", "5 km"),
        ("date", "mdy", "10/03/1990"),
        ("date", "ym", "1990-10"),
        ("date", "dm", "3.10"),
        ("date", "d", "3"),
        ("date", "m", "3"),
        ("time", "hms12", "2:30pm"),
        ("time", "hms24", "14:30:05"),
        ("duration", "h:m:s", "1:02:03"),
    ],
)
def test_say_as_gives_words(tag, kind, order, written):
    element = f'<say-as interpret-as="{kind}" format="{order}">{written}</say-as>'
    assert regex.fullmatch(r"<speak>[\p{L} ,.-]+</speak>", speech(tag)(f"<speak>{element}</speak>"))


@pytest.mark.parametrize("stars", ["★☆☆☆☆", "★★★★☆", "★★★½☆", "★" * 9 + "☆", "1 ⭐", "5 ⭐"])
def test_a_rating_is_said(tag, stars):
    assert regex.fullmatch(r"\p{L}+( \p{L}+)+", speech(tag)(stars))


def test_a_pickled_normalizer_keeps_its_language_and_options(tag):
    normalizer = Normalizer(locale=REGIONS[tag], lexicon={"XQZ": "saywhat"})
    assert pickle.loads(pickle.dumps(normalizer))("7 XQZ").lower() == f"{SEVEN[tag]} saywhat"


def test_the_command(tag, run):
    line = REPLY.replace("\n", " ")
    done = run("normalize", "--locale", REGIONS[tag], "--json", line)
    assert json.loads(done.stdout)["spoken"] == speech(REGIONS[tag])(line)


def test_the_service(tag, client):
    answer = client.post("/v1/normalize", json={"text": REPLY, "locale": tag})
    assert answer.json()["spoken"] == speech(tag)(REPLY)
    refusal = client.post("/v1/denormalize", json={"text": FIVE[tag], "locale": tag})
    assert (refusal.status_code, "English only" in refusal.text) == (422, True)


def test_the_service_skips_the_kinds_of_the_language(tag, client):
    kinds = sorted({kind for rule in style_of(tag).grammar.rules for kind in rule.values})
    answer = client.post("/v1/normalize", json={"text": "5 €", "locale": tag, "skip": kinds})
    assert answer.json()["spoken"] == "5 €"
    refusal = client.post("/v1/normalize", json={"text": "5", "locale": tag, "skip": ["cats"]})
    assert (refusal.status_code, "unknown kind 'cats'" in refusal.text) == (422, True)


def test_pipecat(tag):
    from tests.adapters.test_pipecat import Voice, answer, run

    voice = Voice("sentence", has_timestamps=False)
    (history,), _ = run(voice, answer(cut(REPLY, [3])), speech(tag))
    assert "".join(voice.heard).split() == speech(tag)(REPLY).split()
    assert history.split() == REPLY.split()


def test_livekit(tag):
    from tests.adapters.test_livekit import run

    assert run(cut(REPLY, [3]), normalizer=speech(tag)) == ([speech(tag)(REPLY)], [REPLY], REPLY)


def test_what_only_english_has_is_refused(tag, trained):
    for make, options in [
        (saywhat.Denormalizer, {}),
        (Normalizer, {"style": "kaggle"}),
        (Normalizer, {"style": "google"}),
        (Normalizer, {"model": trained}),
    ]:
        with pytest.raises(SaywhatError, match=f"is for English only, not '{tag}'"):
            make(locale=tag, **options)


@pytest.mark.parametrize(
    "locale", ["fr", "", "es-", "es-MEX", "de-CH-1996", "ru\n", "spanish", None]
)
def test_a_bad_tag_is_refused(locale):
    with pytest.raises(SaywhatError, match=r"unknown locale .* choose from .*ru, es or de"):
        Normalizer(locale=locale)


def test_a_tag_may_have_any_case_and_an_underscore(tag):
    loose = REGIONS[tag].swapcase().replace("-", "_")
    assert speech(loose)("1.500 $") == speech(REGIONS[tag])("1.500 $")


def python(program):
    return subprocess.run([sys.executable, "-c", program], capture_output=True, encoding="utf-8")


def test_a_missing_extra_is_named_for_Russian():
    hidden = "import sys; sys.modules['pymorphy3'] = None"
    done = python(f"{hidden}; import saywhat; saywhat.Normalizer(locale='ru')")
    assert "SaywhatError: this needs the [ru] extra (pymorphy3 is missing)" in done.stderr


def test_english_imports_no_other_language():
    done = python("import sys, saywhat; saywhat.normalize('$5 on May 3'); print(*sys.modules)")
    loaded = set(done.stdout.split())
    assert f"{PACKAGE}.en.speech" in loaded
    assert loaded.isdisjoint(["pymorphy3", *(f"{PACKAGE}.{tag}" for tag in NAMES)])
