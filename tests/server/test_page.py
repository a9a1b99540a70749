"""The page, in a real Chromium."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=120_000)


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path and not os.environ.get("CI"):
        pytest.skip("needs chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser, client):
    page, addresses, errors = browser.new_page(), [], []
    page.on("request", lambda request: addresses.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.goto(str(client.base_url))
    yield page
    page.close()
    assert errors == []
    assert all(address.startswith(str(client.base_url)) for address in addresses)


def test_spans_are_linked_and_coloured_by_kind(page):
    page.fill("#text", "😀 Pay $5 by May 5.")
    expect(page.locator("#spoken")).to_have_text("Pay five dollars by May fifth.")
    page.locator("#written mark", has_text="$5").hover()
    expect(page.locator(".linked")).to_have_text(["$5", "five dollars"])
    colours = page.eval_on_selector_all(
        "#spoken mark", "marks => marks.map(mark => getComputedStyle(mark).backgroundColor)"
    )
    assert len(set(colours)) == 2


def test_markup_stays_text(page):
    text = "<script>alert(1)</script><img src=x onerror=alert(2)>"
    page.fill("#text", text)
    expect(page.locator("#written")).to_have_text(text)
    expect(page.locator("main script, main img")).to_have_count(0)


def test_the_keyboard_alone_picks_an_example_and_speaks_it(page):
    page.evaluate("() => { speechSynthesis.speak = (said) => { window.said = said.text; }; }")
    page.focus("#text")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#spoken")).to_contain_text("Doctor Patel")
    for _ in range(30):
        if page.evaluate("document.activeElement.id") != "speak":
            page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert page.evaluate("window.said") == page.text_content("#spoken")


def test_it_fits_a_phone(page):
    page.set_viewport_size({"width": 340, "height": 700})
    page.fill("#text", "a" * 200 + " 1")
    expect(page.locator("#spoken")).to_contain_text("one")
    assert page.evaluate("document.documentElement.scrollWidth") <= 340


def test_the_pun_is_shaded_most(page):
    page.focus("#speech-tab")
    page.keyboard.press("ArrowRight")
    page.get_by_role("button", name="two meanings").click()
    expect(page.locator("#verdict")).to_contain_text("A pun on “shock”")
    scores = page.eval_on_selector_all(
        "#shaded mark",
        "marks => marks.map(m => [+m.style.getPropertyValue('--score'), m.innerText])",
    )
    assert max(scores)[1] == "shock"


def test_the_two_meanings_are_shown(browser, serving, shared):
    resources = {
        "NLTK_DATA": str(shared("resources/nltk_data")),
        "SAYWHAT_SPACY_MODEL": str(shared("resources/en_core_web_sm")),
    }
    with serving(**resources) as (client, _), browser.new_page() as page:
        page.goto(str(client.base_url))
        page.click("#puns-tab")
        page.get_by_role("button", name="two meanings").click()
        expect(page.locator("#senses li")).to_contain_text(["shock: ", "shock: "])
