"""A kernel whose cache is damaged is compiled again, and kept again."""

import os
import subprocess
import sys

import pytest

pytest.importorskip("numba")

KERNEL = """
from euchre_logs.analysis.compiling import compiled, count_bits, leading_zeros, trailing_zeros

@compiled("UniTuple(int64, 3)(int64)")
def counts(bits):
    return count_bits(bits), leading_zeros(bits), trailing_zeros(bits)

print(*counts(0b10100), "hits", len(counts.stats.cache_hits))
"""


@pytest.mark.parametrize(("part", "kept"), [("*.nbi", 0), ("*.nbc", 500)])
def test_a_damaged_cache_is_rebuilt(tmp_path, part, kept):
    (script := tmp_path / "kernel.py").write_text(KERNEL)
    environment = {**os.environ, "NUMBA_CACHE_DIR": str(tmp_path)}

    def output():
        return subprocess.check_output([sys.executable, script], env=environment, text=True).strip()

    assert output() == "2 59 2 hits 0"
    (saved,) = tmp_path.rglob(part)
    saved.write_bytes(saved.read_bytes()[:kept])
    assert [output(), output()] == ["2 59 2 hits 0", "2 59 2 hits 1"]
