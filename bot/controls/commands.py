"""Makes slash commands, and those on a message's menu, answer their own refusals."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

import discord
from discord import app_commands

from bot.controls.replies import Interaction, report

Command = app_commands.Command[Any, ..., Any]


class AnswersRefusals:
    """A refusal is an answer, so it is kept from the tree's error hook, which monitors and simcord count as a crash.

    Each command is built again around its function, so `app_commands.command` must be its outermost decorator.
    """

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for name, member in list(vars(cls).items()):
            if isinstance(member, app_commands.Command):
                setattr(cls, name, _answering(member))


def _answering(command: Command) -> Command:
    callback: Any = command.callback

    @wraps(callback)
    async def answer(cog: Any, interaction: Interaction, **options: Any) -> None:
        try:
            await callback(cog, interaction, **options)
        except Exception as error:
            await report(interaction, error)

    rebuilt: Command = app_commands.Command(name=command.name, description=command.description, callback=answer)
    if _declared(rebuilt) != _declared(command):
        raise TypeError(f"Put app_commands.command above the other decorators of {callback.__qualname__}.")
    return rebuilt


def message_menu(
    name: str, callback: Callable[[Interaction, discord.Message], Awaitable[None]]
) -> app_commands.ContextMenu:
    @wraps(callback)
    async def answer(interaction: Interaction, message: discord.Message) -> None:
        try:
            await callback(interaction, message)
        except Exception as error:
            await report(interaction, error)

    in_servers = app_commands.AppCommandContext(guild=True)
    return app_commands.ContextMenu(name=name, callback=answer, allowed_contexts=in_servers)


def _declared(command: Command) -> list[object]:
    """What a decorator can change."""
    options = [(o.display_name, o.description, o.choices, o.autocomplete) for o in command.parameters]
    contexts = command.allowed_contexts and command.allowed_contexts.to_array()
    return [options, contexts, command.checks, command.default_permissions, command.nsfw]
