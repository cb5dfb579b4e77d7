"""What a fight by maneuvers sends besides its pickers: redraws of those out of date, and a fighter's last round."""

from bot.engine.telling.messages import logged
from bot.engine.telling.tellers import TELLERS, Addressed, Teller
from bot.engine.transaction import Transaction
from bot.features.maneuvers.picker_words import last_word
from bot.features.plans import plan_words
from bot.features.plans.recaps import last_rounds
from bot.letters import Letter
from bot.render.results import recap
from rules.action.act import Act
from rules.action.events import Awaited
from rules.maneuvers.events import Maneuvered
from rules.state.character import Character
from rules.state.game import Game
from rules.table import fights


def outdated_pickers(before: Game, after: Game) -> list[int]:
    """Those who were already called for this round, and whose own choices are no longer the same."""
    earlier, fight = before.fight, after.fight
    if earlier is None or fight is None or fight.mode != "maneuvers" or fight.round_id != earlier.round_id:
        return []
    if _field(before) != _field(after):
        return list(dict.fromkeys(earlier.called.values()))
    users = (user for key, user in earlier.called.items() if _own(before, key, user) != _own(after, key, user))
    return list(dict.fromkeys(users))


def _field(game: Game) -> object:
    """What bears on everyone's maneuvers and targets. Another's wound does not: it only shifts the odds."""
    return game.styles, game.settings.repeat, [(c.id, c.name, c.side, c.feet.area, c.able) for c in game.fighters]


def _own(game: Game, key: int, user: int) -> object:
    """The fighter, and a pick that someone else has made for that person."""
    pick = game.secrets.picks.get(key)
    return game.get(key), pick if pick and user in pick.readers[1:] else None


def _outdated(transaction: Transaction) -> list[int]:
    act = transaction.act
    # A plain lock tells nobody anything, and is spared the second load.
    if act.game.fight is None or act.game.fight.mode != "maneuvers" or act.result.advanced or not act.result.events:
        return []
    return outdated_pickers(transaction.before, act.game)


async def _last_word(transaction: Transaction, hero: Character, rounds: int, *, decided: bool, won: bool) -> Letter:
    """It tells the last round, or all the `rounds` since they were asked."""
    story = plan_words.story(await last_rounds(transaction, hero.owner, rounds), hero.name) if rounds > 1 else []
    last_round = [] if story else recap(logged(transaction.act), hero.name)
    news = last_word(transaction.stored.place, last_round, decided=decided, won=won)
    return Letter(kind="note", text="\n".join([news, *story]))


def _rounds_since_asked(act: Act, hero: Character) -> int:
    plan, fight = act.game.secrets.plans.get(hero.id), act.game.fight
    unseen = fight.round - plan.since if fight and plan and hero.owner in plan.readers else 0
    return max(unseen, len(act.result.stops) + 1)


async def _last_words(transaction: Transaction) -> list[tuple[int, Letter]]:
    """A fight can be followed from DMs alone, so the round that ends someone's part in it is told there too."""
    game, events = transaction.act.game, logged(transaction.act)
    made = {event.name for event in events if isinstance(event, Maneuvered)}
    decided = game.fight is not None and game.fight.ending is not None
    letters = {}
    for hero in game.characters:
        if hero.name not in made or hero.owner is None or not game.is_present(hero):
            continue
        if decided or not (hero.fighting and hero.standing):
            won = decided and fights.has_won(game, hero)
            rounds = _rounds_since_asked(transaction.act, hero)
            letters[hero.owner] = await _last_word(transaction, hero, rounds, decided=decided, won=won)
    return list(letters.items())


async def _duels_end(transaction: Transaction) -> list[tuple[int, Letter]]:
    """Its fighters are gone with it. Whoever was waiting for the other has no reason to look, and so is told."""
    act, letters = transaction.act, []
    if act.game.duel is None or act.game.duel.stage != "decided" or not (fight := transaction.before.fight):
        return []
    for hero in transaction.before.characters:
        if hero.owner is None or hero.owner == act.user:
            continue
        plan = transaction.before.secrets.plans.get(hero.id)
        rounds = (fight.round - plan.since if plan and not plan.ending else 0) + len(act.result.stops) + 1
        won = act.game.duel.winner == hero.owner
        letters.append((hero.owner, await _last_word(transaction, hero, rounds, decided=True, won=won)))
    return letters


class _Pickers(Teller):
    async def after(self, transaction: Transaction) -> Addressed:
        game, result = transaction.act.game, transaction.act.result
        if result.secret:
            return []
        called = {user for event in result.events if isinstance(event, Awaited) for user in event.users}
        redraw = Letter(kind="redraw", round_id=game.fight.round_id if game.fight else 0)
        letters = [*await _last_words(transaction), *await _duels_end(transaction)]
        letters += [(user, redraw) for user in _outdated(transaction)]
        return [(user, letter) for user, letter in letters if user not in called and game.has_joined(user)]


TELLERS.append(_Pickers())
