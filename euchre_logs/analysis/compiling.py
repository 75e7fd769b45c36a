"""How the kernels are compiled. Numba's own decorators hide the types of what they wrap."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]
_BitCounter: TypeAlias = Callable[[int], int]
_Function = TypeVar("_Function", bound=Callable[..., Any])
_jit: Any = partial(numba.njit, error_model="numpy")


def compiled(signature: str) -> Callable[[_Function], _Function]:
    """Compile at import, and keep the result on disk if any folder for it can be written."""

    def decorate(function: _Function) -> _Function:
        try:
            kernel = _cached(function, signature)
        except (RuntimeError, OSError):
            kernel = _jit(signature)(function)
        return cast(_Function, kernel)

    return decorate


def _cached(function: Callable[..., Any], signature: str) -> Any:
    try:
        return _jit(signature, cache=True)(function)
    except Exception:
        # Unpickling a damaged cache can fail in any way. Recompiling empties it.
        _jit(cache=True)(function).recompile()
        return _jit(signature, cache=True)(function)


def helper(function: _Function) -> _Function:
    """For small functions that only kernels call, and that are compiled into them."""
    return cast(_Function, _jit()(function))


def _instruction(emit: Callable[[Any, Any], Any]) -> _BitCounter:
    """One machine instruction, which only a kernel can call. `emit` takes LLVM's builder and the operand."""

    def typed(_context: Any, _bits: Any) -> Any:
        return numba.int64(numba.int64), lambda _context, builder, _signature, bits: emit(builder, bits[0])

    return cast(_BitCounter, intrinsic(typed))


# The flag asks for 64 where no bit is set.
_ZERO_IS_DEFINED = ir.Constant(ir.IntType(1), 0)
count_bits = _instruction(lambda builder, bits: builder.ctpop(bits))
leading_zeros = _instruction(lambda builder, bits: builder.ctlz(bits, _ZERO_IS_DEFINED))
trailing_zeros = _instruction(lambda builder, bits: builder.cttz(bits, _ZERO_IS_DEFINED))
