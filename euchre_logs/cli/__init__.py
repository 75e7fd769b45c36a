"""The command line: thin commands over `euchre_logs.api`."""

import gc
import os
import sys

# Start-up makes many objects that stay, and checking makes few cycles: frequent collection finds nothing.
_ALLOCATIONS_A_COLLECTION = 100_000


def main() -> None:
    """The entry point, which may tune the whole process."""
    gc.set_threshold(_ALLOCATIONS_A_COLLECTION)
    # Spares a search of every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    from euchre_logs.cli.app import run

    try:
        run(sys.argv[1:])
    finally:
        # Otherwise Python takes every module apart as it exits, which is a seventh of a short run.
        gc.freeze()
