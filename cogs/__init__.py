"""Slash commands: each parses its options, calls one rule and shows the result."""

import pkgutil
from importlib import import_module

from discord.ext import commands

from bot.client import Doombound
from bot.controls.commands import message_menu
from cogs._options import Cog, Group


async def setup(bot: Doombound) -> None:
    """Adds every cog in this package. A module with commands for a message's menu names them in `MENUS`."""
    kinds: tuple[type[commands.Cog], ...] = (Cog, Group)
    for found in pkgutil.walk_packages(__path__, f"{__name__}."):
        module = import_module(found.name)
        for cog in (cog for kind in kinds for cog in kind.__subclasses__()):
            if cog.__module__ == found.name:
                await bot.add_cog(cog())
        for name, callback in getattr(module, "MENUS", {}).items():
            bot.tree.add_command(message_menu(name, callback))
