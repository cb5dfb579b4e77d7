"""What was entered in a form, read from its submission, since no form is kept in memory."""

from collections.abc import Iterator
from typing import Any

import discord
from discord.app_commands import Namespace


class Form:
    """Each field is asked for by its id. One that was left empty, or that an older form lacks, is empty."""

    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self._interaction = interaction
        data: Any = interaction.data or {}
        self._uploads = data.get("resolved", {}).get("attachments", {})
        self._fields = {field["custom_id"]: field for field in _fields_in(data.get("components", []))}

    @property
    def keys(self) -> list[str]:
        return list(self._fields)

    def text(self, key: str) -> str:
        """Of a text box, or the one choice of a radio group or a menu."""
        field = self._fields.get(key, {})
        (value,) = field.get("values") or [field.get("value") or ""]
        return str(value)

    def values(self, key: str) -> list[str]:
        """Of a checkbox group or a menu. People, roles and channels are given by their ids."""
        return list(self._fields.get(key, {}).get("values") or [])

    def is_ticked(self, key: str) -> bool:
        return self._fields.get(key, {}).get("value") is True

    def files(self, key: str) -> list[discord.Attachment]:
        """discord.py builds these only for a form that it has kept, or as here, for a command's options."""
        kind = discord.AppCommandOptionType.attachment.value
        options: Any = [{"name": upload, "type": kind, "value": upload} for upload in self.values(key)]
        return [file for _, file in Namespace(self._interaction, {"attachments": self._uploads}, options)]

    @property
    def typed(self) -> list[str]:
        """What is in each text box that is not empty."""
        boxes = [key for key, field in self._fields.items() if field["type"] == discord.ComponentType.text_input.value]
        return [text for key in boxes if (text := self.text(key)).strip()]


def _fields_in(parts: list[Any]) -> Iterator[Any]:
    for part in parts:
        if "custom_id" in part:
            yield part
        yield from _fields_in([part["component"]] if "component" in part else part.get("components", []))
