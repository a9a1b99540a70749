"""One XGBoost model over named features. The only module that knows XGBoost."""

from array import array
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from scipy.sparse import csr_matrix

Row = Mapping[int, float]
"""The features that a token has, by column. The others are missing, not zero."""


class Matrix:
    """Sparse rows, at eight bytes a value."""

    def __init__(self, rows: Iterable[Row] = ()) -> None:
        self.starts, self.columns, self.values = array("q", [0]), array("i"), array("f")
        for row in rows:
            self.append(row)

    def append(self, row: Row) -> None:
        self.columns.extend(row)
        self.values.extend(row.values())
        self.starts.append(len(self.columns))

    def to_scipy(self, width: int) -> "csr_matrix":
        from scipy.sparse import csr_matrix

        return csr_matrix((self.values, self.columns, self.starts), (len(self.starts) - 1, width))


class Trees:
    def __init__(self, stored: bytes) -> None:
        """`stored` is in XGBoost's own binary JSON. Raises ValueError if it is not."""
        import xgboost

        self.stored = stored
        self._booster = xgboost.Booster({"nthread": 1}, model_file=bytearray(stored))
        self._booster.set_param({"nthread": 1})
        self._width = self._booster.num_features()

    def __reduce__(self) -> tuple[type["Trees"], tuple[bytes]]:
        return Trees, (self.stored,)

    def predict(self, rows: Sequence[Row]) -> list[list[float]]:
        """For each row, a probability for each class; with two classes, for the second alone."""
        found = self._booster.inplace_predict(
            Matrix(rows).to_scipy(self._width), validate_features=False
        )
        return found.reshape(len(rows), -1).tolist()

    def used_columns(self) -> set[int]:
        return {int(name[1:]) for name in self._booster.get_score()}


def fit(
    matrix: "csr_matrix",
    labels: Sequence[int],
    weights: Sequence[float],
    parameters: dict[str, Any],
    rounds: int,
    advance: Callable[[int], None],
) -> Trees:
    import xgboost

    class Progress(xgboost.callback.TrainingCallback):
        def after_iteration(self, model: object, epoch: int, evals_log: object) -> bool:
            advance(1)
            return False

    matrix.sort_indices()
    data = xgboost.QuantileDMatrix(matrix, labels, weight=weights)
    booster = xgboost.train(parameters, data, rounds, callbacks=[Progress()])
    return Trees(bytes(booster.save_raw("ubj")))
