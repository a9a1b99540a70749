import pytest


def test_one_text(client):
    answer = client.post("/v1/denormalize", json={"text": "pay ten dollars"}).json()
    assert answer["written"] == "pay $10"
    assert [answer["spans"][0][name] for name in ("start", "end", "output_end")] == [4, 15, 7]


def test_many_texts_with_options(client):
    request = {"texts": ["three cats", "sequel"], "min_number": 0, "lexicon": {"sequel": "SQL"}}
    results = client.post("/v1/denormalize", json=request).json()["results"]
    assert [one["written"] for one in results] == ["3 cats", "SQL"]


@pytest.mark.parametrize(
    "fault", [{"min_number": -1}, {"locale": "fr"}, {"skip": ["cash"]}, {"style": "speech"}]
)
def test_a_bad_option_is_named(client, fault):
    answer = client.post("/v1/denormalize", json={"text": "ten", **fault})
    assert answer.status_code == 422
    assert answer.json()["detail"].startswith(*fault)
