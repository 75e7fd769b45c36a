"""Apply repairs to one log, and write it or the changes."""

import sys

from euchre_logs.api.annotating import Rewritten
from euchre_logs.api.checking import open_record
from euchre_logs.api.commands.output import binary_output, input_paths, make_console
from euchre_logs.api.commands.rewriting import rewrite_in_place, write_out
from euchre_logs.api.fixing import Mending, first_repair
from euchre_logs.api.inputs import STDIN, display_name
from euchre_logs.api.settings import Settings
from euchre_logs.files.atomic import refuse_read_only
from euchre_logs.files.source import NOTE_MARK, Source
from euchre_logs.model.errors import EuchreLogsError, UnreadableError
from euchre_logs.model.wording import count
from euchre_logs.report.fixing import applied_lines, coloured_diff, diff_lines, left_line
from euchre_logs.report.text import safe


def fix_file(
    path: str, settings: Settings, output: str | None, *, yes: bool, diff: bool, in_place: bool
) -> int:
    if not yes and not _can_ask(path):
        raise EuchreLogsError(
            "nothing was changed: there is no terminal to ask on; add --yes to take each first repair"
        )
    if in_place and not yes:
        refuse_read_only(path)  # before the questions, whose answers would be lost
    mendings: list[Mending] = []

    def mend(source: Source) -> Rewritten:
        mendings.append(_mended(source, settings, yes))
        return mendings[0].log

    try:
        if in_place:
            rewrite_in_place(path, mend)
        else:
            mend(open_record(path))
    except UnreadableError as error:
        raise EuchreLogsError(f"{display_name(path)}: {error}") from None
    [mending] = mendings
    if diff:
        _write_diff(mending, output, input_paths([path], settings))
    elif not in_place:
        write_out(mending.log, output, input_paths([path], settings))
    sys.stdout.flush()
    _tell(mending, yes, is_saved=in_place or (not diff and (output is not None or not sys.stdout.isatty())))
    return 1 if mending.left else 0


def _can_ask(path: str) -> bool:
    return path != STDIN and sys.stdin is not None and sys.stdin.isatty() and sys.stderr.isatty()


def _mended(source: Source, settings: Settings, yes: bool) -> Mending:
    from euchre_logs.api.commands.asking import Asking

    mending = Mending(source, settings)
    mending.run(first_repair if yes else Asking(), in_order=not yes)
    return mending


def _write_diff(mending: Mending, output: str | None, inputs: list[str | None]) -> None:
    source = mending.log.source
    if output in (None, STDIN) and sys.stdout.isatty():
        console = make_console(sys.stdout)
        for line in coloured_diff(diff_lines(source.name, mending.original, mending.log.text)):
            console.print(line, soft_wrap=True)
        return
    # `patch` needs the file's own bytes, but cannot read UTF-16 at all.
    is_wide = len("a".encode(source.encoding)) > 1
    mark = "\ufeff" if source.bom and not is_wide else ""
    lines = diff_lines(source.name, mark + mending.original, mark + mending.log.text)
    with binary_output(output, inputs) as out:
        out.write("".join(lines).encode("utf-8" if is_wide else source.encoding, "replace"))


def _tell(mending: Mending, yes: bool, is_saved: bool) -> None:
    name = mending.log.source.name
    lines = [line for each in mending.applied for line in applied_lines(name, each.finding, each.repair, yes)]
    lines += [left_line(name, each.finding, each.reason) for each in mending.left]
    left = count(len(mending.left), "error") if mending.left else "no error"
    lines.append(f"{name}: {count(len(mending.applied), 'repair')} made, {left} left")
    if mending.warnings:
        lines.append(f"It has {count(mending.warnings, 'warning')} too, which `euchre-logs validate` shows.")
    if mending.applied and not is_saved:
        lines.append("The file itself is unchanged: --in-place rewrites it.")
    if mending.applied and NOTE_MARK in mending.original:
        lines.append("Its notes are as they were: `euchre-logs annotate --in-place` renews them.")
    for line in lines:
        print(safe(line), file=sys.stderr)
