"""A bug of this program, told in one line that is enough to find it."""

import traceback


def fault_text(error: Exception) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"a fault in euchre-logs stopped the work: {error!r:.200} in {place.name}, line {place.lineno}"
