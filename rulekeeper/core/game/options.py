"""What an actor may do now."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from rulekeeper.core.actions.action import Action
from rulekeeper.core.errors import InvalidError, RefusedError
from rulekeeper.core.game.game import Candidate, Destination, Game
from rulekeeper.core.game.normalize import normalize_state
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import C, State
from rulekeeper.core.names import title
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.dice_source import Seeded
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.runtime.handlers import Plan


class Offer(NamedTuple):
    candidate: Candidate
    cost: Mapping[str, int]
    obstacle: RefusedError | InvalidError | None
    """Why not; None if the command works."""
    cells: list[Destination] | None = None
    targets: list[str] | None = None
    """`options` fills these two in, on a map."""


def offers(fight: Fight[Any, C], actor: C, target: C | None) -> Iterator[Offer]:
    """Every command worth offering against one target, each with its cost and its obstacle."""
    for candidate in fight.game.candidates(fight, actor, target):
        offer, plan = appraised(fight, candidate)
        yield offer
        for variant in variants(candidate, plan):
            yield appraised(fight, variant)[0]


def variants(candidate: Candidate, plan: Plan | None) -> Iterator[Candidate]:
    """The candidate again with each option that applies to it."""
    on_offer = plan.adjustments.on_offer if isinstance(plan, Action) else ()
    for name, active in {each.option: each for each in on_offer}.items():
        label = title(name) if active.effect.name else active.source.label
        command = copy_with(candidate.command, using={name: 1})
        yield Candidate(f"{candidate.label} with {label}", candidate.kind, command)


def appraised(fight: Fight[Any, Any], candidate: Candidate) -> tuple[Offer, Plan | None]:
    try:
        plan, refusal = fight.appraise(candidate.command)
    except InvalidError as error:
        return Offer(candidate, {}, error), None
    return Offer(
        candidate, plan.price if plan else {}, refusal.as_error() if refusal else None
    ), plan


def legal_commands(fight: Fight[Any, C], actor: C, targets: Iterable[C]) -> list[Command]:
    """The commands that the actor may take now against any of `targets`, each listed once."""
    aims: Sequence[C | None] = list(targets)
    found = {
        repr(offer.candidate.command): offer.candidate.command
        for target in aims or (None,)
        for offer in offers(fight, actor, target)
        if offer.obstacle is None
    }
    return list(found.values())


def options(
    game: Game[C],
    state: State[C],
    actor: str,
    target: str | None = None,
    withheld: Collection[str] = (),
) -> tuple[str | None, list[Offer]]:
    """The target, by default the first or nearest foe still up, and the offers against it.

    The default is never someone who is withheld, by their own field or by an id in `withheld`.
    """
    state = normalize_state(game, state)
    fight = Fight(game, state, Seeded(""), interactive=False)
    chooser = fight.edit(actor, "actor")
    if target is not None:
        aimed_at: C | None = fight.edit(target, "target")
    else:
        known = [who for who in state.combatants if not (who.withheld or who.id in withheld)]
        foes = [other for other in known if other.is_foe_of(chooser)]
        if positions.on_map(fight, chooser):
            foes.sort(key=lambda foe: positions.distance(fight, chooser, foe) if foe.at else 0)
        aimed_at = min(foes, key=lambda foe: (game.is_down(foe), game.is_out(foe)), default=None)
    # Whether a command works does not depend on tactics, and a tactician's answers are slow.
    plain = tuple([copy_with(who, tactic=None) for who in state.combatants])
    rehearsal = Fight(game, copy_with(state, combatants=plain), Seeded(""), interactive=False)
    tried = [_tried(rehearsal, offer) for offer in offers(fight, chooser, aimed_at)]
    if positions.on_map(fight, chooser):
        tried = [_with_reach(fight, offer) for offer in tried]
    return aimed_at.id if aimed_at else None, tried


def _with_reach(fight: Fight[Any, Any], offer: Offer) -> Offer:
    if isinstance(offer.obstacle, InvalidError):
        return offer
    command = offer.candidate.command
    cells = None if offer.obstacle else fight.game.destinations(fight, command)
    return offer._replace(cells=cells, targets=fight.game.targets_in_reach(fight, command))


def _tried(fight: Fight[Any, Any], offer: Offer) -> Offer:
    """A legal command can still fail on the way, for a stat that a sheet leaves out."""
    if offer.obstacle is None:
        try:
            fight.fork().perform(offer.candidate.command)
        except (RefusedError, InvalidError) as error:
            return offer._replace(obstacle=error)
    return offer
