"""Short lines of play that lead where chance seldom goes. Random play goes on from wherever one leaves the game."""

from dataclasses import dataclass

from tests.play.random_play.typist import ADVENTURE, BLOCK, picture
from tests.rules.styles.samples import DRILL, POLE


@dataclass(frozen=True)
class Step:
    who: str
    what: str
    """A /command, a message menu, "wait" for a day, "turn" to pass until theirs, or a control's action.

    After an action and a space may come some of the label that is wanted.
    """
    given: dict
    """A command's options, or the fields of the form that it opens."""


def _hand(who):
    def steps(*what, **given):
        """The last of them gets what is given. A command's `form` is for the form that it opens."""
        return [Step(who, each, {}) for each in what[:-1]] + [Step(who, what[-1], given)]

    return steps


gm, alice, bob, stranger = map(_hand, ("gm", "alice", "bob", "stranger"))
STORM, SPELL, FATE = {"rules": "stormbringer"}, {"rules": "spellbound"}, {"rules": "stormbringer", "fate": True}
ANY = {}
NO_FIGHT = gm("/fight end")
MANEUVERS = NO_FIGHT + gm("/fight start")
GIVE_UP = "pick.page More", "pick.set Yield", "pick.lock"
BAND = "Ann", "Bo", "Cy", "Di", "Ed"

OPENINGS = {
    "advancement": (
        STORM,
        NO_FIGHT + gm("/adventure", points=3) + alice("/sheet", "advance", "advance.buy", "/say", portrait=picture())
        + alice("/sheet", "portrait.remove"),
    ),
    "the bin": (
        ANY,
        gm("/foe add", name="Crab", count=26) + gm("/foe remove", name=", ".join(f"Crab {n + 1}" for n in range(26)))
        + gm("/foe remove", name="Champion, Cultists")
        + gm("/rescue", "bin.show", "bin.back", "/rescue", "bin.show", "bin.delete", "bin.deleted")
        + gm("/rescue", "bin.show", "bin.list", "bin.empty", "bin.emptied"),
    ),
    "the builder": (
        SPELL,
        stranger("join", name="Jude", template=["*build*"]) + bob("/character create", name="Jude")
        + stranger(*["build"] * 12, "build.name", name="Hana"),
    ),
    "guesses": (
        STORM,
        bob("/character create", name="Ysolde", stats=BLOCK) + bob("guess.move", "guess.page", "guess.save")
        + gm("/sheet", name="Champion") + gm("edit") + gm("/sheet", name="Champion") + gm("paste", stats=BLOCK)
        + gm("unpaste"),
    ),
    "calls": (
        STORM,
        gm("/character edit", name="Elric", stats="career Sailor 2") + gm("/call", options="Left, Right")
        + alice("call.choose") + bob("call.pass") + gm("/call", attribute="mind") + alice("call.with", "call.tick")
        + gm("calls", "call.rest", "/call", sealed=True) + alice("call.answer", "/say", text="Nor I.")
        + alice("/say", text="Well?") + alice("say.held") + gm("calls", "call.off"),
    ),
    "an Inspiration": (
        SPELL,
        gm("/character edit", name="Elric", stats="inspiration Freedom 12") + gm("/call", attribute="heart")
        + alice("call.with", "call.tick Freedom") + bob("call.roll") + gm("/body", target="Elric", change=-1)
        + gm("/character edit", name="Elric", stats="armor 2") + gm("/armor", target="Elric", change=-1),
    ),
    "the panel": (
        ANY,
        NO_FIGHT + gm("panel", "panel.call What", "panel", "panel.call Test", "panel", "panel.give", item="12 silver")
        + gm("panel.rest", "panel.rested", "panel", "scene", "panel", "panel.ending", "panel", "panel.encounters")
        + gm("panel.encounter", "panel", "panel.nudge", "panel.extend", "panel.act", "panel.reveal", "panel.away")
        + gm("panel", "panel.pace", "panel", "panel.end") + bob("catchup", "sheet"),
    ),
    "clocks": (
        ANY,
        NO_FIGHT + gm("/clock", name="Chase")
        + gm("panel", "clocks", "clock.new", "clock.choose", "clock.move", "clock.hide", "clock.remove"),
    ),
    "the journal": (
        ANY,
        gm("/note", title="The map", text="Salt marks the door.", to="everyone")
        + alice("note.read", "journal", "note", title="Mine")
        + alice("journal", "journal.download", "note.choose Mine", "note.edit", "note.show")
        + gm("journal", "note.choose", "note.remove"),
    ),
    "speech": (
        ANY,
        alice("/say", text="Well met.") + alice("Edit or delete", "speech.edit", "Edit or delete", "speech.delete")
        + alice("say", "Add to chronicle", "story", "unkeep", "/log", download="story") + alice("chronicle"),
    ),
    "a split": (
        ANY,
        NO_FIGHT + gm("/game split", in_private=True, who="Moonglum") + gm("/scene", in_private=True, name="Below")
        + gm("/game merge", in_private=True) + gm("Add to chronicle", in_private=True) + gm("tell.post", "tell.story"),
    ),
    "typed styles": (
        ANY,
        gm("/style add", form={"name": "Pole", "sheet": POLE.replace("push", "topples")})
        + gm("style.agree", "style.reopen", "/style show", name="Pole") + gm("style.edit", "style.open")
        + gm("/style remove", name="Pole"),
    ),
    "hidden things": (
        STORM,
        NO_FIGHT + gm("/foe add", name="Lurker", count=2, hidden=True) + gm("/foe show", name="Lurker 1")
        + gm("/encounter save", name="Ambush") + gm("clear.hidden", "/map new", hidden=True) + gm("map.lay")
        + gm("/damage", target="Cultists 1, Cultists 2, Cultists 3", amount=9) + gm("clear.fallen", "/undo", "putback")
        + gm("/encounter remove", name="Ambush"),
    ),
    "a plan": (
        ANY,
        MANEUVERS + alice("/maneuver", name="Feint", target="Champion")
        + alice("plan.open", "plan.set", "plan.suggest", "plan.press", "plan.done", "pick.change", "pick.say")
        + bob("options", "options.of") + gm("choose", "pick.rest", "/fight reveal", "reveal") + alice("tellit", "dice"),
    ),
    "two targets": (
        ANY,
        gm("/style add", file=("drill.toml", DRILL.encode())) + gm("/character edit", name="Elric", stats="style Drill")
        + MANEUVERS + alice("/maneuver", name="Twin", target="Champion, Cultists") + alice("pick.change", "pick.swap")
        + gm("/damage", target="Moonglum", amount=1) + bob("choose", "pick.answer"),
    ),
    "a throng": (
        STORM,
        gm("/foe add", name="Great Gull of the Pale Sea", count=50, stats="side a flock that darkens the sky")
        + gm("/game settings", pace="off") + MANEUVERS + gm("page", "pace", "panel", "panel.page", "choose")
        + gm("pick.page More choices", "pick.rest", "/maneuver", name="Defend", character="Champion")
        + gm("pick.receipt", "/log", "log") + NO_FIGHT,
    ),
    "many choices": (
        STORM,
        [step for name in BAND for step in bob("/character create", name=name)]
        + gm("/foe add", name="Guards", kind="rabble", count=20, stats="str 2, melee 4") + MANEUVERS
        + gm("/maneuver", name="Strike", character="Guards", target=", ".join(BAND)) + gm("/fight reveal", "reveal")
        + bob("choices"),
    ),
    "a victory": (
        STORM,
        MANEUVERS + gm("/damage", target="Elric", amount=9) * 2 + gm("answer Dead", "slay")
        + gm("/fight leave", name="Champion, Cultists") + gm("finish"),
    ),
    "turns": (
        FATE,
        NO_FIGHT + gm("/map new", width=9, height=9) + alice("/blade draw") + gm("/blade hunger", character="Elric")
        + gm("/fight start", mode="turns") + gm("/map place", name="Elric", space="E5")
        + gm("/map place", name="Champion", space="E6")
        + alice("turn", "attack", "turn.heed", "turn.attack") + gm("turn", "move", "turn.move", "attack", "turn.done")
        + bob("turn", "move", "turn.column", "turn.go", "test", "turn.show", "test", "turn.test", "turn", "done"),
    ),
    "typed turns": (
        STORM,
        NO_FIGHT + gm("/map clear") + alice("/attack", target="Cultists") + gm("/map new", width=3, height=3)
        + gm("/fight start", mode="turns") + bob("turn", "/move", to="Champion") + bob("/attack", target="Champion"),
    ),
    "a summoning": (STORM, NO_FIGHT + alice("/summon", name="Grome", kind="elemental") + gm("answer Other terms")),
    "a reckoning": (
        FATE,
        MANEUVERS + bob("choose", "pick.suggest", "pick.fate") + gm("/doom add", target="Moonglum", amount=6)
        + gm("answer Write my own", "/doom add", target="Moonglum", amount=4) + gm("answer reckoning")
        + NO_FIGHT + bob("answer Last words"),
    ),
    "a duel": (
        ANY,
        alice("/duel") + bob("duel.heroes", "duel.style", "pick.suggest", "pick.lock", "wait", "wait", "wait")
        + bob("duel.again") + alice("duel.decline", "/duel") + bob("duel.heroes", "duel.bring", "/duel")
        + stranger("duel.accept"),
    ),
    "a spar": (ANY, alice("/spar", *["pick.suggest", "pick.lock"] * 2) + alice(*GIVE_UP, "spar.again")),
    "a GM's adventure": (
        ANY,
        NO_FIGHT + gm("/library import", file=ADVENTURE, replace=True) + gm("/play", adventure="The Ferryman's Debt")
        + gm("play.script", "play.way Swim", "play.task", "play.script", "play.scene")
        + gm("/play", adventure="The Silent Bell") + gm("play.leave"),
    ),
    "no GM": (
        None,
        alice("/play", "play.list", "play.choose Bell", "play.join", "play.hero") + bob("play.join", "play.hero")
        + stranger("play.join", "play.hero") + alice("play.begin", "call.choose", "play.upkeep", "play.hurry")
        + bob("play.upkeep", "play.gm") + alice("play.upkeep", "play.pause", "play.remove", "play.removed"),
    ),
    "alone": (ANY, bob("/play", adventure="The Silent Bell", alone=True) + bob("play.hero", *["play.take"] * 4)),
    "an end": (
        None,
        gm("/game start", "fate.on", "/game export", "/game end", "end", "/game import")
        + stranger("/character create", name="Oone") + stranger("/library save", name="Oone")
        + stranger("/player forget", "forget.files", "forget"),
    ),
    "a GM leaves": (ANY, MANEUVERS + gm("/player forget", "forget") + alice("wait")),
}  # fmt: skip
"""By name: the settings that its game needs, or None for a channel with no game, and its steps."""
