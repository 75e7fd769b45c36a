"""How a writer says that its format cannot hold a game."""

from euchre_logs.model.errors import EuchreLogsError


class RefusedError(EuchreLogsError):
    """Writing a game in this format would change it."""


class PartlyRefusedError(RefusedError):
    """Some games were refused. The output holds the others, and is complete in itself."""
