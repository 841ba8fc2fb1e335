"""The keyword arguments of each method, which are the fields of its request."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, Required, TypedDict

Faces = Sequence[int]


class ShortForm(TypedDict, total=False):
    seed: str | None
    step: int


class _Check(ShortForm, total=False):
    modifier: int
    dice: Faces | None


class ShatteredWildsCheck(_Check, total=False):
    dc: int | None
    opponent_modifier: int | None
    opponent_dice: Faces | None
    passive: bool
    extra_limit: int | None
    luck_limit: int | None


class ThreeD6Check(_Check, total=False):
    target: Required[int]


class _Damage(ShortForm, total=False):
    dice: Faces | None
    choices: Mapping[str, Any]


class ShatteredWildsDamage(_Damage, total=False):
    amount: Required[int]
    pool: str


class ThreeD6Damage(_Damage, total=False):
    damage_class: int | None
    damage_type: str | None
    amount: Mapping[str, int] | None
    hit_score: int | None
    parry_score: int | None
    dodge_score: int | None
    ignore_shield: bool
    ignore_armor: bool
    defense_modifier: int
    dodge: Mapping[str, int | bool | None]
    defense_dice: Faces | None


class Conditions(ShortForm, total=False):
    add: Sequence[str | Mapping[str, Any]]
    remove: Sequence[str]


class Simulate(TypedDict, total=False):
    seed: str | None
    fights: int
    first_fight: int
    max_rounds: int
    reactions: Literal["auto", "as_set"]
    tactic: str | Mapping[str, Any] | None
    replay: bool


class Import(TypedDict, total=False):
    share_string: str | None
    props: Mapping[str, str] | None
    id: str | None


class ImportMap(TypedDict, total=False):
    share_string: str
    legend: Mapping[str, str]
