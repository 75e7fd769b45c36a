"""The names that a user may type, for shell completion. Each is imported only when it is asked for."""

from typing import get_args


def format_names() -> list[str]:
    from euchre_logs.formats.registry import FORMATS

    return list(FORMATS)


def writer_names() -> list[str]:
    from euchre_logs.formats.registry import WRITERS

    return list(WRITERS)


def finding_codes() -> list[str]:
    from euchre_logs.model.findings import Code

    return list(get_args(Code))


def rule_names(incomplete: str) -> list[str]:
    """Each preset and option, after the rules that are already typed."""
    from euchre_logs.rules.presets import PRESETS
    from euchre_logs.rules.ruleset import OPTIONS

    earlier, comma, _ = incomplete.rpartition(",")
    return [earlier + comma + name for name in (*PRESETS, *OPTIONS)]
