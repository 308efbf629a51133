"""From values to protobuf messages. One thing has one name in both, so fields are matched by name."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, TypeVar

from google.protobuf.message import Message

M = TypeVar("M", bound=Message)
Convert = Callable[[Any], object]


def mirror(kind: type[M], *values: object, **more: object) -> M:
    """A message filled from the dataclasses `values`. What the message has no field for is not sent."""
    arguments: dict[str, object] = {}
    for value in values:
        arguments |= _arguments(value, kind.DESCRIPTOR)
    return kind(**arguments, **more)


def _arguments(value: Any, descriptor: Any) -> dict[str, object]:
    arguments = {}
    for name, convert in _plan(value.__class__, descriptor):
        if (member := getattr(value, name)) is not None:
            arguments[name] = convert(member) if convert else member
    return arguments


@cache
def _plan(kind: type, descriptor: Any) -> list[tuple[str, Convert | None]]:
    names = [field.name for field in fields(kind) if field.name in descriptor.fields_by_name]
    return [(name, _converter(descriptor.fields_by_name[name])) for name in names]


def _converter(field: Any) -> Convert | None:
    if field.enum_type:
        prefix = field.enum_type.values_by_number[0].name.removesuffix("UNSPECIFIED")
        numbers = {each.name.removeprefix(prefix).lower(): each.number for each in field.enum_type.values}
        return _each(field, numbers.__getitem__)
    if field.message_type:
        return _each(field, lambda one: _arguments(one, field.message_type) if is_dataclass(one) else one)
    return None


def _each(field: Any, convert: Convert) -> Convert:
    return (lambda members: [convert(member) for member in members]) if field.is_repeated else convert
