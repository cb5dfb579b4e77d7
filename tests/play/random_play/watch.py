"""What must hold after every step of random play."""

import logging
from copy import deepcopy
from dataclasses import replace

from simcord.backend.errors import BackendError
from simcord.http import router as discord_api
from sqlalchemy import select

from bot.engine import exports, history_file, imports
from bot.engine.caller import Caller
from bot.store import games
from bot.store.schema import GameRow, OutboxRow
from rules.action.act import Act
from rules.maneuvers import autopilot
from rules.referee import prompts, timing, transfer
from rules.referee.consequences import perform
from rules.state.audience import Reader
from rules.state.snapshot import dump_game, load_game
from rules.table import fights, gm_tools
from tests.dice import seeded
from tests.play import openapi
from tests.play.table import replies, said

NO_SUCH_MEMBER, NO_SUCH_MESSAGE = 10007, 10008


def _is_expected(method, path, body, error):
    """How Discord says that someone is not in a thread; and an edit of a speech that came back without its post."""
    if error.code == NO_SUCH_MEMBER:
        return method == "GET" and "/thread-members/" in path
    return error.code == NO_SUCH_MESSAGE and method == "PATCH" and "💬" in str(body.get("components"))


class Watch:
    def __init__(self, table, caplog, monkeypatch):
        self.table, self.caplog = table, caplog
        self._snapshots, self._refused = {}, []
        dispatch = discord_api.dispatch

        def note_refusals(backend, method, path, **request):
            try:
                return dispatch(backend, method, path, **request)
            except BackendError as error:
                if not _is_expected(method, path, request.get("json") or {}, error):
                    self._refused.append(f"{method} {path}: {error}")
                raise

        monkeypatch.setattr(discord_api, "dispatch", note_refusals)

    async def game_in(self, channel):
        async with self.table.env.bot.database.read() as connection:
            game_id = await games.in_channel(connection, channel.id)
        return game_id and load_game(self._snapshots[game_id])

    def check_answer(self, result):
        self.check_log()
        assert result.acknowledged, "no answer"
        assert not any(message.flags.loading for message in replies(result)), "no answer but “thinking”"
        assert "Sorry, " not in said(result), f"an apology: {said(result)}"

    async def check_all(self):
        self.check_log()
        async with self.table.env.bot.database.read() as connection:
            rows = (await connection.execute(select(GameRow.id, GameRow.snapshot, GameRow.due_at))).all()
            waiting = (await connection.scalars(select(OutboxRow.letter))).all()
        assert not waiting, f"undelivered: {waiting}"
        for game_id, snapshot, due_at in rows:
            assert due_at is None or due_at > self.table.stage.now.timestamp(), f"game {game_id} is stuck: overdue"
            if snapshot != self._snapshots.get(game_id):
                self._snapshots[game_id] = snapshot
                await self.table.env.bot.runner.read(Caller(game_id, in_bin=True), _check_game)

    def check_log(self):
        ours = [r for r in self.caplog.records if r.levelno >= logging.ERROR or r.name.startswith(("bot.", "cogs."))]
        logged = [record.getMessage() for record in ours if record.levelno >= logging.WARNING]
        requests = self.table.env.http_requests
        refused = self._refused + (openapi.faults(requests) if openapi.DESCRIPTION.exists() else [])
        requests.clear()
        assert not refused, "Discord would refuse " + "\n".join(refused)
        assert not logged, "logged: " + "\n".join(logged)


async def _check_game(transaction):
    act = transaction.act
    if not act.game.duel:
        export = await exports.gather(transaction, Reader(act.user, is_gm=True))
        _check_import(act, export.contents)
    if act.game.fight:
        _check_fight(act)


def _tried(act, game, user, rule):
    """The game as the rule would leave it."""
    trial = Act(
        deepcopy(game), user, seeded(1), act.now, autopilot.plan, act.own_styles, adventure_text=act.adventure_text
    )
    perform(trial, rule)
    return load_game(dump_game(trial.game))


def _told(log):
    return [(row["text"], row["facts"]) for batch in log for row in history_file.unsqueezed(batch)]


def _check_import(act, contents):
    # The rows before these were checked after earlier actions.
    newest = [history_file.squeezed(history_file.unsqueezed(batch)[-20:]) for batch in contents.log[-1:]]
    unpacked = imports.unpack(imports.pack(replace(contents, log=newest)).data)
    assert _told(unpacked.log) == _told(newest), "an import changed the log"
    imported = unpacked.imported
    game = _tried(act, gm_tools.new_game(1), 1, lambda trial: transfer.adopt(trial, imported))
    names = [[character.name for character in each.characters + each.hidden] for each in (game, act.game)]
    assert names[0] == names[1], "an import lost someone"


def _check_fight(act):
    game, fight = act.game, act.game.fight
    if game.duel:
        assert fight.deadline or fight.ending, "a duel is stuck: it would never end by itself"
        return
    if game.awaits_gm:
        return  # Whoever takes it on is checked as its GM.
    if not game.runs_itself:
        assert _tried(act, game, game.lead_gm, fights.end).fight is None, "a fight is stuck: it cannot be ended"
    elif fight.ending:
        assert game.calls, "a fight is stuck: it is decided, and the bot has not ended it"
    if fight.ending or game.paused_at or not game.fighters:
        return
    players = game.keepers(game.fighters)
    if game.runs_itself and players and all(game.players[user].away for user in players):
        game = _tried(act, game, players[0], lambda trial: timing.set_away(trial, False))
        if not (fight := game.fight) or fight.ending:
            return
    left_to_the_gm = fight.held or (fight.mode == "maneuvers" and not fight.awaited_anyone)
    if game.runs_itself:
        left_to_the_gm = bool(game.calls)  # There is none, so only a Go on may hold it.
    assert fights.awaited(game) or left_to_the_gm or prompts.open_prompts(game), "a fight is stuck: it waits for nobody"
    after = _tried(act, game, game.lead_gm, fights.stop_waiting)
    # A missed turn that the autopilot plays may leave someone at death's door, for whom the band waits.
    newly_dying = any(c.storm.at_deaths_door and c != game.get(c.id) for c in after.fighters)
    assert _moment(after.fight) != _moment(fight) or newly_dying, "a fight is stuck: the GM cannot move it on"


def _moment(fight):
    return fight and (fight.round, fight.band, fight.held, fight.ending)
