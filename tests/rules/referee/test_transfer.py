import contextlib
import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.action.events import SourceSaved
from rules.blades import wielding
from rules.checks import grants
from rules.core.errors import BadInput, Refusal
from rules.fear import fear
from rules.harm import attacks, damage
from rules.maneuvers import picks
from rules.referee import timing, transfer
from rules.sheets import own_styles
from rules.sorcery import summoning
from rules.stormbringer import doom
from rules.styles.style_file import read_style
from rules.table import fights, foes, gm_tools, roster
from rules.views.table import table_view
from tests.dice import seeded
from tests.rules.game import ALICE, BOB, GM, Play

STYLE = 'name = "Plain"\ngrid = [["Poke"]]\n[maneuvers.Poke]\nattack = "d6"\ndefense = "d4"\nbalancing = true\n'
NAMES = ("Elric", "Éloi", "Champion", "Mob", "Ghoul")


def generated(seed):
    """A game after a run of random actions, and its own styles' texts."""
    chance, roll = random.Random(seed), seeded(seed)
    play = Play(chance.choice(("stormbringer", "stormbringer", "spellbound")), chance.choice((None, "2d")))
    play.do(GM, own_styles.add_style, read_style(STYLE.encode()))
    texts = {saved.digest: saved.text for saved in play.happened(SourceSaved)}
    play.do(ALICE, roster.create, "Elric", "Sorcerer")
    play.do(BOB, roster.create, "Éloi", style="Plain")
    play.do(GM, foes.add, "Champion", template="Champion")
    play.do(GM, foes.add, "Mob", "rabble", 6)
    play.do(GM, foes.add, "Ghoul", hidden=True)
    for _ in range(40):
        one, two = chance.sample(NAMES, 2)
        rule, *args = chance.choice(
            [
                (fights.start, chance.choice(("maneuvers", "turns")), None, chance.choice((None, "Deck, Hold"))),
                (fights.stop_waiting,),
                (damage.deal_damage, one, chance.randint(0, 7), two),
                (picks.lock_typed, chance.choice(("Grab", "Feint", "Poke", "Flee")), one, "words", two),
                (attacks.attack, one, None, 0, 0, 0, two),
                (grants.grant, one, 1, "Blessed", "scene"),
                (wielding.bind, one, "Stormbringer"),
                (wielding.will, one),
                (fear.call_fear, "A demon", "demon"),
                (summoning.summon, "Imp", "demon", "hard", 1, one),
                (doom.set_omen, chance.randint(1, 3), "The sky darkens"),
                (gm_tools.new_scene, "The docks"),
                (timing.set_away, True, BOB),
            ]
        )
        with contextlib.suppress(Refusal):
            play.do(GM, rule, *args, roll=roll)
    return play, texts


def lasting(game):
    """All but the secrets, and what only counts actions in one channel."""
    return game.model_dump(exclude={"secrets", "step", "closed_round", "styles", "notes"})


@pytest.mark.parametrize("seed", range(40))
def test_export_then_import_gives_an_equal_game(seed):
    play, texts = generated(seed)
    ledger = [transfer.DoomEntry(character=1, change=2, doom=2, reason="Cymoril", at=play.now)]
    imported = transfer.read_export(transfer.export(play.act(GM), texts, ledger))
    assert lasting(imported.game) == lasting(play.game)
    assert ([loaded.text for loaded in imported.styles], imported.ledger) == (list(texts.values()), ledger)

    elsewhere = Play()
    elsewhere.do(GM, transfer.adopt, imported, roll=seeded(0))
    assert elsewhere.game.characters == play.game.characters
    assert elsewhere.game.styles == play.game.styles


def places(value, path=()):
    yield path
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, child in children:
        yield from places(child, (*path, key))


EXPORTS = [transfer.export(play.act(GM), texts, []) for play, texts in map(generated, range(4))]
JUNK = st.sampled_from(
    [
        None,
        True,
        -1,
        0,
        1,
        3,
        99,
        10**30,
        1.5,
        "",
        " ",
        "x" * 500,
        "\ud800",
        "a\nb",
        "dead",
        "0001-01-01T00:00:00+23:00",
        [],
        {},
        [[]],
    ]
)


@settings(max_examples=500)
@given(st.sampled_from(EXPORTS), st.data())
def test_a_damaged_export_is_refused_or_gives_a_game_that_plays(export, data):
    document = json.loads(export)
    *path, last = data.draw(st.sampled_from(list(places(document))[1:]))
    holder = document
    for key in path:
        holder = holder[key]
    if data.draw(st.booleans()):
        holder[last] = data.draw(JUNK)
    else:
        del holder[last]
    play = Play()
    with contextlib.suppress(Refusal):
        imported = transfer.read_export(json.dumps(document).encode())
        play.shelf = {own_styles.digest_of(loaded.text): loaded.style for loaded in imported.styles}
        play.do(GM, transfer.adopt, imported, roll=seeded(0))
        play.do(GM, fights.stop_waiting, roll=seeded(0))
    assert table_view(play.act(GM)).gms == (GM,)


@given(st.binary(max_size=40) | st.sampled_from([b"[" * 100_000, b'{"format": 1' + b"0" * 5000 + b"}", b"[]", b"{}"]))
def test_a_file_that_is_no_export_is_refused(data):
    with pytest.raises(BadInput):
        transfer.read_export(data)


def test_a_no_break_space_in_a_name_is_a_space():
    play = Play()
    play.do(ALICE, roster.create, "Old Elric", stats="career Folk Hero 1")
    data = transfer.export(play.act(GM), {}, []).decode()
    edited = data.replace("Old Elric", "Old\u00a0Elric").replace("Folk Hero", "Folk\u202fHero")
    assert transfer.read_export(edited.encode()).game.characters == play.game.characters
