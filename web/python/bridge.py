"""Answers the page's calls of the modules beside this one: JSON in, JSON out."""

import json
import traceback
from importlib import import_module

from euchre_logs import EuchreLogsError, validate

FAULT = "Something went wrong in the checker. That is its fault, not the record's."


def warm_up() -> None:
    """Loads what every check needs, while the page still shows its progress."""
    validate(text="Players: Nora, Ada, Bo, Cleo\nDealer: Cleo\nUp: 10H\nBids: Nora orders")


def answer(name: str, args: str) -> str:
    """Calls "module.function" with the keywords in `args`. Gives its `value`, or an `error` for the user."""
    module, _, function = name.rpartition(".")
    try:
        value = getattr(import_module(module), function)(**json.loads(args))
        return json.dumps({"value": value}, allow_nan=False)
    except EuchreLogsError as error:
        return json.dumps({"error": str(error)})
    except MemoryError:
        raise  # WebAssembly never gives memory back, so the worker has to be replaced.
    except Exception:
        return json.dumps({"error": FAULT, "traceback": traceback.format_exc()})
