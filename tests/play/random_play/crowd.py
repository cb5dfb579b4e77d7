"""A GM, two players and a stranger, who type and tap at random."""

import random
from collections import Counter
from dataclasses import dataclass, replace
from functools import partial

from discord.app_commands import Command
from simcord.actors import _component_interaction
from simcord.backend.access import can_access_message

from bot.controls import replies as answers
from bot.features.forecasts import jobs
from rules.maneuvers.autopilot import review
from rules.table import fights
from tests.dice import seeded
from tests.play.access.rows import CONTROLS, GM, MESSAGE_MENUS
from tests.play.random_play import sense
from tests.play.random_play.openings import OPENINGS
from tests.play.random_play.typist import ADVENTURE, Typist
from tests.play.table import parts_of, replies, said

MENU, TEXT_BOX = 3, 4
UPLOAD, CHECKBOXES, CHECKBOX = 19, 22, 23
STAPLES = [
    *("test", "attack", "attack", "maneuver", "maneuver", "fight reveal", "fight next", "damage", "undo", "undo"),
    *("foe add", "map new", "character create", "doom add", "summon", "status", "move", "duel", "spar", "play"),
    *("encounter start", "game split", "call", "call", "say", "note", "clock", "rescue", "style add"),
    *("style show", "foe remove", "log", "sheet"),
]
"""Typed more often than the rest, since they lead to more."""
SLOW = {"style check", "encounter forecast"}
"""Even cut short they are slow, so each is typed once in four seeds."""


@dataclass(frozen=True)
class Control:
    channel_id: int
    message_id: int
    part: dict

    @property
    def action(self):
        return action_of(self.part)

    def saying(self, words):
        """With only those choices that have the words, or None if it has them nowhere."""
        if words in self.part.get("label", ""):
            return self
        options = [option for option in self.part.get("options", []) if words in option["label"]][:1]
        return replace(self, part=self.part | {"options": options, "max_values": 1}) if options else None


def action_of(part):
    return part["custom_id"].split(":")[1]


def slash_commands(bot):
    return {command.qualified_name: command for command in bot.tree.walk_commands() if isinstance(command, Command)}


def _dealt(names, seed):
    """Seeds 0 to 3 have them all between them, however short they are, as do 4 to 7, and so on."""
    return random.Random(seed // 4).sample(names, len(names))[seed % 4 :: 4]


def _cut_slow_work_short(monkeypatch):
    opponents = review.opponents
    monkeypatch.setattr(review, "opponents", lambda *given: opponents(*given)[:1])
    monkeypatch.setattr("rules.forecasts.forecast.FIGHTS", jobs.FEWEST)
    monkeypatch.setattr(jobs, "work_out", partial(jobs.work_out, seconds=2))


class Crowd:
    def __init__(self, table, watch, seed, monkeypatch):
        self.table, self.watch, self.seed, self.source = table, watch, seed, random.Random(seed)
        self.people = [table.gm, table.alice, table.bob, table.member("stranger")]
        self.channels = [table.channel, table.guild.create_text_channel("yard")]
        self.road = table.guild.create_text_channel("road")
        """Where adventures are played."""
        self.typist = Typist(self.source, self.people, self.channels)
        self.tried, self.carried_out = Counter(), Counter()
        """By "/command" or a control's action. What was carried out was not refused."""
        self.diary = []
        self._deck, self._seen, self._refusals = [], {}, []
        commands = sorted(slash_commands(table.env.bot))
        self._share, self._openings = _dealt(commands, seed), _dealt(sorted(OPENINGS), seed)
        table.env.settle_timeout = 120
        table.stage.chance = seeded(seed)
        _cut_slow_work_short(monkeypatch)
        refuse = answers._refuse

        async def note_refusal(interaction, text, link):
            self._refusals.append(text)
            await refuse(interaction, text, link)

        monkeypatch.setattr(answers, "_refuse", note_refusal)

    async def play(self, steps):
        self.channels.append(await self.table.thread("cellar"))
        await self._set_the_table()
        moves = {self._type_next: 45, self._type_staple: 25, self._tap_any: 15, self._tap_vanished: 3}
        moves |= {self._stir: 20, self._wait: 2.5, self._restart: 0.5}
        moves |= {self._tap_untried: 30, self._adventure: 10, self._use_message_menu: 3, self._open: 3}
        while len(self.diary) < steps:
            (move,) = self.source.choices(list(moves), list(moves.values()))
            await move()
        while self._share:
            await self._type_next()
        while self._openings:
            await self._open()

    def _chance(self, share):
        return self.source.random() < share

    async def _set_the_table(self, **settings):
        """Of any four seeds in a row, one is Spellbound, and three are Stormbringer, two of those with Fate."""
        gm, alice, bob, _ = self.people
        rules = settings.get("rules") or ("spellbound" if self.seed % 4 == 1 else "stormbringer")
        fate = settings.get("fate", rules == "stormbringer" and self.seed % 4 in (0, 3))
        await self._send(gm, "game start", rules=rules, fate=fate, pace="24h")
        await self._send(alice, "character create", name="Elric")
        await self._send(bob, "character create", name="Moonglum")
        await self._send(gm, "foe add", name="Champion")
        await self._send(gm, "foe add", name="Cultists", kind="rabble", count=3)
        if rules == "stormbringer":
            await self._send(gm, "blade bind", character="Elric", name="Mournblade")
            await self._send(gm, "doom add", target="Elric", amount=self.source.choice([1, 5, 6, 10]))
            await self._send(gm, "hero", target="Moonglum", change=self.source.choice([-1, -4, -5]))
        if self._chance(0.3):
            await self._send(gm, "map new", width=5, height=5)

    async def _move_house(self):
        """The old game goes on where it was, with its deadlines and its buttons."""
        table = self.table
        table.channel = table.guild.create_text_channel(f"tavern-{len(self.diary)}")
        yard = table.guild.create_text_channel(f"yard-{len(self.diary)}")
        self.channels[:] = table.channel, yard, await table.thread("cellar")

    def _suits(self, game, settings):
        if game is None or settings is None or game.gms != [self.table.gm.id]:
            return False
        cast = {c.name for c in game.characters if c.able} >= {"Elric", "Moonglum", "Champion", "Cultists"}
        return cast and settings.items() <= {"rules": game.rules, "fate": game.settings.fate}.items()

    async def _open(self):
        """This seed's own openings come first, each in a new game. Later ones take the game as they find it."""
        is_own = bool(self._openings)
        settings, steps = OPENINGS[self._openings.pop() if is_own else self.source.choice(sorted(OPENINGS))]
        if is_own or not self._suits(await self.watch.game_in(self.table.channel), settings):
            await self._move_house()
            if settings is not None:
                await self._set_the_table(**settings)
        self.typist.is_careful = is_own
        for step in steps:
            await self._take(step)
            if not is_own and self._chance(0.15):
                await self._type_staple()
        self.typist.is_careful = False

    async def _take(self, step):
        who, given = next(person for person in self.people if person.name == step.who), dict(step.given)
        where = await self._vault() if given.pop("in_private", False) else self.table.channel
        if step.what == "wait":
            await self._wait(25)
        elif step.what == "turn":
            await self._pass_until_awaited(who)
        elif step.what.startswith("/"):
            form = given.pop("form", {})
            given |= {"file": self.typist.file("game import")} if step.what == "/game import" else {}
            if sense.fits(await self.watch.game_in(self.table.channel), step.what[1:]):
                await self._follow(who, await self._send(who, step.what[1:], where, **given), form)
        elif step.what[0].isupper():
            await self._use_message_menu(who, step.what, where)
        else:
            action, _, words = step.what.partition(" ")
            found = [c.saying(words) if words else c for c in self._visible(who) if c.action == action]
            if found := [c for c in found if c and c.part.get("label") != "Back"]:
                newest = max(control.message_id for control in found)
                await self._tap(who, self.source.choice([c for c in found if c.message_id == newest]), given)
            else:
                self.diary.append(f"{who.name} finds no {step.what}")

    async def _pass_until_awaited(self, who):
        for _ in range(4):
            game = await self.watch.game_in(self.table.channel)
            if sense.fits(game, "fight next") and who.id not in game.keepers(fights.awaited(game)):
                await self._send(self.table.gm, "fight next")

    async def _vault(self):
        table = self.table
        made = [thread for thread in table.channel.threads if thread.name == "vault"]
        return made[0] if made else await table.private_thread("vault", table.gm, table.bob)

    async def _stir(self):
        """Left to chance, most of the time would pass with no game, or no fight."""
        home = self.table.channel
        game = await self.watch.game_in(home)
        if game is None:
            await self._set_the_table()
        elif game.awaits_gm:
            await self._send(self.source.choice(self.people), "game gm", user=self.table.gm)
        elif not any(c.is_hero and c.standing for c in game.characters):
            await self._type("character create", home)
        elif game.paused_at:
            await self._type("game resume", home)
        elif game.fight is None:
            await self._type(self.source.choice([*["fight start"] * 4, "encounter start", "adventure"]), home)
        elif awaited := game.keepers(fights.awaited(game)):
            user = self.source.choice(awaited)
            await self._take_turn(next(person for person in self.people if person.id == user))
        else:
            await self._type("fight end", home)

    async def _adventure(self):
        """In a channel of its own, with a GM or with none."""
        gm, *players = self.people
        game, who = await self.watch.game_in(self.road), self.source.choice(players)
        if game is None or game.playing is None:
            if game is None and self._chance(0.4):
                await self._send(gm, "game start", self.road)
                await self._send(who, "character create", self.road, name="Rackhir")
            await self._send(gm, "library import", self.road, file=ADVENTURE, replace=True)
            name = self.source.choice(["The Ferryman's Debt", "The Silent Bell"])
            await self._follow(gm, await self._send(gm, "play", self.road, adventure=name))
        elif self._chance(0.15):
            await self._type_staple(self.road)
        elif self._chance(0.1) and game.gms:
            await self._send(gm, "game gm", self.road, user=gm, remove=True)
        else:
            who = self.source.choice(self.people)
            if here := [control for control in self._visible(who) if control.channel_id == self.road.id]:
                onward = [c for c in here if c.action.startswith(("play.", "call.", "choose", "answer"))]
                await self._tap(who, self._choose(onward or here, recency=2))

    async def _tap_untried(self):
        """Whoever may use it taps the latest control of a kind that has not yet been carried out."""
        offers = {}
        for who in self.source.sample(self.people[:3], 3):
            for control in sorted(self._visible(who), key=lambda each: each.message_id):
                row = CONTROLS.get(control.action)
                if not self.carried_out[control.action] and (who is self.table.gm or not row or row.may != GM):
                    offers[control.action] = who, control
        if offers:
            (action,) = self.source.choices(list(offers), [1 / (1 + self.tried[each]) ** 2 for each in offers])
            if self._chance(1 / (1 + self.tried[action])):
                await self._tap(*offers[action])

    async def _take_turn(self, who):
        on_offer = [c for c in self._visible(who) if c.action in ("choose", "attack", "move", "test", "done", "answer")]
        if on_offer:
            await self._tap(who, self._choose(on_offer, recency=3))

    async def _type_next(self):
        """From a shuffled deck, so that every command has its turn. Those that were refused come round sooner."""
        if not await self._fitting(self._deck):
            names = sorted(slash_commands(self.table.env.bot).keys() - SLOW)
            self._deck = [name for name in names if not self.carried_out[f"/{name}"] or self._chance(0.3)]
            self.source.shuffle(self._deck)
        names = self._share or self._deck
        name = (await self._fitting(names) or names)[-1]
        names.remove(name)
        await self._type(name)

    async def _type_staple(self, channel=None):
        await self._type(self.source.choice(await self._fitting(STAPLES, channel) or STAPLES), channel)

    async def _fitting(self, names, channel=None):
        game = await self.watch.game_in(channel or self.table.channel)
        return [name for name in names if sense.fits(game, name) or self.typist.is_clumsy()]

    async def _type(self, name, channel=None):
        if channel is None:
            away = name in ("game split", "game merge", "game import", "game start")
            (channel,) = self.source.choices([*self.channels, None], [3, 4, 8, 1] if away else [40, 1, 2, 2])
        game = await self.watch.game_in(self.road if channel is self.road else self.table.channel)
        likely = [] if self.typist.is_clumsy() else sense.who_may(game, name)
        who = self.source.choice([person for person in self.people if person.id in likely] or self.people)
        if channel is None and name not in who.user.available_commands():
            channel = self.table.channel
        elif channel and name not in who.available_commands(channel):
            channel = None
        options = await self._options(who, channel, name, game)
        result = await self._send(who, name, channel, **options) if channel else await self._dm(who, name, options)
        await self._follow(who, result)

    async def _options(self, who, channel, name, game):
        """Who acts is settled first, since what is suggested for the rest depends on it."""
        options, parameters = {}, slash_commands(self.table.env.bot)[name].parameters
        own = sense.acts_for(game, who.id, name) if game else []
        if own and any(option.name == "character" for option in parameters) and not self.typist.is_clumsy():
            if who.id in game.gms or len(own) > 1 or self._chance(0.3):
                options["character"] = self.source.choice(own)
            parameters = [option for option in parameters if option.name != "character"]
        for option in parameters:
            share = 0.95 if option is parameters[0] or option.name == "target" else 0.7 / len(parameters)
            if option.required or self.typist.wants(option, game, share):
                suggested = await self._suggestions(who, channel, name, option, options) if option.autocomplete else []
                suggested = [each for each in suggested if option.name != "target" or sense.is_other(name, each, own)]
                if suggested or option.required or not option.autocomplete or self.typist.is_clumsy():
                    options[option.display_name] = self.typist.option(name, option, suggested, game)
        return options

    async def _suggestions(self, who, channel, name, option, filled):
        typed = self.typist.text(option.display_name, longest=100) if self.typist.is_clumsy() else ""
        asked = name, option.display_name, typed
        self.diary.append(f"{who.name} begins /{name} {option.display_name}:{typed}")
        found = await (
            who.autocomplete(channel, *asked, **filled) if channel else who.user.autocomplete(*asked, **filled)
        )
        self.watch.check_log()
        self.diary.pop()
        return [choice["value"] for choice in found]

    async def _send(self, who, command, where=None, /, **options):
        where = where or self.table.channel
        note = f"{who.name} in #{where.name}: /{command} {_brief(options)}"
        return await self._act(f"/{command}", note, who.slash(where, command, **options))

    async def _dm(self, who, command, options):
        note = f"{who.name} by DM: /{command} {_brief(options)}"
        return await self._act(f"/{command}", note, who.user.slash(command, **options))

    async def _act(self, what, note, interaction):
        self.diary.append(note)
        self._refusals.clear()
        result = await interaction
        self.diary[-1] += f" ✗ {self._refusals[0][:120]!r}" if self._refusals else f" → {said(result)[:120]!r}"
        self.tried[what] += 1
        self.carried_out.update([] if self._refusals else [what])
        if what.endswith(" export"):
            for file in [file for message in replies(result) for file in message.attachments]:
                self.typist.keep(what[1:], (file.filename, await file.read()))
        self.watch.check_answer(result)
        await self.watch.check_all()
        return result

    def _message(self, control):
        return self.table.env.backend.messages[control.channel_id].get(control.message_id)

    def _sees(self, who, control):
        message = self._message(control)
        return message is not None and can_access_message(self.table.env, control.channel_id, message, who)

    def _controls_on(self, message):
        parts = [part for part in parts_of(message.components) if "custom_id" in part and not part.get("disabled")]
        controls = [Control(message.channel_id, message.id, part) for part in parts]
        self._seen |= {(message.id, control.part["custom_id"]): control for control in controls}
        return controls

    def _visible(self, who):
        env = self.table.env
        messages = [m for channel in env.backend.messages.values() for m in channel.values() if m.components]
        seen = [message for message in messages if can_access_message(env, message.channel_id, message, who)]
        return [control for message in seen for control in self._controls_on(message)]

    def _choose(self, controls, recency=1.0):
        """Rare actions are favoured, and so are the later messages."""
        ages = {key: age for age, key in enumerate(sorted({c.message_id for c in controls}, reverse=True))}
        alike = Counter((control.message_id, control.action) for control in controls)
        weights = [
            1 / alike[c.message_id, c.action] / (0.2 + self.tried[c.action]) / (1 + ages[c.message_id]) ** recency
            for c in controls
        ]
        return self.source.choices(controls, weights)[0]

    async def _tap_any(self):
        (who,) = self.source.choices(self.people, [6, 5, 4, 1])
        if visible := self._visible(who):
            await self._tap(who, self._choose(visible, recency=self.source.choice([0, 1, 2, 2])))

    async def _tap_vanished(self):
        """A phone that has been asleep still shows what an edit has since taken away."""
        who = self.source.choice(self.people)
        visible = [control for control in list(self._seen.values()) if self._sees(who, control)]
        if gone := [control for control in visible if control not in self._controls_on(self._message(control))]:
            await self._tap(who, self._choose(gone))

    async def _tap(self, who, control, form=None):
        part, message = control.part, self._message(control)
        data = {"custom_id": part["custom_id"], "component_type": part["type"]}
        if part["type"] == MENU:
            data["values"] = self._select(part)
        actor = who if self.table.env.backend.get_channel(control.channel_id).guild_id else who.user
        label = part.get("label") or part.get("placeholder")
        note = f"{who.name} taps {label} {part['custom_id']} {data.get('values', '')}"
        result = await self._act(control.action, note, _component_interaction(actor, message, data))
        if not self._refusals:
            await self._follow(who, result, form)

    def _select(self, menu):
        values = [option["value"] for option in menu["options"]]
        return self.source.sample(values, self.source.randint(menu.get("min_values", 1), menu.get("max_values", 1)))

    async def _follow(self, who, result, form=None):
        """People mostly go on with what they have just been shown. An opening gives a `form`, and does not."""
        controls = [control for message in replies(result) for control in self._controls_on(message)]
        if result.modal:
            await self._fill_in(who, result, form)
        elif form is None and controls and self._chance(0.65 if all(self.tried[c.action] for c in controls) else 0.9):
            await self._tap(who, self._choose(controls))

    async def _fill_in(self, who, shown, given):
        if given is None and self._chance(0.15):
            await self._type_staple()  # The game goes on while a form is open.
        form, values = shown.modal, {}
        for field in parts_of(form["components"]):
            if "custom_id" in field and (field.get("required", True) or self._chance(0.5)):
                key = field["custom_id"]
                if field["type"] == TEXT_BOX:
                    as_offered = [field["value"]] if field.get("value") and self._chance(0.7) else []
                    values[key] = self.typist.text(key, as_offered, field.get("max_length"))
                elif field["type"] == CHECKBOX:
                    values[key] = self._chance(0.5)
                elif field["type"] == CHECKBOXES:
                    values[key] = self._select({"max_values": len(field["options"])} | field)
                elif field["type"] == UPLOAD:
                    values[key] = [self.typist.upload()]
                else:
                    values[key] = [self.source.choice(field["options"])["value"]]
        values = given or values
        source = shown._interaction
        if source.source_message_id not in (None, *self.table.env.backend.messages[source.channel_id]):
            return  # simcord cannot submit a form whose message has gone.
        actor = who if source.guild_id else who.user
        note = f"{who.name} submits {form['custom_id']} {_brief(values)}"
        result = await self._act(action_of(form), note, actor.submit_modal(shown, values))
        await self._follow(who, result, given and {})

    async def _use_message_menu(self, who=None, menu=None, channel=None):
        one, channel, form = self.source.choice, channel or self.table.channel, menu and {}
        who, menu = who or one(self.people), menu or one(sorted(MESSAGE_MENUS))
        writer = one(self.people) if self.typist.is_clumsy() else who
        post = await writer.send(channel, self.typist.text("post", longest=2000))
        speeches = [m for m in self.table.posts(channel) if m.components and getattr(m.components[0], "id", 0) > 1]
        if speeches and (menu == "Edit or delete" or self.typist.is_clumsy()):
            post = one(speeches)
        note = f"{who.name} uses {menu} on {post.content[:60]!r}"
        await self._follow(who, await self._act(menu, note, who.context_menu(channel, menu, post)), form)

    async def _wait(self, hours=None):
        hours = hours or self.source.choice([0.3, 1, 13, 25, 25, 24 * 8])
        self.diary.append(f"{hours} hours pass")
        await self.table.wait(hours=hours)
        await self.watch.check_all()

    async def _restart(self):
        self.diary.append("The bot restarts")
        await self.table.restart()
        await self.watch.check_all()


def _brief(options):
    return " ".join(f"{key}:{getattr(value, 'name', value)!r:.70}" for key, value in options.items())
