"""Drive falling-sand cellular automata from Python.

>>> with sandlab.load("hopper", {"parameters.neck": 12}) as world:
...     table = world.record(200, every=10)
"""

from sandlab._java import InputError, JavaNotFoundError
from sandlab._sweep import sweep
from sandlab._world import Player, Values, World, load

__all__ = ["InputError", "JavaNotFoundError", "Player", "Values", "World", "load", "sweep"]
