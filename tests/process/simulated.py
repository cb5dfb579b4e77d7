"""A simulated Discord on loopback, for a bot in another process.

Servers, channels and users are simcord's own, but an action returns as soon as it is sent, so people can act at once:

    async with SimulatedDiscord() as discord:
        channel = (server := discord.create_guild()).create_text_channel("table")
        alice = server.add_member(discord.create_user("alice"))
        reply = await discord.reply(alice.slash(channel, "status"))

This leans on simcord's internals, which is one reason why its version is pinned.
"""

import asyncio
import json
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime

import discord
import simcord
from aiohttp import web
from simcord.backend.cdn import CDN_BASE

from tests.play.table import said
from tests.process.gateway import Gateway
from tests.process.rest import Rest

TOKEN = "simulated.token.that-opens-nothing"
# Long enough for a busy machine: it only ends a test that has already failed.
PATIENCE = 60
DEFERRALS = (5, 6)


@dataclass
class Reply:
    """What became of one interaction. `seconds` runs to the first real answer: a deferral is not one."""

    result: simcord.InteractionResult
    sent_at: float
    seconds: float | None = None
    answered: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def text(self):
        return said(self.result)


class SimulatedDiscord(simcord.Env):
    def __init__(self, shard_count=1):
        # simcord reads the shard count from a client. This one never connects.
        super().__init__(discord.AutoShardedClient(intents=discord.Intents(guilds=True), shard_count=shard_count))
        # Real time, so that the three seconds to answer an interaction are real too.
        self.backend.clock.now = lambda: datetime.now(UTC)
        self.port = None
        self.gateway = Gateway(self.backend, TOKEN, shard_count, self._encode)
        self.rest = Rest(self.backend, TOKEN, self.gateway, self._encode)
        self._replies = {}
        self._register_dispatch_observer(self._expect_reply)
        self.rest.observers.append(self._notice_reply)

    async def __aenter__(self):
        app = web.Application(client_max_size=25 << 20)
        app.router.add_get("/gateway/", self.gateway.serve)
        app.router.add_get("/cdn/{path:.*}", self._serve_file)
        app.router.add_route("*", "/api/v10/{path:.*}", self.rest.serve)
        self._runner = web.AppRunner(app, shutdown_timeout=0.2, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        self.gateway.url = f"ws://127.0.0.1:{self.port}/gateway/"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    async def send(self, action):
        """Send an action such as `alice.click(...)`, and return its Reply without waiting for the bot."""
        return self._replies[(await action)._interaction.token]

    async def reply(self, action, patience=PATIENCE):
        """Send an action, and wait for the bot's answer."""
        reply = await self.send(action)
        await asyncio.wait_for(reply.answered.wait(), patience)
        return reply

    def messages(self, channel, viewer=None):
        """What `viewer`, or anyone, sees in a channel, oldest first. These can be clicked."""
        stored = self.backend.messages.get(channel.id, {}).values()
        return [
            simcord.ResponseMessage(self, message) for message in stored if message.visible_to(viewer and viewer.id)
        ]

    def _expect_reply(self, interaction):
        self._replies[interaction.token] = Reply(simcord.InteractionResult(self, interaction), time.monotonic())

    def _notice_reply(self, request):
        reply = self._replies.get(request.interaction_token)
        if reply is None or reply.answered.is_set() or request.status >= 400 or request.method == "GET":
            return
        if not (request.path.endswith("/callback") and request.body["type"] in DEFERRALS):
            reply.seconds = request.at - reply.sent_at
            reply.answered.set()

    async def _serve_file(self, request):
        return web.Response(body=self.backend.cdn.get(f"{CDN_BASE}/{request.match_info['path']}"))

    def _encode(self, payload):
        return json.dumps(payload).replace(CDN_BASE, f"http://127.0.0.1:{self.port}/cdn")

    async def _settle_internal(self, **_):
        """There is no bot in this process to wait for."""


async def until(condition, patience=PATIENCE):
    """Wait for `condition()` to give something true, and return that."""
    async with asyncio.timeout(patience):
        while not (found := condition()):
            await asyncio.sleep(0.01)
    return found
