"""What a step came to, in lines that explain a failure with no second run."""

from collections.abc import Iterator, Mapping
from typing import Any

from rulekeeper.core.names import match


def retold(kind: str, body: Mapping[str, Any], seen: Mapping[str, Any]) -> Iterator[str]:
    if refusal := seen["refusal"]:
        rule = f" [{refusal['rule']}]" if refusal["rule"] else ""
        yield f"Refused ({refusal['code']}): {refusal['detail']}{rule}"
        return
    for event in seen.get("events") or ():
        yield f"{event['text']} [{event['rule']}, {event['origin']}]"
    yield from _BY_KIND[kind](body, seen)
    for unused in seen.get("unused_choices", ()):
        yield f"Not on offer or not needed: the choice {unused['who']}.{unused['key']}"
    yield from seen.get("assumptions", ())


def _command(body: Mapping[str, Any], seen: Mapping[str, Any]) -> Iterator[str]:
    given = body.get("dice", {})
    seeded = [
        f"{who}.{key}"
        for who, rolls in seen["dice"].items()
        for key in rolls
        if not match(key, given.get(who, ()))
    ]
    yield from _from_seed(seeded, seen)
    if prompt := seen["prompt"]:
        yield f"Waiting: {prompt['text']}"


def _check(body: Mapping[str, Any], seen: Mapping[str, Any]) -> Iterator[str]:
    seeded = [key for key in ("dice", "opponent_dice") if seen[key] and not body.get(key)]
    return _from_seed(seeded, seen)


def _from_seed(rolls: list[str], seen: Mapping[str, Any]) -> Iterator[str]:
    if rolls:
        yield f"Not given, so rolled from the seed {seen['seed']!r}: {', '.join(rolls)}"


def _odds(body: Mapping[str, Any], seen: Mapping[str, Any]) -> Iterator[str]:
    if success := seen["success"]:
        yield f"Succeeds with probability {success['value']} ({success['exact']})."
    for who, pools in seen["damage"].items():
        for pool, odds in pools.items():
            if odds["mean"]:
                yield f"{who} takes {odds['mean']} {pool} on average."
    for who, chances in seen["conditions"].items():
        if chances:
            listed = ", ".join(f"{name} {chance['value']}" for name, chance in chances.items())
            yield f"{who} ends up: {listed}."


def _fights(body: Mapping[str, Any], seen: Mapping[str, Any]) -> Iterator[str]:
    for side, rate in seen["win_rate"].items():
        yield (
            f"{side} won {seen['wins'][side]} of {seen['fights']} fights "
            f"({rate['low']} to {rate['high']} at 95%)."
        )
    yield (
        f"{seen['draws']} draws, {seen['unfinished']} unfinished, {seen['mean_rounds']} rounds "
        f"on average; seed {seen['seed']!r}."
    )


_BY_KIND = {"do": _command, "check": _check, "odds": _odds, "simulate": _fights}
