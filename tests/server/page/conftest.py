"""The page, in a real Chromium."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = 20_000
expect.set_options(timeout=PATIENCE_MS)


class User:
    """What a person does on the page. Each step waits for its result."""

    def __init__(self, page):
        self.page = page

    def wait(self):
        self.page.wait_for_selector("#result[aria-busy=false]")

    def press(self, name, role="button"):
        self.page.get_by_role(role, name=name, exact=True).click()
        self.wait()

    def paste(self, text):
        self.page.locator("#text").evaluate(
            "(box, text) => { box.value = text; box.dispatchEvent(new Event('input')); }", text
        )
        self.wait()

    def choose(self, source, place=0):
        self.page.locator(".source").get_by_text(source, exact=True).nth(place).click()

    def correct(self, reading):
        self.page.fill("#own-reading", reading)
        self.press("Apply")

    def add(self, source, reading):
        self.page.fill("#add-source", source)
        self.page.fill("#add-output", reading)
        self.press("Add")

    def choose_locale(self, locale):
        self.page.select_option("#locale", locale)
        self.wait()

    def texts(self, selector):
        return self.page.locator(selector).all_text_contents()

    @property
    def output(self):
        return "".join(self.texts(".output"))


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path and not os.environ.get("CI"):
        pytest.skip("needs chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser):
    """Opens a service's page, which must throw nothing, keep its policy and ask no one else."""
    contexts, faults = [], []

    def visit(client, script="", **options):
        contexts.append(context := browser.new_context(**options))
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(
            "addEventListener('securitypolicyviolation', (e) => reportError(e.violatedDirective));"
            + script
        )
        own = str(client.base_url)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda asked: asked.url.startswith(own) or faults.append(asked.url))
        page.goto(own)
        user = User(page)
        user.wait()
        return user

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def user(visit, client):
    return visit(client)


@pytest.fixture
def page(user):
    return user.page


@pytest.fixture
def phone():
    return {"viewport": {"width": 320, "height": 640}, "is_mobile": True, "has_touch": True}


_CONTRASTS = """() => {
  const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const luminance = (colour) => [0.2126, 0.7152, 0.0722].reduce(
    (sum, weight, place) => sum + weight * linear(channels(colour)[place] / 255), 0);
  const behind = (node) => {
    const colour = getComputedStyle(node).backgroundColor;
    return channels(colour)[3] === 0 ? behind(node.parentElement) : colour;
  };
  const hasText = (node) => [...node.childNodes].some((one) => one.data?.trim());
  return [...document.body.querySelectorAll("*")]
    .filter((node) => node.checkVisibility() && (hasText(node) || node.matches("input, select")))
    .flatMap((node) => (node.placeholder ? [null, "::placeholder"] : [null]).map((part) => {
      const colours = [getComputedStyle(node, part).color, behind(node)];
      const [dark, light] = colours.map(luminance).sort((one, other) => one - other);
      return [(light + 0.05) / (dark + 0.05), node.outerHTML.slice(0, 80)];
    }));
}"""


@pytest.fixture
def check_contrast():
    """Of all the text in view, in both colour schemes, by the formula of WCAG 2."""

    def check(page):
        ratios = {}
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            ratios[scheme] = page.evaluate(_CONTRASTS)
            assert min(ratios[scheme])[0] >= 4.5, (scheme, min(ratios[scheme]))
        assert ratios["light"] != ratios["dark"]

    return check
