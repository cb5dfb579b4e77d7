"""/duel, through Discord."""

import asyncio
from datetime import timedelta

import pytest

from bot.engine.caller import Caller
from bot.features.duels.limits import need_room
from bot.store import games, library, wins
from rules.core.errors import OverLimit
from rules.duels.duels import OPEN_LIMIT, UNACCEPTED_LIMIT, Contender, challenge, new_game
from rules.library.library import entry_of
from rules.sheets.templates import Template
from tests.play.access.test_barred import hide
from tests.play.duels.test_spar import CLUB, give_up
from tests.play.spellbound import upload
from tests.play.table import buttons, choices, reply, said, words
from tests.play.twin_games import both, contents, everything_seen_by


def duel_card(table):
    (card,) = [m for m in table.posts() if m.embeds and m.embeds[0].title.startswith("Duel")]
    return card


async def begin(table, **options):
    await table.do(table.alice, "duel", opponent=table.bob, **options)
    await table.tap(table.bob, duel_card(table), "Accept")


async def play(table, alices, bobs, *dice):
    await table.pick(table.alice, table.dms(table.alice)[-1], alices)
    table.dice(*dice)
    await table.pick(table.bob, table.dms(table.bob)[-1], bobs)
    assert not table.stage.faces


async def stored(table):
    async with table.stage.bots[-1].database.read() as connection:
        return await games.count(connection)


async def test_two_members_duel_beside_a_game_and_have_a_rematch(table):
    alice, bob, carol = table.alice, table.bob, table.member("carol")
    await table.fight()
    before, card = await table.game(), words(table.card())
    await table.do(alice, "duel", opponent=bob)
    assert "challenges" in table.pings(bob)[-1]
    assert buttons(duel_card(table)) == ["Accept", "Accept with…", "Decline"]
    for who in (alice, carol):
        assert "for someone else" in said(await table.tap(who, duel_card(table), "Accept"))
    assert "between two others" in said(await table.tap(carol, duel_card(table), "Decline"))
    await table.restart()
    await table.tap(bob, duel_card(table), "Accept")
    assert "tavern (duel)" in words(table.dms(bob)[-1])
    assert "Lunge" in choices(table.dms(bob)[-1], "Maneuver")
    assert [c.storm.hero_points for c in (await table.game(2)).characters] == [0, 0]
    assert "not fighting in that duel" in said(await table.tap(carol, duel_card(table), "Choose"))

    await play(table, "Strike", "Defend", 3, 1, 6)
    assert "**bob** is Wounded" in table.story()
    await play(table, "Strike", "Defend", 3, 1, 6)
    assert "alice wins in 2 rounds" in table.story()
    assert "your side holds the field" in words(table.dms(alice)[-1]), "She picked first, and plays by DM."
    assert buttons(duel_card(table)) == ["Rematch"]
    assert "Strike" in said(await table.tap(carol, table.with_button("Dice"), "Dice"))

    assert "between two others" in said(await table.tap(carol, duel_card(table), "Rematch"))
    await table.tap(bob, duel_card(table), "Rematch")
    assert "to a rematch" in table.pings(alice)[-1]
    await table.tap(alice, duel_card(table), "Accept")
    assert words(duel_card(table)).count("Unharmed") == 2
    await play(table, "Defend", "Defend")
    await table.pick(alice, table.dms(alice)[-1], "Defend")
    await bob.user.slash("maneuver", name="Yield", character="bob")
    assert "**bob** 0 · **alice** 2" in words(duel_card(table))
    assert (await table.game(), words(table.card())) == (before, card)
    assert "away in 1 game" in said(await alice.user.slash("player away"))


async def test_heroes_duel_as_fresh_copies_and_death_waits_for_their_answer(table):
    await table.start(heroes=False)
    await upload(table, CLUB)
    await table.do(table.alice, "character create", name="Elric", style="Club")
    await table.do(table.bob, "character create", name="Moonglum", stats="hero points 1")
    await table.do(table.gm, "wound", target="Moonglum", state="broken")
    before = await table.game()
    assert "no hero of yours" in said(await table.do(table.alice, "duel", opponent=table.bob, hero="Moonglum"))
    await table.do(table.alice, "duel", opponent=table.bob, hero="Elric")
    saved = [entry_of(Template(name=f"Spare {number}", kind="hero")) for number in range(25)]
    async with table.env.bot.database.write() as connection:
        await library.save(connection, table.bob.id, saved, table.stage.now)
    heroes = reply(await table.tap(table.bob, duel_card(table), "Accept with…"))
    assert len(choices(heroes, "Hero")) == 25
    await table.select(table.bob, heroes, "More heroes", "Moonglum")
    assert "**Moonglum** · Unharmed" in words(duel_card(table))
    for _ in range(2):
        await play(table, "Smash", "Defend", 9, 1, 6)
    assert "wins" not in table.story()
    await table.tap(table.bob, table.with_button("Take it: Dead"), "Take it: Dead")
    assert "Elric wins in 2 rounds" in table.story()
    assert "your side holds the field" in words(table.dms(table.alice)[-1])
    assert await table.game() == before


@pytest.mark.parametrize("accepted", [False, True])
async def test_a_duel_that_nobody_finishes_ends_by_itself_and_is_then_deleted(table, accepted):
    await table.do(table.alice, "duel", opponent=table.bob)
    if accepted:
        await table.tap(table.bob, duel_card(table), "Accept")
        await table.pick(table.alice, table.dms(table.alice)[-1], "Lunge")
    else:
        assert table.dms(table.bob) == []
    await table.wait(days=2)
    assert ("ends unfinished" if accepted else "has lapsed") in words(duel_card(table))
    assert "Lunge" not in table.story()
    posts = [message.id for message in table.posts()]
    table.stage.now += timedelta(hours=2)
    await table.restart()
    await table.wait(days=8)
    assert await stored(table) == 0
    assert [message.id for message in table.posts()] == posts


async def test_challenges_that_cannot_be_are_refused_and_forgetting_either_ends_a_duel(table):
    assert "takes two" in said(await table.do(table.alice, "duel", opponent=table.alice))
    await begin(table)
    await table.tap(table.bob, reply(await table.do(table.bob, "player forget")), "Confirm")
    assert await stored(table) == 0
    assert not [message for message in table.posts() if buttons(message)]
    for _ in range(OPEN_LIMIT):
        await table.do(table.alice, "duel", opponent=table.bob)
    assert "open at most" in said(await table.do(table.alice, "duel", opponent=table.gm))
    challenge = table.with_button("Decline")
    await table.tap(table.bob, challenge, "Decline")
    assert "declines" in table.story()
    await table.do(table.alice, "duel", opponent=table.gm)
    assert await stored(table) == OPEN_LIMIT + 1


async def test_two_members_of_one_name_are_told_apart(table):
    twin = table.member("twin", nick="alice")
    await table.do(table.alice, "duel", opponent=twin)
    await table.tap(twin, duel_card(table), "Accept")
    assert [c.name for c in (await table.game()).characters] == ["alice", "alice 2"]


def test_a_duelists_pick_is_secret_from_the_other_and_the_channels_gm_even_if_the_duel_lapses(tmp_path, caplog):
    def on_card(label):
        return lambda table, who: table.tap(who, duel_card(table), label)

    def picking(maneuver):
        async def play(table):
            await table.start(heroes=False)
            await begin(table)
            await table.pick(table.alice, table.dms(table.alice)[-1], maneuver)
            assert maneuver in words(table.dms(table.alice)[-1])
            probes = [on_card("Choose"), on_card("Their options"), lambda table, who: who.user.slash("maneuver")]
            seen = [await everything_seen_by(table, who, probes) for who in (table.bob, table.gm)]
            await table.wait(days=2)
            return seen, [await contents(message) for message in table.posts() + table.dms(table.bob)]

        return play

    first, second = both(tmp_path, caplog, picking("Lunge"), picking("Block"))
    assert "locked in" in first
    assert first == second


async def test_someone_who_cannot_see_the_channel_is_not_challenged(table):
    thread = await table.private_thread("aside", table.alice, table.gm)
    hide(table, table.channel, table.gm)
    await table.env.settle()
    assert "cannot see" in said(await table.do(table.alice, "duel", opponent=table.gm))
    assert "cannot see" in said(await table.do(table.alice, "duel", channel=thread, opponent=table.bob))
    assert (await stored(table), table.pings(table.bob), table.pings(table.gm)) == (0, [], [])


async def test_challenges_that_come_to_nothing_are_limited_by_the_day(table):
    for _ in range(UNACCEPTED_LIMIT):
        await table.do(table.alice, "duel", opponent=table.bob)
        await table.tap_latest(table.alice, "Decline")
    assert "in a day" in said(await table.do(table.alice, "duel", opponent=table.bob))
    assert await stored(table) == len(table.pings(table.bob)) == UNACCEPTED_LIMIT
    await table.do(table.bob, "duel", opponent=table.alice)
    await table.wait(hours=25)
    await table.do(table.alice, "duel", opponent=table.bob)
    assert await stored(table) == UNACCEPTED_LIMIT + 2


async def test_challenges_made_at_once_keep_the_limit(table):
    challenger = Contender(table.alice.id, ("alice",))
    caller = Caller(0, table.alice.id, table.channel.id, table.guild.id)

    async def script(transaction):
        challenge(transaction.act, challenger)
        await need_room(transaction)

    runner = table.env.bot.runner
    attempts = [runner.transact(caller, script, new_game=new_game(challenger, table.bob.id)) for _ in range(8)]
    outcomes = await asyncio.gather(*attempts, return_exceptions=True)
    assert (await stored(table), sum(isinstance(each, OverLimit) for each in outcomes)) == (OPEN_LIMIT, 3)


async def test_a_hero_who_has_spent_their_mood_duels_with_all_of_it(table):
    await table.do(table.gm, "game start", rules="spellbound")
    await table.do(table.alice, "character create", name="Ysolde", stats="mood 0/3")
    await begin(table, hero="Ysolde")
    assert (await table.character("Ysolde", 2)).spell.mood == 3
    assert (await table.character("Ysolde")).spell.mood == 0


async def win(table, winner, loser):
    await table.pick(winner, table.dms(winner)[-1], "Defend")
    await give_up(table, loser, table.dms(loser)[-1])


def last_card(table):
    return [m for m in table.posts() if m.embeds and m.embeds[0].title.startswith("Duel")][-1]


async def test_anyone_but_its_maker_accepts_an_open_challenge_and_each_side_has_its_style(table):
    alice, bob, carol = table.alice, table.bob, table.member("carol")
    await table.start(heroes=False)
    await upload(table, CLUB)
    await table.do(alice, "duel", style="Club")
    assert "with Club, challenges anyone" in words(duel_card(table))
    assert "for someone else" in said(await table.tap(alice, duel_card(table), "Accept"))
    assert "Only whoever made" in said(await table.tap(bob, duel_card(table), "Withdraw"))
    late = reply(await table.tap(bob, duel_card(table), "Accept with…"))
    await table.restart()
    offer = reply(await table.tap(carol, duel_card(table), "Accept with…"))
    await table.select(carol, offer, "Style", "Iron Rampart")
    assert "no longer open" in said(await table.select(bob, late, "Style", "Free Sword"))
    assert "Smash" in choices(table.dms(alice)[-1], "Maneuver")
    assert "Shield Up" in choices(table.dms(carol)[-1], "Maneuver")
    assert set((await table.game(2)).players) == {alice.id, carol.id}


@pytest.mark.parametrize("withdrawn", [False, True])
async def test_an_open_challenge_that_nobody_takes_ends(table, withdrawn):
    await table.do(table.alice, "duel")
    await (table.tap(table.alice, duel_card(table), "Withdraw") if withdrawn else table.wait(days=2))
    assert (await table.game()).duel.stage == ("withdrawn" if withdrawn else "unanswered")
    assert buttons(duel_card(table)) == []


@pytest.mark.parametrize("forgotten", ["alice", "bob"])
async def test_a_record_outlasts_its_duels_until_either_is_forgotten(table, forgotten):
    alice, bob = table.alice, table.bob
    await begin(table)
    await win(table, alice, bob)
    await table.wait(days=8)
    assert await stored(table) == 0
    await table.do(bob, "duel", opponent=alice)
    assert "**bob** has won 0 and lost 1" in words(last_card(table))
    waiting = last_card(table)
    await table.do(bob, "duel")
    await table.tap(alice, last_card(table), "Accept")
    await win(table, bob, alice)
    assert "**bob** 1 · **alice** 1" in words(last_card(table))
    await table.tap(alice, waiting, "Accept")
    await win(table, alice, bob)
    assert [entrant.wins for entrant in (await table.game(2)).duel.entrants] == [1, 2]
    who = getattr(table, forgotten)
    await table.tap(who, reply(await table.do(who, "player forget")), "Confirm")
    for pair in ((alice.id, bob.id), (bob.id, alice.id)):
        assert await table.env.bot.database.ask(wins.duels_won, *pair) == 0
