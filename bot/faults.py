"""Logging what went wrong, without the values that could hold a secret."""

import logging
import traceback

import discord
from sqlalchemy.exc import OperationalError

log = logging.getLogger(__name__)


def log_fault(doing: str, error: BaseException) -> None:
    """An exception's message may quote a pick, so only its kind and its frames are kept."""
    cause = ""
    if isinstance(error, OperationalError):
        cause = f" ({error.orig})"
    elif isinstance(error, discord.HTTPException):
        cause = f" (status {error.status}, code {error.code})"
    frames = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s failed with %s%s\n%s", doing, type(error).__name__, cause, frames)
