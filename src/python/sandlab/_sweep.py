"""Many runs at once. All the work is done by the Java class sandlab.api.Sweep."""

import os
import tempfile
import warnings
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any

import pandas as pd
from tqdm import tqdm

from sandlab._input import Scenario, source_of, to_json, whole
from sandlab._java import InputError, api, calling, path_of


def sweep(
    scenario: Scenario,
    overrides: Mapping[str, Any] | None = None,
    *,
    vary: Mapping[str, Iterable[Any] | str] | None = None,
    seeds: int | None = None,
    threads: int | None = None,
    out: str | os.PathLike[str] | None = None,
    progress: bool = True,
) -> pd.DataFrame:
    """Runs each combination of some values with several seeds, and returns a row for each run, as in runs.csv.

    `vary` has a list of values or a range such as "0.1:0.9:0.1" for each path. It adds to the scenario's own sweep.
    `threads` is the number of runs at once, and is one for each core by default. With `out`, the folder gets all tables
    and the report, and a sweep that was interrupted goes on where it stopped.
    """
    source = source_of(scenario, overrides)
    at_once = whole("threads", (os.cpu_count() or 1) if threads is None else threads, 1)
    with calling():
        if seeds is not None:
            source = source.with_([f"sweep.seeds={whole('seeds', seeds, 1)}"])
        job = api("Sweep")(source, {path: _axis(path, values) for path, values in (vary or {}).items()})
    with (
        tempfile.TemporaryDirectory(prefix="sandlab-") as scratch,
        tqdm(total=int(job.size()), unit="run", disable=not progress) as bar,
        ThreadPoolExecutor(1) as thread,
    ):
        running = thread.submit(_run, job, scratch if out is None else out, at_once, out is not None)
        try:
            while wait([running], timeout=0.1).not_done:
                bar.update(int(job.done()) - bar.n)
        finally:
            job.cancel()
        bar.update(int(job.done()) - bar.n)
        # A hash may consist of digits only, and a varied name may be "NA" or "null".
        table = pd.read_csv(
            running.result(), dtype={"hash": str}, keep_default_na=False, na_values=[""], float_precision="round_trip"
        )
    for warning in job.warnings():
        warnings.warn(str(warning), stacklevel=2)
    return table


def _axis(path: str, values: Iterable[Any] | str) -> str:
    if not isinstance(values, Iterable):
        raise InputError(f"the values of {path} must be a list, but are {values!r}")
    return values if isinstance(values, str) else to_json(list(values))


def _run(job: Any, folder: str | os.PathLike[str], threads: int, with_report: bool) -> str:
    with calling():
        return str(job.run(path_of(folder), threads, with_report).orElse(None))
