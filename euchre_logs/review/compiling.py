"""How the kernels are compiled. Numba's own decorators hide the types of what they wrap."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba.cpython.unsafe import numbers
from numba.extending import intrinsic
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]
_BitCounter: TypeAlias = Callable[[int], int]
_Function = TypeVar("_Function", bound=Callable[..., Any])
_jit: Any = numba.njit


def compiled(signature: str) -> Callable[[_Function], _Function]:
    """Compile at import and keep the result on disk, if any folder for it can be written."""

    def decorate(function: _Function) -> _Function:
        try:
            kernel = _jit(signature, cache=True, error_model="numpy")(function)
        except (RuntimeError, OSError):
            kernel = _jit(signature, error_model="numpy")(function)
        return cast(_Function, kernel)

    return decorate


def helper(function: _Function) -> _Function:
    """For small functions that only kernels call, and that are compiled into them."""
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "forceinline": True}
    return cast(_Function, _jit(error_model="numpy", **options)(function))


def _count_bits(_context: Any, _bits: Any) -> Any:
    return numba.int64(numba.int64), lambda _context, builder, _signature, bits: builder.ctpop(bits[0])


# Each is one machine instruction, and can be called only from a kernel.
count_bits = cast(_BitCounter, intrinsic(_count_bits))
leading_zeros = cast(_BitCounter, numbers.leading_zeros)
trailing_zeros = cast(_BitCounter, numbers.trailing_zeros)
