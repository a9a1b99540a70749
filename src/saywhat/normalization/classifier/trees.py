"""Asking one XGBoost model, through XGBoost's C API.

Its Python package takes longer to import than all the rest of a first call, and longer to wrap a
one-row call than the trees take to answer it. Only training (`boosting.py`) needs that package.
"""

import ctypes
import sys
import weakref
from array import array
from collections.abc import Iterable, Mapping, Sequence
from ctypes import POINTER, byref, c_float, c_uint64, c_void_p
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from saywhat._errors import SaywhatError

Row = Mapping[int, float]
"""The features that a token has, by column. The others are missing, not zero."""

_PROBABILITIES = (
    b'{"type": 0, "training": false, "iteration_begin": 0, "iteration_end": 0,'
    b' "missing": NaN, "strict_shape": true, "cache_id": 0}'
)
_ORDER = b"<" if sys.byteorder == "little" else b">"


class Matrix:
    """Sparse rows in the CSR layout, at eight bytes a value."""

    def __init__(self, rows: Iterable[Row] = ()) -> None:
        self.starts, self.columns, self.values = array("q", [0]), array("i"), array("f")
        for row in rows:
            self.append(row)

    def append(self, row: Row) -> None:
        self.columns.extend(row)
        self.values.extend(row.values())
        self.starts.append(len(self.columns))


class Trees:
    """Predicts on the calling thread alone, and may be called from several at once."""

    def __init__(self, stored: bytes) -> None:
        """`stored` is in XGBoost's own binary JSON."""
        self.stored = stored
        self._handle, self._width = c_void_p(), c_uint64()
        _call("XGBoosterCreate", None, c_uint64(0), byref(self._handle))
        weakref.finalize(self, _library().XGBoosterFree, self._handle).atexit = False
        _call("XGBoosterSetParam", self._handle, b"nthread", b"1")
        _call("XGBoosterLoadModelFromBuffer", self._handle, stored, c_uint64(len(stored)))
        _call("XGBoosterGetNumFeature", self._handle, byref(self._width))

    def __reduce__(self) -> tuple[type["Trees"], tuple[bytes]]:
        return Trees, (self.stored,)

    @property
    def width(self) -> int:
        return self._width.value

    def predict(self, rows: Sequence[Row]) -> list[list[float]]:
        """For each row, a probability for each class; with two classes, for the second alone."""
        matrix = Matrix(rows)
        shape, dimensions, result = POINTER(c_uint64)(), c_uint64(), POINTER(c_float)()
        _call(
            "XGBoosterPredictFromCSR",
            self._handle,
            _describe(matrix.starts, b"i8"),
            _describe(matrix.columns, b"i4"),
            _describe(matrix.values, b"f4"),
            self._width,
            _PROBABILITIES,
            None,
            byref(shape),
            byref(dimensions),
            byref(result),
        )
        classes = shape[1]
        return [result[row * classes : (row + 1) * classes] for row in range(len(rows))]


def _describe(numbers: "array[int] | array[float]", item: bytes) -> bytes:
    """In NumPy's array interface, as JSON, which is how the C API takes an array."""
    address, length = numbers.buffer_info()
    layout = b'{"data": [%d, true], "shape": [%d], "typestr": "%b%b", "version": 3}'
    return layout % (address, length, _ORDER, item)


def _call(function: str, *arguments: object) -> None:
    if getattr(_library(), function)(*arguments):
        raise SaywhatError(f"XGBoost: {_library().XGBGetLastError().decode().splitlines()[0]}")


@cache
def _library() -> ctypes.CDLL:
    package = find_spec("xgboost")
    paths = (
        list(Path(package.origin).parent.glob("lib/*xgboost.*"))
        if package and package.origin
        else []
    )
    if not paths:
        from xgboost.libpath import find_lib_path  # Conda keeps the library elsewhere.

        paths = [Path(path) for path in find_lib_path()]
    library = ctypes.CDLL(str(paths[0]))
    library.XGBGetLastError.restype = ctypes.c_char_p
    return library
