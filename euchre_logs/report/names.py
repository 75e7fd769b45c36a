"""Players' names cut to fit the columns of a table."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len, set_cell_size

from euchre_logs.report.text import safe


def short_names(players: Sequence[str], width: int) -> dict[str, str]:
    """Each name whole if it fits, else by its first word, else cut; in the first way that tells all apart."""
    names = [safe(player) for player in players]
    for forms in zip(*(_shortenings(name, seat, width) for seat, name in enumerate(names, 1)), strict=True):
        if len(set(forms)) == len(forms):
            break
    return dict(zip(players, forms, strict=True))


def _shortenings(name: str, seat: int, width: int) -> Iterator[str]:
    words = name.split() or [name]
    initialled = f"{words[0]} {words[-1][0]}" if len(words) > 1 else name
    for form in (words[0], initialled, words[-1]):
        yield name if cell_len(name) <= width else _cut(form, width)
    yield _cut(f"{seat} {name}", width)


def _cut(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, width - 1).rstrip() + "…"
