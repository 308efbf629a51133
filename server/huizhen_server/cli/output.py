"""Printing that keeps text as text: nothing in a note can move the cursor or reorder a line."""

import json
import re
import sys
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from google.protobuf.message import Message

# C1 controls, line separators and bidirectional overrides. JSON escapes only the C0 controls by itself.
_BEYOND_C0 = r"\x7f-\x9f\u2028-\u202e\u2066-\u2069"
_UNSAFE = re.compile(rf"[\x00-\x1f{_BEYOND_C0}]")
_UNSAFE_IN_JSON = re.compile(f"[{_BEYOND_C0}]")


def printable(text: str) -> str:
    return _UNSAFE.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)


def as_dict(message: "Message") -> dict[str, Any]:
    """The proto3 JSON mapping, with the proto's own names, and with zeros and empty lists written out."""
    from google.protobuf.json_format import MessageToDict

    return MessageToDict(message, preserving_proto_field_name=True, always_print_fields_with_no_presence=True)


def print_json(value: object, indent: int | None = None) -> None:
    text = json.dumps(value, ensure_ascii=False, indent=indent)
    print_line(_UNSAFE_IN_JSON.sub(lambda found: f"\\u{ord(found[0]):04x}", text))


def print_line(line: str) -> None:
    sys.stdout.write(line + "\n")
    sys.stdout.flush()
