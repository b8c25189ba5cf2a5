"""One run of a scenario. All the work is done by the Java class sandlab.api.Sandbox."""

import html
import os
import weakref
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import numpy.typing as npt
import pandas as pd

from sandlab._input import Scenario, grid, source_of, whole
from sandlab._java import InputError, api, buffer_of, calling, path_of

# Python notices Ctrl+C only between two calls of Java, so a long run is cut into calls of this length.
SLICE_MILLISECONDS = 50


def load(scenario: Scenario, overrides: Mapping[str, Any] | None = None) -> "World":
    """Starts a run of a shipped scenario, a file or a dict. `overrides` changes paths such as "parameters.neck"."""
    source = source_of(scenario, overrides)
    with calling():
        return World(api("Sandbox").of(source))


def _from_json(text: str) -> "World":
    with calling():
        return World(api("Sandbox").parse(text))


class World:
    """A run, which `load` starts. It has the same cells as the command line. Use it from one thread at a time."""

    __slots__ = ("__weakref__", "_close", "_sandbox")

    def __init__(self, sandbox: Any) -> None:
        self._sandbox = sandbox
        self._close = weakref.finalize(self, sandbox.close)
        self._close.atexit = False  # type: ignore[misc]

    @property
    def step(self) -> int:
        """The number of steps that are done."""
        return int(self._sandbox.step())

    @property
    def hash(self) -> str:
        """Sixteen hex digits that depend on the step, the cells, the values, the bodies and the particles."""
        return str(self._sandbox.hash())

    @property
    def shape(self) -> tuple[int, int]:
        """The height and the width. An endless world grows, so that it always holds all matter."""
        return int(self._sandbox.height()), int(self._sandbox.width())

    @property
    def origin(self) -> tuple[int, int]:
        """The x and y of `cells[0, 0]`. Both are 0, unless an endless world has grown that way."""
        return int(self._sandbox.left()), int(self._sandbox.top())

    @property
    def materials(self) -> list[str]:
        """The names of the materials. Each number in `cells` is a position in this list."""
        return [str(name) for name in self._sandbox.materials()]

    @property
    def probes(self) -> dict[str, float]:
        with calling():
            return {str(name): float(number) for name, number in self._sandbox.probes().items()}

    @property
    def warnings(self) -> list[str]:
        """A sentence about each event so far that could not be carried out."""
        return [str(warning) for warning in self._sandbox.warnings()]

    @property
    def cells(self) -> npt.NDArray[np.uint8]:
        """A copy of the materials, as `cells[y, x]`. To change the world, assign a whole array to this property."""
        cells = np.empty(self.shape, np.uint8)
        with calling():
            self._sandbox.readCells(buffer_of(cells))
        return cells

    @cells.setter
    def cells(self, cells: npt.ArrayLike) -> None:
        given = grid("cells", cells, self.shape, "iub", "whole numbers")
        as_bytes = np.require(given, np.uint8, ["C", "W"])
        if given.dtype != np.uint8 and (as_bytes != given).any():
            y, x = np.argwhere(as_bytes != given)[0]
            raise InputError(
                f"cells[{y}, {x}] is {given[y, x]}, but the materials go from 0 to {len(self.materials) - 1}"
            )
        with calling():
            self._sandbox.writeCells(buffer_of(as_bytes))

    @property
    def values(self) -> "Values":
        """The numbers on the cells, by name."""
        return Values(self)

    def count(self, material: str) -> int:
        """Returns the number of cells and particles of a material."""
        with calling():
            return int(self._sandbox.count(str(material)))

    def advance(self, steps: int = 1) -> None:
        """Runs some steps, even beyond the scenario's end. Ctrl+C stops it between two steps."""
        left = whole("steps", steps, 0)
        with calling():
            while left > 0:
                left -= int(self._sandbox.advanceFor(left, SLICE_MILLISECONDS))

    def finish(self) -> None:
        """Runs until the scenario's `steps` or `stop` ends the run."""
        with calling():
            while not self._sandbox.finishFor(SLICE_MILLISECONDS):
                pass

    def record(self, steps: int, every: int = 1) -> pd.DataFrame:
        """Runs some steps. Returns the step, the count of each material and the probes: now, after each `every` steps,
        and at the end."""
        end, every = self.step + whole("steps", steps, 0), whole("every", every, 1)
        with calling():
            rows = [np.array(self._sandbox.row())]
            while self.step < end:
                self.advance(min(every, end - self.step))
                rows.append(np.array(self._sandbox.row()))
            columns = [str(name) for name in self._sandbox.columns()]
        # The step and the counts come first. There is no count of "empty" or "body".
        numbers, split = np.array(rows), len(self.materials) - 1
        counts = pd.DataFrame(numbers[:, :split].astype(np.int64), columns=columns[:split])
        return pd.concat([counts, pd.DataFrame(numbers[:, split:], columns=columns[split:])], axis=1)

    def explain(self, x: int, y: int) -> str:
        """Says what a cell does in the next step, and why."""
        with calling():
            return str(self._sandbox.explain(whole("x", x), whole("y", y)))

    def copy(self) -> "World":
        """Returns a separate world that goes on exactly as this one would."""
        with calling():
            return World(self._sandbox.copy())

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a checkpoint, which `load`, the window and the command line open. A ".rle" file gets a pattern."""
        with calling():
            self._sandbox.save(path_of(path))

    def player(self, height: int = 600) -> "Player":
        """Returns the web player for a notebook. It runs its own copy of the world, in the browser."""
        with calling():
            return Player(str(self._sandbox.toHtml()), whole("height", height, 1))

    def close(self) -> None:
        """Stops the world's threads. It can still be read, but not changed."""
        self._close()

    def __enter__(self) -> "World":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __copy__(self) -> "World":
        return self.copy()

    def __reduce__(self) -> tuple[Callable[[str], "World"], tuple[str]]:
        with calling():
            return _from_json, (str(self._sandbox.toJson()),)

    def __repr__(self) -> str:
        return f"<sandlab.World of {self.shape[1]} by {self.shape[0]} cells, at step {self.step}>"

    def _repr_png_(self) -> bytes:
        with calling():
            return bytes(self._sandbox.toPng())


class Values(Mapping[str, npt.NDArray[np.float32]]):
    """The values of a world. Reading one gives a copy. To change the world, assign a whole array."""

    def __init__(self, world: World) -> None:
        self._world = world

    def __iter__(self) -> Iterator[str]:
        return (str(name) for name in self._world._sandbox.valueNames())

    def __len__(self) -> int:
        return len(self._world._sandbox.valueNames())

    def __contains__(self, name: object) -> bool:
        return any(name == own for own in self)

    def __getitem__(self, name: str) -> npt.NDArray[np.float32]:
        numbers = np.empty(self._world.shape, np.float32)
        try:
            with calling():
                self._world._sandbox.readValues(str(name), buffer_of(numbers).asFloatBuffer())
        except InputError as error:
            raise _UnknownValueError(*error.args) from None
        return numbers

    def __setitem__(self, name: str, numbers: npt.ArrayLike) -> None:
        given = grid(f"values[{name!r}]", numbers, self._world.shape, "iubf", "real numbers")
        # A number that is too large becomes infinite, which Java then refuses.
        with np.errstate(over="ignore"):
            floats = np.require(given, np.float32, ["C", "W"])
        with calling():
            self._world._sandbox.writeValues(str(name), buffer_of(floats).asFloatBuffer())

    def __repr__(self) -> str:
        return f"<sandlab.Values {list(self)}>"


class _UnknownValueError(InputError, KeyError):
    """It is a KeyError too, as the users of a mapping expect."""

    __str__ = InputError.__str__


@dataclass(frozen=True)
class Player:
    """A web page that plays a world. A notebook shows it in a frame."""

    page: str = field(repr=False)
    height: int

    def _repr_html_(self) -> str:
        return (
            f'<iframe title="sandlab" width="100%" height="{self.height}" style="border: 0" allow="fullscreen" '
            f'srcdoc="{html.escape(self.page)}"></iframe>'
        )
