from tests.play.table import reply, said


async def test_a_forecast_is_private_rolls_one_die_and_changes_nothing(table, monkeypatch):
    await table.start()
    await table.do(table.gm, "foe add", name="Lurker", template="Watchman", hidden=True)
    await table.do(table.gm, "encounter save", name="Alley", mode="turns")
    before, story, rolled = await table.game(), table.story(), []
    monkeypatch.setattr(table.stage.bots[-1].runner, "roll", lambda sides: rolled.append(sides) or 7)
    result = await table.do(table.gm, "encounter forecast", name="alley")
    answer = said(result)
    assert reply(result).ephemeral
    assert "Forecast: Alley" in answer
    assert "Elric and Moonglum against Lurker, in turns" in answer
    assert "Played well: 100% to win" in answer
    assert "From 400 fights, so a chance may be 2 points off" in answer
    assert "Playing it out" not in answer
    assert (await table.game(), table.story(), len(rolled)) == (before, story, 1)
