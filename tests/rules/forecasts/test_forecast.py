import asyncio
import pickle

import pytest

from bot.features.forecasts import jobs
from bot.features.forecasts.forecast_face import findings, heading
from bot.features.forecasts.jobs import seeded
from rules.core.errors import Impossible, NotAllowed, OverLimit
from rules.forecasts.forecast import FIGHTS, Tally, forecast
from rules.forecasts.rehearsal import ROUND_LIMIT, set_stage
from rules.library import staging
from rules.map import editing
from rules.state.pick import Pick
from rules.state.snapshot import dump_game
from rules.table import fights, foes, roster
from tests.rules.game import ALICE, BOB, GM, Play


def party(rules="stormbringer", pace=None):
    play = Play(rules, pace)
    play.do(ALICE, roster.create, "Varra", "Sellsword")
    play.do(BOB, roster.create, "Tam", "Duelist")
    return play


def stage_of(play, *args, **options):
    return set_stage(play.act(GM), seeded(0), *args, **options)


def run(play, *args, fights=8, **options):
    return forecast(stage_of(play, *args, **options), seeded(1), fights)


@pytest.mark.parametrize("mode", ["maneuvers", "turns"])
def test_a_lone_guard_is_beaten_and_a_band_of_champions_kills(mode):
    easy, hard = party(), party()
    easy.do(GM, foes.add, "Guard", template="Watchman")
    hard.do(GM, foes.add, "Champion", template="Champion", count=6)
    for tally in run(easy, mode=mode, fights=4).values():
        assert (tally.fights, tally.wins, tally.deadly) == (4, 4, 0)
    held = hard["Varra"].storm.hero_points + hard["Tam"].storm.hero_points
    for tally in run(hard, mode=mode, fights=2).values():
        assert (tally.wins, tally.deaths, tally.hero_points) == (0, {"Varra": 2, "Tam": 2}, 2 * held)


def test_nobody_dies_in_a_fight_to_subdue():
    play = party()
    play.do(GM, foes.add, "Champion", template="Champion", count=6)
    play.do(GM, fights.start, "turns", stakes="subdue", roll=seeded(0))
    assert [(tally.wins, tally.deadly) for tally in run(play, fights=2).values()] == [(0, 0), (0, 0)]


def test_careless_heroes_take_longer():
    play = party()
    play.do(GM, foes.add, "Guards", template="Watchman", count=4)
    found = run(play, fights=12)
    assert found["carelessly"].rounds > 1.3 * found["well"].rounds


def test_picks_and_orders_are_not_read_and_the_game_is_not_changed():
    play = party()
    play.do(GM, foes.add, "Guards", template="Watchman", count=4)
    play.do(GM, foes.add, "Lurker", template="Watchman", hidden=True)
    play.do(GM, fights.start)
    without = run(play, fights=2)
    play.game.secrets.picks[play["Varra"].id] = Pick(maneuver="Yield", say="a secret")
    play.game.secrets.orders[play["Tam"].id] = Pick(maneuver="Flee", say="a secret")
    act = play.act(GM)
    stage = set_stage(act, seeded(0))
    assert b"a secret" not in pickle.dumps(stage)
    assert forecast(stage, seeded(1), 2) == without
    assert (dump_game(act.game), act.result.events) == (dump_game(play.game), [])
    assert heading(stage, None)[1].endswith("Guards ×4 and Lurker, by maneuvers, from where the fight stands")


def test_an_encounter_is_played_on_its_map_without_the_games_other_foes():
    prep, play = party(), party()
    prep.do(GM, editing.new, 5, 4)
    prep.do(GM, foes.add, "Guard", template="Watchman", hidden=True)
    encounter = staging.capture(prep.act(GM), "Gate", {})
    play.do(GM, foes.add, "Champion", template="Champion")
    play.do(GM, foes.add, "Lurker", template="Champion", hidden=True)
    play.do(GM, fights.start)
    stage = stage_of(play, encounter)
    assert (stage.foes, stage.mode, stage.is_under_way) == ((("Guard", 1),), "turns", False)
    assert [tally.wins for tally in forecast(stage, seeded(1), 2).values()] == [2, 2]


def test_a_fight_that_nobody_can_win_is_given_up():
    play = party()
    play.do(GM, editing.new, file=b"1#2\n1#2\n")
    play.do(GM, foes.add, "Guard", template="Watchman")
    found = run(play, fights=1)
    assert [(tally.wins, tally.unfinished, tally.rounds) for tally in found.values()] == [(0, 1, ROUND_LIMIT)] * 2
    assert "Undecided after 40 rounds: 100%" in findings(stage_of(play), found)[2]


def test_refusals_name_their_cause():
    play = party("spellbound")
    with pytest.raises(NotAllowed):
        set_stage(play.act(ALICE), seeded(0))
    with pytest.raises(Impossible, match="no foes"):
        stage_of(play)
    with pytest.raises(Impossible, match="no hero"):
        stage_of(Play())
    play.do(GM, foes.add, "Guard", template="Watchman")
    with pytest.raises(Impossible, match="belong to Stormbringer"):
        stage_of(play, mode="turns")
    with pytest.raises(OverLimit, match="too large"):
        jobs.play_more(stage_of(play), 1, {"well": Tally()}, longest=0)


async def test_a_forecast_lets_other_jobs_by_and_is_the_same_however_it_is_cut(monkeypatch):
    play, order, reports = party("stormbringer"), [], []
    play.do(GM, foes.add, "Guard", template="Watchman")
    stage = stage_of(play, mode="turns")

    async def report(found):
        reports.append(found["well"].fights)

    async def in_this_process(owner, job, *arguments, long):
        order.append(owner)
        await asyncio.sleep(0)
        return job(*arguments)

    monkeypatch.setattr(jobs.workers, "run", in_this_process)
    monkeypatch.setattr(jobs, "FIGHTS", 30)
    monkeypatch.setattr(jobs, "A_JOB", 60)
    whole = await jobs.work_out("first", stage, 1, report)
    monkeypatch.setattr(jobs, "A_JOB", 0)
    cut = await asyncio.gather(*(jobs.work_out(owner, stage, 1, report) for owner in "ab"))
    assert (cut, whole["well"].fights, reports[0]) == ([whole, whole], 30, jobs.FIRST_FIGURES)
    assert order == ["first", "first", *"ab" * 30]
    with pytest.raises(OverLimit, match="too large"):
        await jobs.work_out("a", stage, 1, report, seconds=0)


@pytest.mark.parametrize("fights", [25, FIGHTS])
@pytest.mark.parametrize("chance", [3, 15, 50, 90])
def test_a_chance_is_within_its_stated_margin(chance, fights):
    roll = seeded(chance)
    tallies = [Tally(fights, sum(roll(100) <= chance for _ in range(fights))) for _ in range(200)]
    # One in 20 would be 10, give or take 6.
    assert sum(abs(tally.wins / fights - chance / 100) > tally.margin for tally in tallies) <= 16


@pytest.mark.parametrize(
    ("rules", "pace", "lines"),
    [
        ("stormbringer", "12h", ["About 6 rounds: up to 3 days at this pace", "A hero dies: 1% (Tam 1%)"]),
        ("stormbringer", "1h", ["About 6 rounds: up to 6 hours at this pace", "A hero dies: 1% (Tam 1%)"]),
        ("spellbound", None, ["About 6 rounds: 6 days at a round a day", "A hero falls: 1% (Tam 1%)"]),
    ],
)
def test_the_findings_in_words(rules, pace, lines):
    play = party(rules, pace)
    play.do(GM, foes.add, "Guard", template="Watchman")
    tally = Tally(fights=400, wins=399, deadly=1, hero_points=1000, rounds_played=2400, waits=2400)
    tally.deaths["Tam"] = 1
    _, title, *rest, note = findings(stage_of(play), {"well": tally})
    points = ["Hero Points spent: 2.5 of 10"] if rules == "stormbringer" else []
    assert (title, rest) == ("**Played well: 99% to win**", lines + points)
    assert "400 fights, so a chance may be 1 point off" in note
