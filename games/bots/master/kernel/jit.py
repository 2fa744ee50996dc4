"""How the kernel is compiled, and the few machine instructions that it needs."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.core.cgutils import alloca_once, false_bit
from numba.extending import intrinsic

from games.bots.master.kernel import cache

F = TypeVar("F", bound=Callable[..., Any])

numba.config.CACHE_DIR = str(cache.folder())

# Counting references to arrays would cost more than most of these functions do, so none allocates.
_OPTIONS = {"_nrt": False, "fastmath": True, "error_model": "numpy", "no_cfunc_wrapper": True}


def inner(function: F) -> F:
    """A function that only compiled code may call."""
    return _compiled(function, no_cpython_wrapper=True)


def inlined(function: F) -> F:
    """One that is copied into each of its callers, where its arguments may be constants."""
    return _compiled(function, no_cpython_wrapper=True, forceinline=True)


def uncached_entry(function: F) -> F:
    """For code outside the kernel's folder, a change in which the cache would miss."""
    return _compiled(function)


def entry(function: F) -> F:
    """A function that Python may call too."""
    return _compiled(function, cache=True, nogil=True)


def _compiled(function: F, **options: bool) -> F:
    compiled = numba.njit(**_OPTIONS, **options)(function)
    # Or else numba compiles a function again for each constant that it is called with.
    template = compiled.get_call_template
    compiled.get_call_template = lambda types, named: template(
        tuple(map(numba.types.unliteral, types)), named
    )
    return cast(F, compiled)


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(context: Any, bits: Any) -> Any:
        return numba.int64(numba.int64), lambda _, builder, __, arguments: emit(builder, arguments[0])

    return cast(Callable[[int], int], intrinsic(typed))


count_bits = _instruction(lambda builder, bits: builder.ctpop(bits))
zeros_below = _instruction(lambda builder, bits: builder.cttz(bits, false_bit))
zeros_above = _instruction(lambda builder, bits: builder.ctlz(bits, false_bit))


def _on_stack(context: Any, size: Any) -> Any:
    def emit(context: Any, builder: Any, *_: Any) -> Any:
        return alloca_once(builder, context.get_data_type(numba.float32), size.literal_value)

    return numba.types.CPointer(numba.float32)(size), emit


# Room for a constant number of floats. The compiler knows that no array overlaps it, so loops are vectorised.
on_stack = cast(Callable[[int], Any], intrinsic(prefer_literal=True)(_on_stack))
