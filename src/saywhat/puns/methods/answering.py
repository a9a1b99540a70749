"""Running a method over a corpus, for scoring or for a submission."""

from collections.abc import Iterator, Sequence

from saywhat._errors import needs_extra
from saywhat._progress import progress, track
from saywhat.puns.corpus.examples import Example, SenseSets
from saywhat.puns.methods import TEXTS_AT_ONCE, Method, Verdict, judge


def verdicts_of(examples: Sequence[Example], method: Method) -> dict[str, Verdict]:
    """By text id. A text without words has none."""
    verdicts: dict[str, Verdict] = {}
    with progress("reading", len(examples)) as advance:
        for start in range(0, len(examples), TEXTS_AT_ONCE):
            batch = examples[start : start + TEXTS_AT_ONCE]
            found = zip(batch, judge(method, [e.tokens for e in batch]), strict=True)
            verdicts |= {example.id: verdict for example, verdict in found if verdict}
            advance(len(batch))
    return verdicts


def meanings_of(
    puns: Sequence[tuple[Example, int]], device: str | None
) -> Iterator[tuple[Example, SenseSets | None, str | None]]:
    """The senses and the target of each given word. Guesses count, as SemEval rewards them."""
    with needs_extra("puns"):
        from saywhat.puns.meaning.explainer import load_explainer

    explain = load_explainer(device)
    for example, index in track(puns, "explaining", len(puns)):
        found = explain(example.tokens, index)
        keys = [frozenset([sense.key]) for sense in found.senses]
        yield example, (keys[0], keys[1]) if keys else None, found.target
