"""Checks what the user passes, and brings it into the form that Java reads."""

import json
import numbers
import os
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from sandlab._java import InputError, api, calling

Scenario = str | os.PathLike[str] | Mapping[str, Any]
LARGEST_INT = 2**31 - 1


def source_of(scenario: Scenario, overrides: Mapping[str, Any] | None) -> Any:
    """Returns a sandlab.api.Source, and shows its warnings."""
    if not isinstance(overrides, Mapping | None):
        raise InputError(f"the overrides must be a dict, such as {{'parameters.neck': 12}}, but are {overrides!r}")
    with calling():
        if isinstance(scenario, Mapping):
            source = api("Source").parse(str(Path("scenario").absolute()), to_json(scenario, indent=1))
        elif isinstance(scenario, str | os.PathLike):
            path = Path(scenario).expanduser()
            is_file = path.is_file() or bool(path.suffix)
            source = api("Source").open(str(path.absolute()) if is_file else os.fspath(scenario))
        else:
            raise InputError(f"a scenario is a name, a path or a dict, but this is {scenario!r}")
        # JPype adds "_" to a name that is a keyword of Python.
        source = source.with_([f"{path}={to_json(value)}" for path, value in (overrides or {}).items()])
        for warning in source.warnings():
            warnings.warn(str(warning), stacklevel=3)
    return source


def to_json(value: object, indent: int | None = None) -> str:
    try:
        return json.dumps(value, default=_plain, allow_nan=False, ensure_ascii=False, indent=indent)
    except (TypeError, ValueError) as error:
        raise InputError(f"this cannot be part of a scenario: {error}") from None


def _plain(value: object) -> object:
    if isinstance(value, os.PathLike):
        return str(Path(value).absolute())
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, range | np.generic) or hasattr(value, "__array__"):
        return np.asarray(value).tolist()
    raise TypeError(f"{value!r} is not a number, a text, a list or a dict")


def whole(name: str, value: object, least: int = -LARGEST_INT) -> int:
    if isinstance(value, bool) or not isinstance(value, numbers.Integral) or not least <= int(value) <= LARGEST_INT:
        raise InputError(f"{name} must be a whole number from {least:,} to {LARGEST_INT:,}, but is {value!r}")
    return int(value)


def grid(name: str, value: object, shape: tuple[int, int], kinds: str, description: str) -> np.ndarray[Any, Any]:
    """Returns an array of a given shape. `kinds` has the letters of NumPy's kinds of numbers that it may hold."""
    try:
        array = np.asarray(value)
    except ValueError as error:
        raise InputError(f"{name} must be an array: {error}") from None
    if array.shape != shape:
        raise InputError(f"{name} must have the shape {shape}, which is height and width, but has {array.shape}")
    if array.dtype.kind not in kinds:
        raise InputError(f"{name} must hold {description}, but holds {array.dtype}")
    return array
