"""Words that the normalizer was unsure of and left as written. No span tells of them."""

from collections.abc import Iterator

from saywhat.normalization import Normalizer
from saywhat.normalization.documents.review.findings import SURE
from saywhat.normalization.normalizer import scan, weigh


def doubts(normalizer: Normalizer, text: str) -> Iterator[dict[str, object]]:
    """Each has a span's fields. Where the word was rewritten after all, it has a span too."""
    found = [
        one
        for one in scan(normalizer, text)
        if len(one.readings) > 1 and one.token.text in one.readings.values()
    ]
    for one, odds in zip(found, weigh(normalizer, found), strict=True):
        shares: dict[str, float] = dict.fromkeys(one.readings.values(), 0.0)
        for label, share in odds.items():
            shares[one.readings[label]] += share
        if (confidence := shares.pop(one.token.text)) < SURE and shares:
            likeliest = sorted(shares.items(), key=lambda item: -item[1])
            yield {
                "start": one.start,
                "end": one.end,
                "spoken": one.token.text,
                "kind": "PLAIN",
                "confidence": confidence,
                "alternatives": [{"spoken": said, "confidence": odd} for said, odd in likeliest],
            }
