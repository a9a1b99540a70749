"""Fitting the cascade."""

import random
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain

from scipy.sparse import csr_matrix
from xgboost import Booster

from saywhat._errors import SaywhatError
from saywhat._progress import track
from saywhat.normalization.classifier import boosting, features
from saywhat.normalization.classifier.model import Model, is_four_digits, is_range_mark
from saywhat.normalization.corpus import examples
from saywhat.normalization.corpus.examples import Example, Source, WordTables
from saywhat.normalization.kinds import Kind

ROUNDS = 40
MOST_EXAMPLES = 60_000
"""Of one kind. More are sampled down and weighted up, which bounds time and memory."""

_RAREST_FEATURE = 3
_PARAMETERS = {
    "tree_method": "hist",
    "max_depth": 7,
    "eta": 0.35,
    "min_child_weight": 0.1,
    "gamma": 0.2,
    "colsample_bynode": 0.5,
    "max_delta_step": 3,
}
_SPECIALIST = {"objective": "binary:logistic", "eta": 0.2, "max_depth": 6}


def fit(
    sources: Sequence[Source], *, feature_set: str = "rich", rounds: int = ROUNDS, seed: int = 0
) -> Model:
    if feature_set not in features.FEATURE_SETS:
        choices = ", ".join(features.FEATURE_SETS)
        raise SaywhatError(f"unknown features {feature_set!r}: choose from {choices}")
    if rounds < 1:
        raise SaywhatError(f"rounds must be at least 1, not {rounds}")
    tables = WordTables()
    for source in sources:
        for sentence in track(source.sentences, "Counting words"):
            tables.count(sentence, source.style)
    tables.close([source.style for source in sources])

    is_rich = feature_set == "rich"
    found = chain.from_iterable(examples.from_corpus(source, tables) for source in sources)
    chosen = _sample(track(found, "Reading tokens"), seed)
    if is_rich:
        chosen += examples.from_speech(tables, seed)
    kinds = sorted({example.kind for example in chosen} | {Kind.PLAIN, Kind.PUNCT, Kind.CARDINAL})
    parts = features.FEATURE_SETS[feature_set]
    rows = (parts(one.token, one.convention, one.seen) for one in chosen)
    names, matrix = tabulate(rows, len(chosen))

    def grow(places: list[int], labels: list[int], rounds: int, **parameters: object) -> Booster:
        weights = [chosen[place].weight for place in places]
        settings = _PARAMETERS | parameters | {"seed": seed}
        return boosting.grow(matrix[places], labels, weights, settings, rounds)

    def grow_specialist(places: list[int], kind: Kind) -> Booster | None:
        labels = [int(chosen[place].kind is kind) for place in places]
        return grow(places, labels, 2 * rounds, **_SPECIALIST) if len(set(labels)) == 2 else None

    labels = [kinds.index(example.kind) for example in chosen]
    everything = list(range(len(chosen)))
    general = grow(everything, labels, rounds, objective="multi:softprob", num_class=len(kinds))
    years = [place for place in everything if is_four_digits(chosen[place].token.text)]
    marks = [place for place in everything if is_range_mark(chosen[place].token.text)]
    specialists = (grow_specialist(years, Kind.DATE), grow_specialist(marks, Kind.RANGE))
    used = set().union(*map(boosting.used_columns, filter(None, (general, *specialists))))
    columns = {old: new for new, old in enumerate(sorted(used))}
    year_trees, range_trees = (
        boosting.compact(one, columns) if one else None for one in specialists
    )
    return Model(
        feature_set,
        {names[old]: new for old, new in columns.items()},
        kinds,
        boosting.compact(general, columns),
        year_trees,
        range_trees,
        tables.all_seen(),
        tables.learned(),
    )


def _sample(found: Iterable[Example], seed: int) -> list[Example]:
    chance = random.Random(seed)
    counts: Counter[Kind] = Counter()
    kept: defaultdict[Kind, list[Example]] = defaultdict(list)
    for example in found:
        reservoir = kept[example.kind]
        counts[example.kind] += 1
        if len(reservoir) < MOST_EXAMPLES:
            reservoir.append(example)
        elif (place := chance.randrange(counts[example.kind])) < MOST_EXAMPLES:
            reservoir[place] = example
    return [
        example._replace(weight=example.weight * counts[kind] / len(reservoir))
        for kind, reservoir in kept.items()
        for example in reservoir
    ]


def tabulate(rows: Iterable[Iterable[features.Part]], count: int) -> tuple[list[str], csr_matrix]:
    """The names of the features that are not too rare, and each row's values of them."""
    columns: dict[str, int] = {}

    @lru_cache(maxsize=1 << 18)
    def encode(aspect: str, text: str) -> dict[int, float]:
        described = sorted(features.describe(aspect, text).items())
        return {columns.setdefault(name, len(columns)): value for name, value in described}

    starts, places, values = array("q", [0]), array("i"), array("f")  # Eight bytes a value.
    for parts in track(rows, "Describing tokens", count):
        row: dict[int, float] = {}
        for part in parts:
            row |= encode(*part)
        places.extend(row)
        values.extend(row.values())
        starts.append(len(places))
    counts = Counter(places)
    rarest = max(_RAREST_FEATURE, count // 20_000)
    common = {
        name: column for name, column in columns.items() if counts[column] >= rarest
    } or columns
    if not common:
        raise SaywhatError("the training files hold only plain words and punctuation")
    whole = csr_matrix((values, places, starts), (count, len(columns)))
    return list(common), whole[:, list(common.values())]
