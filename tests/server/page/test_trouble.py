"""Off the happy path: a plain message, no old result, and a way on."""

from playwright.sync_api import expect

HIDE_EXTRAS = (
    "import sys; sys.modules.update(dict.fromkeys(['torch', 'pymorphy3', 'unicode_rbnf']));"
    "from saywhat.cli import main; main()"
)


def check_message(user, words):
    user.page.hover("#cause")
    assert words in user.page.inner_text("#cause")
    assert user.texts(".row") == []
    expect(user.page.locator("#copy")).to_be_disabled()


def test_text_that_is_refused(user, page, check_contrast):
    for text, words in [("ё" * 1_000_000, "takes 1 MB at a time"), ("<speak>", "Malformed SSML")]:
        user.paste("$5")
        assert user.output == "five dollars"
        expect(page.locator("#problem")).to_be_hidden()
        user.paste(text)
        check_message(user, words)
    check_contrast(page)


def test_a_browser_that_refuses_storage(visit, client):
    refuse = "Object.defineProperty(self, name, {get() { throw new DOMException(''); }})"
    user = visit(client, f"for (const name of ['localStorage', 'sessionStorage']) {refuse}")
    user.paste("SQL")
    user.add("SQL", "sequel")
    assert user.output == "sequel"


def test_a_service_that_asks_for_a_token_lacks_extras_stops_and_comes_back(visit, serving):
    with serving(SAYWHAT_TOKEN="sésame", launcher=("-c", HIDE_EXTRAS)) as (client, _):
        user = visit(client)
        user.paste("$5")
        check_message(user, "asks for a token")
        user.page.fill("#token", "sésame")
        user.press("Try again")
        assert user.output == "five dollars"
        user.choose_locale("ru")
        check_message(user, "needs the [ru] extra")
        user.press("Puns", "tab")
        check_message(user, "needs the [puns] extra")
        user.press("Spoken to written", "tab")
        assert user.output == "$5"
    user.paste("six dollars")
    check_message(user, "The service does not answer")
    with serving("--port", str(client.base_url.port)):
        expect(user.page.locator(".output")).to_have_text("$6")
        expect(user.page.locator("#problem")).to_be_hidden()
