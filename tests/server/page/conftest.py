"""The page, in a real Chromium."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = 120_000
expect.set_options(timeout=PATIENCE_MS)


class User:
    """What a person does on the page. Each step waits for its result."""

    def __init__(self, page, requests):
        self.page = page
        self.requests = requests

    def wait(self):
        self.page.wait_for_function("() => document.querySelector('#result').ariaBusy === 'false'")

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
    def sent(self):
        return [one.post_data_json["text"] for one in self.requests if one.method == "POST"]

    @property
    def output(self):
        return "".join(self.texts(".output"))


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path and not os.environ.get("CI"):
        pytest.skip("needs chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


class Tab:
    """In which the page must throw nothing, keep its policy and ask no one else."""

    def __init__(self, browser, script="", **options):
        self.page = browser.new_page(**options)
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.add_init_script(
            "addEventListener('securitypolicyviolation', (e) => reportError(e.violatedDirective));"
            + script
        )
        self.page.on("pageerror", lambda error: self.faults.append(error))
        self.page.on("request", lambda request: self.requests.append(request))

    def open(self, client):
        self.address, self.faults, self.requests = str(client.base_url), [], []
        self.page.goto(self.address)
        user = User(self.page, self.requests)
        user.wait()
        return user

    def check(self):
        assert self.faults == []
        assert [one.url for one in self.requests if not one.url.startswith(self.address)] == []

    def forget(self):
        self.page.unroute_all()
        self.page.goto(f"{self.address}/health")
        self.page.evaluate("localStorage.clear(), sessionStorage.clear()")


@pytest.fixture(scope="module")
def usual_tab(browser):
    """Shared, since a new one takes longer than most tests."""
    return Tab(browser)


@pytest.fixture
def visit(browser):
    """For a test that needs a browser of its own sort."""
    tabs = []

    def visit(client, script="", **options):
        tabs.append(Tab(browser, script, **options))
        return tabs[-1].open(client)

    yield visit
    for tab in tabs:
        tab.page.close()
        tab.check()


@pytest.fixture
def user(usual_tab, client):
    yield usual_tab.open(client)
    usual_tab.forget()
    usual_tab.check()


@pytest.fixture
def page(user):
    return user.page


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
