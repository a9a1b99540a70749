"""Puns in a document. One service serves all, since its models are slow to load."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

SHOCK = "The electrician's bill came as a shock."
KNEADED = "The baker went to work because he kneaded the money."
RESOURCES = Path(__file__).parents[4] / "shared/resources"


@pytest.fixture(scope="module")
def client(serving):
    places = {"NLTK_DATA": "nltk_data", "SAYWHAT_SPACY_MODEL": "en_core_web_sm"}
    found = {name: str(RESOURCES / place) for name, place in places.items() if RESOURCES.exists()}
    with serving(**found) as (client, _):
        yield client


@pytest.fixture
def user(user):
    user.press("Puns", "tab")
    return user


def test_both_puns_of_a_paragraph_have_their_meanings(shared, user, client, check_contrast):
    shared("resources/nltk_data")
    text = f"😀 {SHOCK} {KNEADED}"
    user.paste(text)
    request = {"text": text, "document": True, "explain": True}
    puns = client.post("/v1/pun", json=request).json()["puns"]
    assert user.texts("#rows mark") == ["shock", "kneaded"]
    assert user.texts(".pun span") == ["shock", f"kneaded sounds like {puns[1]['target']}"]
    senses = [f"{one['lemma']}: {one['gloss']}" for pun in puns for one in pun["senses"]]
    assert len(senses) == 4
    assert user.texts(".pun li") == senses
    user.press("Next pun")
    user.press("Next pun")
    assert "kneaded" in user.page.text_content(".chosen")
    check_contrast(user.page)


def test_the_words_stand_without_wordnet(user, page):
    def lack_wordnet(route):
        if route.request.post_data_json["explain"]:
            route.fulfill(status=501, json={"detail": "WordNet is missing"})
        else:
            route.continue_()

    page.route("**/v1/pun", lack_wordnet)
    for text in (SHOCK, f"{SHOCK}\n\n"):
        user.paste(text)
        assert user.texts("#rows mark") == ["shock"]
        assert user.texts("#status") == ["1 pun, without meanings. WordNet is missing"]


def test_a_search_that_breaks_off_goes_on_by_itself(user, page):
    page.route("**/v1/pun", lambda route: route.abort())
    user.paste("The bank opens at nine.")
    assert "does not answer" in page.inner_text("#cause")
    page.unroute_all()
    expect(page.locator("#status")).to_have_text("No pun found.")
    expect(page.locator("#problem")).to_be_hidden()


def test_quick_typing_queues_nothing(visit, client):
    user = visit(client)  # Its clock cannot be put back.
    page, held = user.page, []
    user.press("Puns", "tab")
    page.clock.install()
    page.route("**/v1/pun", lambda route: held.append(route), times=1)
    with page.expect_request("**/v1/pun"):
        page.fill("#text", SHOCK)
    for text in ("The bank", "The bank opens", "The bank opens at nine."):
        page.fill("#text", text)
        page.clock.run_for(1000)
    held[0].continue_()
    expect(page.locator("#status")).to_have_text("No pun found.")
    assert user.sent == [SHOCK, "The bank opens at nine."]
    assert user.texts(".row") == ["The bank opens at nine."]


def test_a_long_document_goes_in_parts_and_an_edit_costs_one_paragraph(user, page):
    """The service's answers are made up here: a real search of this length takes minutes."""

    def find_shocks(route):
        text = route.request.post_data_json["text"]
        starts = [place for place in range(len(text)) if text.startswith("shock", place)]
        pun = {"word": "shock", "probability": 0.9, "senses": [], "target": None}
        route.fulfill(json={"puns": [pun | {"start": at, "end": at + 5} for at in starts]})

    page.route("**/v1/pun", find_shocks)
    long = " ".join(f"😀 Bill {number} of the year came as a shock." for number in range(100))
    text = "\n\n".join([long, *["The meeting was held on a Monday. " * 30] * 50, SHOCK])
    user.paste(text)
    assert len(text) > 50_000
    assert "".join(user.texts(".row > p")) == text
    assert user.texts("#rows mark") == ["shock"] * 101
    assert max(map(len, user.sent)) < 2000
    user.requests.clear()
    user.paste(f"A new start.\n\n{text}")
    assert user.sent == ["A new start."]
    assert user.texts("#status") == ["101 puns"]
