"""The `use` command: a homebrew action."""

from collections.abc import Iterator, Mapping

from rulekeeper.core.actions.areas import covered, require_someone
from rulekeeper.core.actions.pipeline import validate
from rulekeeper.core.actions.use import (
    action_named,
    acts_on_target,
    friend_in_need,
    is_helpful,
    limit_targets,
    named_targets,
)
from rulekeeper.core.effects.requirements import has_feats_for
from rulekeeper.core.errors import RefusedError, invalid
from rulekeeper.core.game.game import Candidate
from rulekeeper.core.names import title
from rulekeeper.three_d6.actions.action import ThreeD6Action
from rulekeeper.three_d6.actions.hit import Hit
from rulekeeper.three_d6.model import commands
from rulekeeper.three_d6.model.action import ActionRow
from rulekeeper.three_d6.model.commands import Use
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.outcomes import Outcome
from rulekeeper.three_d6.model.state import Fighter
from rulekeeper.three_d6.rules import checks, reach


class Plain(ThreeD6Action):
    """A homebrew action that is no attack: a check, or only its effects."""

    row: ActionRow

    def declare(self) -> None:
        super().declare()
        fight, actor, most = self.fight, self.actor, self.row.range
        for target in () if self.area else self.targets:
            if most and (why := reach.why_out_of_reach(fight, actor, target, most, self.command)):
                fight.add_refusal("out_of_range", self.rule, why)

    def resolve(self) -> Outcome:
        skill = (
            [checks.skill_bonus(self.actor, self.row.skill, self.rule)] if self.row.skill else []
        )
        outcome = self.check(skill + self.row.own_bonus) if self.stat else Outcome(success=True)
        outcome.target_id = self.targets[0].id if self.targets else None
        return outcome


def _needs_target(row: ActionRow) -> bool:
    return bool(row.like) or acts_on_target(row.effects)


def action_for(fight: ThreeD6Fight, command: Use) -> ThreeD6Action:
    row = fight.game.actions[action_named(fight, command.action, fight.game.actions)]
    action = _with_row((Hit if row.like else Plain)(fight, command, row.name), row)
    if row.area:
        found = covered(fight, action.actor, command, row.area, row.range, action.label)
        action.area, action.area_cells, action.targets = row.area, found.cells, found.targets
        if _needs_target(row):
            require_someone(found, action.label)
        return action
    if command.toward:
        raise invalid(f"{action.label} has no area to aim.", "toward")
    action.targets = named_targets(fight, command)
    if _needs_target(row) and not action.targets:
        raise invalid(f"{action.label} needs a target.", "target")
    limit_targets(action, row.targets)
    return action


def own_hit(actions: Mapping[str, ActionRow]) -> ActionRow | None:
    """The homebrew action that the `hit` command takes: one of that name that is like a Hit."""
    row = actions.get("hit")
    return row if row and row.like else None


def hit_for(fight: ThreeD6Fight, command: commands.Hit) -> ThreeD6Action:
    row = own_hit(fight.game.actions)
    return _with_row(Hit(fight, command), row) if row else Hit(fight, command)


def _with_row(action: ThreeD6Action, row: ActionRow) -> ThreeD6Action:
    action.row, action.own_effects, action.when = row, row.effect_index, row.when
    action.cost, action.stat = row.points, row.stat or action.stat
    return action


def free_action(fight: ThreeD6Fight, who: Fighter, name: str, target: Fighter) -> ThreeD6Action:
    if (row := fight.game.actions.get(name)) is None:
        if name != "hit":
            detail = f"This table plays without {title(name)}"
            raise RefusedError("not_allowed", f"action.{name}", detail)
        action = hit_for(fight, commands.Hit(type="hit", actor=who.id, target=target.id))
    else:
        aim = target.id if row.area or _needs_target(row) else None
        action = action_for(fight, Use(type="use", actor=who.id, action=name, target=aim))
    action.is_free = True
    return validate(action)


def candidates(fight: ThreeD6Fight, actor: Fighter, target: Fighter) -> Iterator[Candidate]:
    for row in fight.game.actions.values():
        if has_feats_for(actor, row.when) and row is not own_hit(fight.game.actions):
            aim = target if row.area or _needs_target(row) else None
            if aim and not row.like and is_helpful(row):
                aim = friend_in_need(fight, actor, row, aim)
            command = Use(
                type="use", actor=actor.id, action=row.name, target=aim.id if aim else None
            )
            yield Candidate(row.source.label, row.kind, command)
