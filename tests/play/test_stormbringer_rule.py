"""/rule, through Discord."""

import re

from rules import reference
from tests.play.table import replies, said


async def test_a_rule_is_shown_privately_with_its_origins_where_there_is_no_game(table):
    result = await table.do(table.alice, "rule", topic="recovery")
    assert re.findall(r"^\*\*(\w+):", said(result), re.MULTILINE) == ["Text", "Ruling", "House"]
    assert all(message.ephemeral for message in replies(result))


async def test_a_rule_can_be_looked_up_in_a_dm(table):
    result = await table.alice.user.slash("rule", topic="cheat death")
    assert "spend 1 Hero Point to be Broken" in said(result)


async def test_with_no_topic_every_topic_is_listed(table):
    contents = said(await table.do(table.alice, "rule"))
    assert [topic.name for topic in reference.topics() if topic.name not in contents] == []


async def test_autocomplete_offers_the_closest_topics_first_and_no_more_than_discord_takes(table):
    async def offered(typed):
        return [choice["value"] for choice in await table.alice.autocomplete(table.channel, "rule", "topic", typed)]

    assert (await offered("hunger"))[:2] == ["Hunger", "Black Hunger"]
    assert len(await offered("")) == 25


async def test_an_unknown_topic_is_refused_and_shown_as_typed(table):
    assert "no rule called “\\*\\*zzz”" in said(await table.do(table.alice, "rule", topic="**zzz"))


def commands_in(tree):
    return {command.qualified_name for command in tree.walk_commands()}


async def test_every_command_that_the_reference_names_exists(table):
    named = set(re.findall(r"`/([a-z ]+)`", reference.page().replace("\n", " ")))
    assert len(named) > 15
    assert named - commands_in(table.stage.bots[-1].tree) == set()
