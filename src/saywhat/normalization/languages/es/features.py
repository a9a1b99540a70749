"""The facts by which the trees choose a kind and a form."""

import re
from collections.abc import Iterator

from saywhat.normalization.engine.tokens import Candidates
from saywhat.normalization.languages.es import GROUPS
from saywhat.normalization.languages.es.context import context_of, is_year

_CUES = (
    "code word",
    "phone word",
    "score word",
    "rating word",
    "season",
    "label",
    "numbered",
    "amount word",
    "secret",
    "weather",
)
_CUE_OF = {
    word: [cue for cue in _CUES if word in GROUPS[cue]] for cue in _CUES for word in GROUPS[cue]
}
_SHAPE = str.maketrans("123456789", "999999999")
_NUMBER_BEFORE = re.compile(r"(\d+)\W{0,2}$")
_NUMBER_AFTER = re.compile(r"\W{0,2}(\d+)\s?(\w*)")
_NEAR = 6


def describe(candidates: Candidates) -> Iterator[str]:
    token = text, before, after = candidates.token
    context, following = context_of(token), token.next_word
    yield f"shape={text[:12].translate(_SHAPE)}"
    yield f"length={min(len(text), 12)}"
    yield f"text={text[:8]}"
    yield f"last digit={text[-1]}"
    yield f"glued={before[-1:].isalnum()} {after[:1].isalnum()}"
    yield f"mark before={before.rstrip()[-1:].translate(_SHAPE)}"
    yield f"mark after={after[:1].translate(_SHAPE)}"
    yield f"-1={context.last}"
    yield f"-2={context.words[1]}"
    yield f"-1 is a name={token.last_word.istitle()}"
    yield f"+1={following.lower()}"
    yield f"+1 ends={following[-2:]}"
    yield f"+1 is a name={context.is_name_next}"
    yield f"year={is_year(token)}"
    yield f"determiner={context.determiner}"
    yield f"counted={context.counted}"
    yield f"shared={context.shared}"
    yield from (f"-1 is {cue}" for cue in _CUE_OF.get(context.last, ()))
    for word in context.words[:_NEAR]:
        yield from (f"near {cue}" for cue in _CUE_OF.get(word, ()))
    low, high = _NUMBER_BEFORE.search(before), _NUMBER_AFTER.match(after)
    if low and high and not text[0].isalnum():
        yield f"between={len(low[1])} {len(high[1])}"
        yield f"rises={int(low[1]) < int(high[1])}"
        yield f"then={high[2].lower()}"
