"""Reading a result, hearing it, and correcting it."""

import json
import os
import shlex
from pathlib import Path

import pytest
from playwright.sync_api import expect

import saywhat
from saywhat.normalization.styles import LOCALES

TRIP = "Dr. Li lives at 12 Maple Dr. and is free from 5/6."
VOICES = """
  window.said = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.speak = (utterance) => said.push(utterance);
  speechSynthesis.cancel = () => said.push({ text: "(cancel)" });
  speechSynthesis.getVoices = () => [
    { name: "far", lang: "en-GB", localService: false, default: true },
    { name: "American", lang: "en-US", localService: true, default: false },
    { name: "British", lang: "en_GB", localService: true, default: false },
  ];
"""
BOXES = "nodes => nodes.map((node) => node.getBoundingClientRect().toJSON())"


def test_offsets_hold_after_emoji_and_hovering_moves_nothing(user, page):
    text = "😀👨‍👩‍👧 𠮷 Pay $5 😀 by May 5."
    user.paste(text)
    assert "".join(user.texts(".source")) == text
    assert user.output == saywhat.normalize(text)
    before = page.locator("main *").evaluate_all(BOXES)
    page.locator(".output mark", has_text="five dollars").hover()
    assert user.texts(".linked") == ["$5", "five dollars"]
    assert page.locator("main *").evaluate_all(BOXES) == before
    user.choose("May 5")
    user.correct("payday")
    assert user.output.endswith("𠮷 Pay five dollars by payday.")


def test_users_text_stays_text(user, page):
    markup = "<img src=x onerror=alert(1)><script>alert(2)</script>"
    user.paste(f"__proto__ {markup} $5")
    assert markup in "".join(user.texts(".source"))
    user.add(markup, markup)
    user.add("__proto__", "first")
    user.choose("$5")
    user.correct(markup)
    assert user.output == f"first {markup} {markup}"
    assert page.locator("body script, body img").count() == 0
    assert "TrustedHTML" in page.evaluate(
        """() => {
          addEventListener("securitypolicyviolation", (e) => e.stopImmediatePropagation(), true);
          try { document.body.innerHTML = "<b>"; } catch (error) { return error.message; }
        }"""
    )


def test_an_unsure_reading_stands_out_and_gives_way_to_an_alternative(user, page):
    user.paste(TRIP)
    assert "5/6" in user.texts(".source .unsure")
    assert "Dr." in user.texts(".source .sure")
    user.choose("5/6")
    span = saywhat.Normalizer().analyze(TRIP)[-1]
    assert user.texts("#readings span") == [one.spoken for one in (span, *span.alternatives)]
    page.locator("#readings button").nth(1).click()
    expect(page.locator(".output .corrected")).to_have_text(span.alternatives[0].spoken)
    user.press("Undo this correction")
    assert user.output == saywhat.normalize(TRIP)
    assert user.texts("#entries li") == []


def test_a_word_left_as_written_can_be_unsure_and_be_confirmed(user, page):
    text = "😀 The Sun's chief spoke."
    user.paste(text)
    user.choose("Sun's")
    assert user.texts("#kind") == ["left as it is, unsure"]
    assert user.texts("#readings span") == ["Sun's", "Sunday's"]
    page.locator("#readings button").first.click()
    expect(page.locator("#rows .unsure")).to_have_count(0)
    assert user.output == saywhat.normalize(text)


def test_a_correction_stays_in_its_place_unless_all_are_read_alike(user, page):
    cases = [
        (TRIP, "Dr.", 1, "Doctor Li lives at twelve Maple X and"),
        ("Add 7 eggs, then 7 more.", "7", 0, "Add X eggs, then X more."),
        ("Take 8 pills for $8 or 18.", "8", 0, "Take X pills for eight dollars or eighteen."),
        ("Wait 25-30 days for a well-known cure.", "-", 0, "twenty five X thirty days for a well-"),
        ("So 60 + 40 = 100, or 100 in all.", "100", 0, "sixty plus forty equals X, or one hundred"),
    ]
    user.paste("\n".join(text for text, *_ in cases))
    for row, (_, source, place, spoken) in enumerate(cases):
        page.locator(".source").nth(row).get_by_text(source, exact=True).nth(place).click()
        user.correct("X")
        assert spoken in user.texts(".output")[row]
    user.paste("Buy 9 eggs, and 9 more.")
    user.choose("9", 1)
    page.get_by_label("Only in").check()
    user.correct("X")
    assert user.output == "Buy nine eggs, and X more."


def test_a_correction_that_changes_another_reading_says_so(user):
    user.paste("There are 60 questions – 30 questions = 30 left.")
    user.choose("=")
    user.correct("is")
    assert user.texts("#status") == ["Corrected, but “–” is now read differently too."]


def test_any_word_can_be_corrected_and_markup_says_that_it_cannot(user, page):
    user.paste("Nguyen said **so**.")
    page.locator(".output").click(position={"x": 15, "y": 15})
    assert user.texts("#source") == ["Nguyen"]
    user.correct("Win")
    user.correct("Nwin")
    assert user.output == "Nwin said so."
    assert user.texts("#entries span") == ["Nguyen → Nwin"]
    user.choose("**")
    expect(page.locator("#unreachable")).to_be_visible()


@pytest.mark.parametrize(
    ("job", "text", "source"),
    [
        ("Written to spoken", f"# 😀 SQL\n\n```\nx = 1\n```\n{TRIP} Um, it is 101 km.", "Dr."),
        ("Spoken to written", "😀 um sql costs five dollars\non may fifth", "five dollars"),
    ],
    ids=["normalize", "denormalize"],
)
def test_the_command_reads_the_download_as_the_page_does(user, run, tmp_path, job, text, source):
    user.press(job, "tab")
    user.choose_locale("en-GB")
    user.paste(text)
    user.choose(source, -1)
    user.correct('=1, "or"; so')
    user.add("um", "")
    user.add("SQL", "séquel 😀")
    assert len(user.texts(".source .corrected")) == 3
    with user.page.expect_download() as download:
        user.press("Download the lexicon")
    download.value.save_as(tmp_path / download.value.suggested_filename)
    _, *arguments = shlex.split(user.page.text_content("#command"))
    assert run(*arguments, stdin=text, cwd=tmp_path).stdout.removesuffix("\n") == user.output


def test_a_lexicon_opens_and_a_bad_one_changes_nothing(user, page):
    def give(content):
        file = {"name": "words.json", "mimeType": "application/json", "buffer": content}
        page.set_input_files("#file", file)

    give(json.dumps({"SQL": "sequel"}).encode())
    expect(page.locator("#entries span")).to_have_text(["SQL → sequel"])
    for content in (b"SQL,sequel", b'["a"]', b'{"a": 1}', b'{" ": "a"}'):
        user.paste("SQL")
        give(content)
        expect(page.locator("#status")).to_contain_text("words.json was not opened")
    assert user.output == "sequel"
    user.press("Remove SQL")
    assert user.output == "S Q L"


def test_what_the_first_format_stored_still_opens(visit, client):
    stored = Path(__file__).with_name("storage_format_1.json").read_text("utf-8")
    script = f"for (const [area, all] of Object.entries({stored})) Object.assign(self[area], all);"
    user = visit(client, script)
    assert user.output == "sequel in one hundred and one metres"
    user.press("Bring back my text")
    assert user.output == "My own."


def test_the_keyboard_alone_does_the_whole_job(user, page):
    def tab_to(selector):
        for _ in range(25):
            page.keyboard.press("Tab")
            if page.locator(f"{selector}:focus").count():
                return
        pytest.fail(f"Tab does not reach {selector}")

    page.keyboard.type("$1 and $2 from 5/6")
    user.wait()
    tab_to("mark")
    for key, source in [("End", "5/6"), ("ArrowLeft", "$2"), ("Home", "$1"), ("n", "5/6")]:
        page.keyboard.press(key)
        assert user.texts("#source") == user.texts("mark:focus") == [source]
    page.keyboard.press("Enter")
    expect(page.locator("#readings button").first).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#inspector")).to_be_hidden()
    page.keyboard.press("Enter")
    tab_to("#own-reading")
    page.keyboard.type("now\n")
    expect(page.locator(".source .corrected")).to_be_focused()
    assert user.output == "one dollar and two dollars from now"
    tab_to("#download")
    tab_to("[role=tab]")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#denormalize[aria-selected=true]")).to_be_focused()


def test_a_tap_on_a_phone_shows_source_and_kind_and_hides_neither(visit, client):
    user = visit(client, viewport={"width": 320, "height": 640}, is_mobile=True, has_touch=True)
    user.paste(f"{'a' * 200}\n" + f"{TRIP}\n" * 8 + "It is $5.")
    tapped = user.page.locator(".output mark").last
    tapped.tap()
    for selector, text in [("#source", "$5"), ("#kind", "money")]:
        expect(user.page.locator(selector)).to_have_text(text)
        expect(user.page.locator(selector)).to_be_in_viewport(ratio=1)
    tools, mark, sheet = user.page.locator("#tools, .output .chosen, #inspector").evaluate_all(
        BOXES
    )
    assert tools["bottom"] <= mark["top"] < mark["bottom"] <= sheet["top"]
    assert user.page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.parametrize(
    "unit", ["It cost $1,234.56 on 5 May 2021. ", "and then some $1,234.56 "], ids=["prose", "run"]
)
def test_the_sides_of_fifty_kilobytes_stay_level(user, page, unit):
    text = unit * (50_000 // len(unit))
    user.paste(text)
    assert "".join(user.texts(".source")) == text
    tops = "nodes => nodes.map((node) => node.offsetTop)"
    sources, outputs = (
        page.locator(f".{on} mark").evaluate_all(tops) for on in ("source", "output")
    )
    assert len(sources) > 2000
    assert max(abs(one - other) for one, other in zip(sources, outputs, strict=True)) < 300


def test_an_example_loses_no_text(user, page):
    user.paste("First.")
    user.press("a trip")
    user.press("a recipe")
    user.paste("Second.")
    user.press("a trip")
    for text in ("Second.", "First.", "Second."):
        user.press("Bring back my text")
        assert page.input_value("#text") == user.output == text


def test_back_brings_text_options_corrections_and_result(user, page, client):
    user.choose_locale("en-GB")
    user.paste("SQL in 101 m")
    user.add("SQL", "sequel")
    page.goto(str(client.base_url.join("/health")))
    page.go_back()
    expect(page.locator(".output")).to_have_text("sequel in one hundred and one metres")
    assert page.input_value("#text") == "SQL in 101 m"


def test_every_locale_of_the_service_has_examples_that_it_reads(user, page):
    values = "options => options.map((option) => option.value)"
    assert page.locator("#locale option").evaluate_all(values) == list(LOCALES)
    lacking = []
    for locale in LOCALES:
        user.choose_locale(locale)
        names = user.texts("#examples button")
        assert len(names) >= 3
        user.press(names[0])
        assert page.get_attribute("#text", "lang") == page.get_attribute("#rows", "lang") == locale
        if "extra" in page.text_content("#cause") and not os.environ.get("CI"):
            lacking.append(locale)
            continue
        assert user.output, user.texts("#cause")
        assert not any(map(str.isdigit, user.output))
    user.press("Spoken to written", "tab")
    assert page.locator("#locale option").evaluate_all(values) == ["en-US", "en-GB"]
    assert "March 3" in user.output
    if lacking:
        pytest.skip(f"needs the extras for {', '.join(lacking)}")


def test_it_speaks_row_by_row_in_the_locales_voice_until_stopped(user):
    user.page.evaluate(f"() => {{ {VOICES} }}")
    user.choose_locale("en-GB")
    user.paste("Pay $5.\nPay $6.\nPay $7.")
    user.press("Speak")
    user.page.evaluate("said[0].onend()")
    assert user.texts(".speaking .source") == ["Pay $6.\n"]
    user.press("Stop")
    assert user.page.evaluate("said.map((one) => [one.text.trim(), one.voice?.name])") == [
        ["Pay five dollars.", "British"],
        ["Pay six dollars.", "British"],
        ["(cancel)", None],
    ]
    user.choose("$7")
    user.press("Speak")
    assert user.page.evaluate("said.at(-1).text") == "Pay seven dollars."
    user.page.evaluate("said.at(-1).onerror({error: 'audio-busy'})")
    assert user.texts("#speak, #status") == ["Speak", "This browser could not speak (audio-busy)."]
    user.page.evaluate("() => { speechSynthesis.getVoices = () => []; }")
    user.press("Speak")
    assert "has no English voice" in user.page.text_content("#status")


def test_copy_with_and_without_a_secure_address(user):
    user.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    user.page.evaluate("() => { window.clipboard = navigator.clipboard; }")
    for text in ("Pay $5.\n\nThen go.", "Pay $6."):
        user.paste(text)
        user.press("Copy")
        expect(user.page.locator("#status")).to_have_text("Copied.")
        assert user.page.evaluate("clipboard.readText()") == saywhat.normalize(text)
        user.page.evaluate("delete Navigator.prototype.clipboard")


def test_contrast(user, page, check_contrast):
    check_contrast(page)
    user.paste(f"**SQL** {TRIP}")
    user.add("SQL", "sequel")
    user.choose("Dr.")
    page.hover("#copy")
    check_contrast(page)
