"""/style and /odds, through Discord."""

from io import BytesIO

import pytest
from PIL import Image

from bot.controls import responses
from rules.styles.shipped import shipped
from tests.cases import PIKE
from tests.play.spellbound import BASICS, alt_text, asked, check_limits, duel, file_of, their_options, upload
from tests.play.table import choices, replies, reply, said, words
from tests.rules.styles.samples import OAR, vast

OUR_OWN = "dice and most of its cells are our own"


async def walk(table, picker, balancing, steps):
    """Make each maneuver in turn, and see what the next picker offers besides the balancing ones and the basics."""
    assert set(choices(picker, "Maneuver")) == balancing | BASICS
    for maneuver, following in steps:
        await table.pick(table.alice, table.dms(table.alice)[-1], maneuver)
        table.dice(*[1, 3] * 2)
        await table.do(table.gm, "maneuver", name="Trick")
        assert set(choices(table.dms(table.alice)[-1], "Maneuver")) == balancing | BASICS | following, maneuver


async def test_an_uploaded_style_gives_exactly_its_legal_moves(table):
    picker = await duel(table, OAR, "Oar")
    ready, snag = ("Ready", {"Snag", "Capsize"}), ("Snag", {"Churn", "Capsize", "Skim"})
    steps = [("Prod", {"Plant"}), ("Plant", set()), ready, snag, ("Churn", {"Snag"}), snag, ("Skim", set())]
    await walk(table, picker, {"Ready", "Prod"}, [*steps, ready, ("Capsize", set())])


async def test_the_sample_pike_gives_exactly_the_legal_moves_in_its_header(table):
    picker = await duel(table, PIKE.read_bytes(), "Test Pike")
    level, hook = ("Level", {"Hook", "Impale"}), ("Hook", {"Sweep", "Impale", "Far Thrust"})
    steps = [("Jab", {"Brace"}), ("Brace", set()), level, hook, ("Sweep", {"Hook"}), hook, ("Far Thrust", set())]
    await walk(table, picker, {"Level", "Jab"}, [*steps, level, ("Impale", set())])


async def test_a_style_outlasts_a_restart_and_exports_as_it_was_written(table):
    await table.start()
    await upload(table, b"\xef\xbb\xbf" + OAR.replace("\n", "\r\n").encode())
    assert "**Oar** is ready to use." in table.last()
    await table.restart()
    assert "**Oar** · 7 maneuvers · this table's own" in said(await table.do(table.alice, "style list"))
    exported = reply(await table.do(table.alice, "style export", name="oar"))
    assert (exported.attachments[0].filename, file_of(table, exported)) == ("oar.toml", OAR.encode())


async def test_a_bad_file_gets_every_fault_with_its_place_and_nothing_is_saved(table):
    await table.start()
    faulty = OAR.replace('Plant = { defense = "d6/d4" }', 'Plant = { defense = "d7" }').replace("leads_to", "lead_to")
    refusal = await table.refused(table.gm, "style add", file=("oar.toml", faulty.encode()))
    assert all(part in refusal for part in ("nothing was saved", "Plant", "d7", "Snag", "leads\\_to"))


async def test_a_file_past_the_limit_and_a_players_upload_are_refused(table):
    await table.start()
    assert "64 KB" in await table.refused(table.gm, "style add", file=("big.toml", b"#" * 65537))
    assert "Only the GM" in await table.refused(table.alice, "style add", file=("oar.toml", OAR.encode()))
    await upload(table, OAR)
    assert "Only the GM" in await table.refused(table.alice, "style remove", name="Oar")
    assert "comes with the bot" in await table.refused(table.gm, "style remove", name="Arrowheart")


async def test_an_unreachable_maneuver_is_a_private_warning(table):
    await table.start()
    assert "Skim" in said(await upload(table, OAR.replace(', leads_to = ["Skim"]', "")))
    assert "is ready to use" in table.last()


async def test_a_shipped_style_is_replaced_for_one_game_only_and_comes_back_in_mid_fight(table):
    await table.fight()
    earlier = reply(await table.tap(table.alice, table.card(), "Choose"))
    await upload(table, OAR.replace('"Oar"', '"free sword"'))
    picker = reply(await table.do(table.alice, "maneuver"))
    assert set(choices(picker, "Maneuver")) == {"Ready", "Prod"} | BASICS
    assert OUR_OWN not in words(picker)
    elsewhere = table.guild.create_text_channel("elsewhere")
    assert "Lunge" in said(await table.do(table.alice, "style show", elsewhere, name="Free Sword"))
    assert "Lunge" not in choices(table.dms(table.alice)[-1], "Maneuver")
    assert "no longer open" in said(await table.select(table.alice, earlier, "Maneuver", "Lunge"))
    assert "Lunge" not in choices(table.fresh(earlier), "Maneuver")

    await table.pick(table.alice, picker, "Prod")
    await table.do(table.gm, "style remove", name="Free Sword")
    assert "no longer open" in said(await table.do(table.alice, "maneuver"))
    for who in (table.bob, table.gm):
        await table.do(who, "maneuver", name="Block")
    assert "the pick was no longer open" in table.story()
    assert "Lunge" in choices(table.dms(table.alice)[-1], "Maneuver")


async def test_undo_brings_a_removed_style_back(table):
    await duel(table, OAR, "Oar")
    await table.do(table.gm, "style remove", name="Oar")
    assert set(choices(reply(await table.do(table.alice, "maneuver")), "Maneuver")) == BASICS
    await table.do(table.gm, "undo")
    assert "Prod" in choices(reply(await table.do(table.alice, "maneuver")), "Maneuver")


async def test_show_gives_a_picture_and_the_same_facts_in_words(table):
    await table.start()
    await upload(table, OAR)
    shown = reply(await table.do(table.alice, "style show", name="Oar"))
    assert Image.open(BytesIO(file_of(table, shown))).format == "PNG"
    assert "Row 2: gap, Churn, Snag." in alt_text(shown)
    assert "**Ready** – | d8\n-# balancing · opens Capsize, Snag" in words(shown)
    assert "**Snag** d6 | d6\n-# opens Skim, Capsize, Churn" in words(shown)
    assert "**Capsize** d10 | d2\n-# damage +2 · then rebalance\n" in words(shown)


async def test_the_largest_style_is_shown_whole_within_discords_limits(table):
    await table.start()
    await upload(table, vast())
    result = await table.do(table.alice, "style show", name="школа")
    for message in replies(result):
        check_limits(message)
    assert said(result).count("next round") == 20


@pytest.mark.parametrize("in_dm", [False, True])
async def test_shipped_styles_and_odds_need_no_game(table, in_dm):
    listing = said(await asked(table, in_dm, "style list"))
    for loaded in shipped().values():
        assert loaded.style.name in listing
        shown = await asked(table, in_dm, "style show", name=loaded.style.name)
        check_limits(reply(shown))
        assert all(maneuver.name in said(shown) for maneuver in loaded.style.maneuvers)
        assert (OUR_OWN in said(shown)) == (loaded.style.name in ("Free Sword", "Arrowheart"))
    assert listing.count(OUR_OWN) == 2
    assert OUR_OWN in said(await asked(table, in_dm, "style export", name="arrow"))
    assert "Did you mean Free Sword" in said(await asked(table, in_dm, "style show", name="Free Sward"))
    assert "**70.0%**" in said(await asked(table, in_dm, "odds", attack="D8", defense=" d4 / d4"))


async def test_whose_dice_free_swords_are_is_said_with_the_style_and_not_every_round(table):
    await table.fight()
    assert OUR_OWN in said(await table.do(table.alice, "style show", name="Free Sword"))
    assert OUR_OWN not in words(table.dms(table.alice)[-1])
    assert OUR_OWN not in words(await their_options(table, table.alice))


async def test_odds_of_several_attacks_and_of_what_is_no_die(table):
    answer = said(await table.do(table.alice, "odds", attack="d6/d6", defense="d6"))
    assert (answer.count("**50.0%**"), answer.count("**75.0%**")) == (2, 1)
    assert "not on the ladder" in said(await table.do(table.alice, "odds", attack="d7", defense="d6"))


@pytest.mark.slow
async def test_check_tells_an_author_what_is_never_worth_picking_and_how_the_style_fares(table, monkeypatch):
    shown, show = [], responses.show

    async def watched(interaction, **message):
        shown.append(message.get("content", ""))
        await show(interaction, **message)

    await table.start(rules="spellbound")
    monkeypatch.setattr(responses, "show", watched)
    await upload(table, OAR.replace('Plant = { defense = "d6/d4" }', 'Plant = { defense = "d2" }'))
    answer = said(await table.do(table.alice, "style check", name="Oar"))
    assert "Plant" in answer.partition("Never worth picking: ")[2].partition("\n")[0]
    assert all(f"Against {loaded.style.name} it wins" in answer for loaded in shipped().values())
    assert ("with Body 5" in answer, "Dueling" in answer) == (True, False)
    early = f"### Oar\nDueling Arrowheart… (2 of {len(shipped()) + 1})\nAgainst itself, Oar makes"
    assert any(each.startswith(early) for each in shown)
