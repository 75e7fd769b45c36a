"""How an event's class is made: frozen, validated by pydantic, and plain in its errors and in print."""

import inspect
import re
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, Final, TypeVar, dataclass_transform

from pydantic import ConfigDict, TypeAdapter, ValidationError
from pydantic_core import ArgsKwargs, ErrorDetails

from euchre_logs.model.arguments import wrong_type
from euchre_logs.model.cards import CARD_PATTERN, JOKER, SUIT_SYMBOLS

_Shape = TypeVar("_Shape")
_LETTERS: Final = str.maketrans({symbol: letter for letter, symbol in SUIT_SYMBOLS.items()})
# By pydantic's type of error.
_WANTED: Final = {
    "string_type": "a str",
    "tuple_type": "a list or tuple",
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), "an int"),
    **dict.fromkeys(("bool_type", "bool_parsing"), "a bool"),
    "dataclass_type": "a {class_name}",
    "is_instance_of": "a {class}",
    **dict.fromkeys(
        ("union_tag_invalid", "union_tag_not_found", "model_attributes_type"), "an event of bidding or play"
    ),
}


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def shape(cls: type[_Shape]) -> type[_Shape]:
    """Make a validated, frozen slots class: half the time and a tenth of the memory of a BaseModel."""
    made: Any = dataclass(frozen=True, slots=True, repr=False)(cls)
    made.__pydantic_config__ = ConfigDict(extra="forbid")
    made.__signature__ = inspect.signature(made)
    made.__init__, made.__repr__ = _initialise, _shown
    return made  # type: ignore[no-any-return]


@cache
def adapter(cls: type) -> TypeAdapter[Any]:
    """Built when first needed, which keeps start-up short."""
    return TypeAdapter(cls)


def _initialise(self: Any, /, *args: object, **kwargs: object) -> None:
    try:
        adapter(self.__class__).validator.validate_python(ArgsKwargs(args, kwargs), self_instance=self)
    except ValidationError as error:
        raise _refusal(type(self), args, kwargs, error.errors()[0]) from None


def _shown(self: Any) -> str:
    """The call that makes an equal event."""
    values = ((each, getattr(self, each.name)) for each in fields(self) if each.compare)
    given = (f"{each.name}={value!r}" for each, value in values if value != each.default)
    return f"{type(self).__name__}({', '.join(given)})"


def _refusal(
    cls: type, args: tuple[object, ...], kwargs: dict[str, object], error: ErrorDetails
) -> Exception:
    names = [each.name for each in fields(cls)]
    try:
        inspect.signature(cls).bind(*args, **kwargs)
    except TypeError as misfit:
        return TypeError(f"{cls.__name__}({', '.join(name for name in names if name != 'type')}): {misfit}")
    first, *within = error["loc"]
    name = f"{cls.__name__}.{names[first] if isinstance(first, int) else first}"
    name += "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in within)
    value, kind, context = error["input"], error["type"], error.get("ctx", {})
    if kind == "string_pattern_mismatch":
        return ValueError(f"{name}: {value!r:.40} is no card; {_card_advice(value)}")
    if kind == "literal_error":
        refusal = ValueError if isinstance(value, str) else TypeError
        return refusal(f"{name} must be {context['expected']}, not {value!r:.40}")
    if kind in _WANTED:
        return wrong_type(name, value, _WANTED[kind].format_map(context))
    return ValueError(f"{name}: {context.get('error', error['msg'])}")


def _card_advice(written: str) -> str:
    code = written.strip().upper().replace("10", "T").translate(_LETTERS)
    for meant in (code, code[::-1], code.lower()):
        if re.fullmatch(CARD_PATTERN, meant):
            return f"write {meant!r}"
    return f"write the rank and then the suit, as in 'TH' or 'JD', or {JOKER!r}, or '??' for one not seen"
