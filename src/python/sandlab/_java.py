"""Starts Java inside this process when it is first needed, and turns its errors into Python's."""

import gc
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import jpype
import jpype.config

JAR = Path(__file__).with_name("sandlab.jar")
OLDEST_JAVA = 17

_lock = threading.Lock()
_started_in_process: int | None = None


class InputError(ValueError):
    """A scenario or an argument is wrong. The message names the place and the cause."""


class JavaNotFoundError(RuntimeError):
    """This computer has no Java that sandlab can use."""

    def __str__(self) -> str:
        return (
            f"sandlab needs Java {OLDEST_JAVA} or later. Install it with 'conda install -c conda-forge openjdk', with "
            "'apt install default-jre-headless', or from https://adoptium.net. If you have it already, set JAVA_HOME "
            f"to its folder. Then start Python again. The cause was: {self.args[0]}"
        )


def api(name: str) -> Any:
    """Returns a class of the Java package sandlab.api."""
    global _started_in_process
    if _started_in_process is None:
        with _lock:
            if _started_in_process is None:
                _start()
                _started_in_process = os.getpid()
    _refuse_fork()
    return jpype.JClass(f"sandlab.api.{name}")


def _start() -> None:
    jpype.addClassPath(JAR)
    if not jpype.isJVMStarted():
        if hasattr(os, "fork"):
            os.register_at_fork(after_in_child=_forget_java)
        try:
            # With -Xrs, Ctrl+C reaches Python and not Java. The simplest collector keeps the memory small.
            jpype.startJVM("-Xrs", "-XX:+UseSerialGC", "-Xmn96m", "-Djava.awt.headless=true", interrupt=False)
        except (jpype.JVMNotFoundException, jpype.JVMNotSupportedException, OSError, RuntimeError) as error:
            raise JavaNotFoundError(str(error)) from None
    found = jpype.getJVMVersion()[0]
    if found < OLDEST_JAVA:
        raise JavaNotFoundError(f"Java {found} is too old")


def _forget_java() -> None:
    """JPype calls Java when Python collects garbage and when it ends. In a forked process, both calls would hang."""
    gc.callbacks[:] = [callback for callback in gc.callbacks if getattr(callback, "__module__", None) != "_jpype"]
    jpype.config.onexit = False


def _refuse_fork() -> None:
    """A forked process has none of Java's threads, so it would wait for them for ever."""
    if _started_in_process not in (None, os.getpid()):
        raise RuntimeError("Java cannot be used after a fork; use multiprocessing.get_context('spawn')")


@contextmanager
def calling() -> Iterator[None]:
    """Surrounds each call of Java that can fail."""
    _refuse_fork()
    try:
        yield
    except jpype.JException as error:
        for java_class, python_class in (
            ("IllegalArgumentException", InputError),
            ("IllegalStateException", RuntimeError),
            ("OutOfMemoryError", MemoryError),
        ):
            if isinstance(error, jpype.JClass(f"java.lang.{java_class}")):
                raise python_class(str(error.getMessage())) from None
        raise


def buffer_of(array: Any) -> Any:
    """Returns a Java buffer that shares the memory of a NumPy array."""
    return jpype.nio.convertToDirectBuffer(array).order(jpype.JClass("java.nio.ByteOrder").nativeOrder())


def path_of(path: str | os.PathLike[str]) -> Any:
    """Returns an absolute Java path, because Java does not notice when Python changes its folder."""
    return jpype.JClass("java.io.File")(str(Path(path).expanduser().absolute())).toPath()
