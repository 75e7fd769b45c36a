"""Build the commonest events without validating them, as pydantic's `model_construct` does for models.

Their parts come from the grammar and the lexicon, which admit nothing that validation would refuse.
"""

from collections.abc import Callable
from dataclasses import field, fields, make_dataclass
from typing import Any, TypeVar, cast

_Shape = TypeVar("_Shape")


def trusted(cls: type[_Shape]) -> Callable[..., _Shape]:
    """A constructor of `cls`. It fills a twin that is not frozen, which is quick, and then freezes it."""

    def freeze(twin: Any) -> None:
        twin.__class__ = cls

    members = [(each.name, Any, field(default=each.default)) for each in fields(cast("Any", cls))]
    return make_dataclass(
        cls.__name__, members, namespace={"__post_init__": freeze}, slots=True, repr=False, eq=False
    )
