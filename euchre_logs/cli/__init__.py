"""The command line: thin commands over `euchre_logs.api`."""

from euchre_logs.cli.app import main

__all__ = ["main"]
