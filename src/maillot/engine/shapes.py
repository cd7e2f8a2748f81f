"""Shapes that hold the data of any game in the registry, for the models of what leaves the server."""

import operator
from functools import cache, reduce
from types import UnionType
from typing import Annotated, Any, NotRequired, Union, get_args, get_origin

from typing_extensions import TypedDict, get_type_hints, is_typeddict

from maillot.engine.registry import BOXES

_under_way: set[object] = set()


@cache
def widened(shape: Any) -> Any:
    """The type `shape`, in which every core shape, however deep, may also have any game's own keys.

    A shape that contains itself is widened only at its top.
    """
    if is_typeddict(shape):
        return shape if shape in _under_way else _widened_keys(shape)
    origin, arguments = get_origin(shape), get_args(shape)
    if origin is Annotated:
        return Annotated[widened(arguments[0]), *arguments[1:]]
    if origin not in (list, dict, tuple, Union, UnionType):
        return shape
    wider = tuple(widened(argument) for argument in arguments)
    if wider == arguments:
        return shape
    return reduce(operator.or_, wider) if origin in (Union, UnionType) else origin[wider]


def _widened_keys(shape: Any) -> Any:
    declared = _keys(shape)
    keys = dict(declared)
    for box in BOXES.values():
        for extension in box.shapes:
            if _parent(extension) in _lineage(shape):
                for key, hint in _keys(extension).items():
                    if key not in declared:
                        keys[key] = keys.get(key, hint) | hint
    _under_way.add(shape)
    keys = {key: widened(hint) for key, hint in keys.items()}
    _under_way.remove(shape)
    if keys == declared:
        return shape
    fields = {
        key: hint if key in shape.__required_keys__ else NotRequired[hint] for key, hint in keys.items()
    }
    make: Any = TypedDict
    wider = make(shape.__name__, fields)
    wider.__doc__, wider.__module__ = shape.__doc__, shape.__module__
    return wider


def _keys(shape: object) -> dict[str, Any]:
    hints = get_type_hints(shape, include_extras=True)
    optional: object = NotRequired
    return {key: get_args(hint)[0] if get_origin(hint) is optional else hint for key, hint in hints.items()}


def _parent(extension: Any) -> object:
    return extension.__orig_bases__[0]


def _lineage(shape: Any) -> list[object]:
    parents = [base for base in shape.__orig_bases__ if is_typeddict(base)]
    return [shape, *(ancestor for parent in parents for ancestor in _lineage(parent))]
