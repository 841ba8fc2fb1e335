"""What happened in a step, in lines that explain a failure without a second run."""

from collections.abc import Iterator, Mapping
from typing import Any

from rulekeeper.core.names import match


def describe_step(kind: str, body: Mapping[str, Any], actual: Mapping[str, Any]) -> Iterator[str]:
    if refusal := actual["refusal"]:
        rule = f" [{refusal['rule']}]" if refusal["rule"] else ""
        yield f"Refused ({refusal['code']}): {refusal['detail']}{rule}"
        return
    for event in actual.get("events") or ():
        yield f"{event['text']} [{event['rule']}, {event['origin']}]"
    yield from _BY_KIND[kind](body, actual)
    for unused in actual.get("unused_choices", ()):
        yield f"Not on offer or not needed: the choice {unused['who']}.{unused['key']}"
    yield from actual.get("assumptions", ())


def _command(body: Mapping[str, Any], actual: Mapping[str, Any]) -> Iterator[str]:
    given = body.get("dice", {})
    seeded = [
        f"{who}.{key}"
        for who, rolls in actual["dice"].items()
        for key in rolls
        if not match(key, given.get(who, ()))
    ]
    yield from _from_seed(seeded, actual)
    if prompt := actual["prompt"]:
        yield f"Waiting: {prompt['text']}"


def _check(body: Mapping[str, Any], actual: Mapping[str, Any]) -> Iterator[str]:
    seeded = [key for key in ("dice", "opponent_dice") if actual[key] and not body.get(key)]
    return _from_seed(seeded, actual)


def _from_seed(rolls: list[str], actual: Mapping[str, Any]) -> Iterator[str]:
    if rolls:
        yield f"Not given, so rolled from the seed {actual['seed']!r}: {', '.join(rolls)}"


def _odds(body: Mapping[str, Any], actual: Mapping[str, Any]) -> Iterator[str]:
    if success := actual["success"]:
        yield f"Succeeds with probability {success['value']} ({success['exact']})."
    for who, pools in actual["damage"].items():
        for pool, odds in pools.items():
            if odds["mean"]:
                yield f"{who} takes {odds['mean']} {pool} on average."
    for who, chances in actual["conditions"].items():
        if chances:
            listed = ", ".join(f"{name} {chance['value']}" for name, chance in chances.items())
            yield f"{who} ends up: {listed}."


def _fights(body: Mapping[str, Any], actual: Mapping[str, Any]) -> Iterator[str]:
    for side, rate in actual["win_rate"].items():
        yield (
            f"{side} won {actual['wins'][side]} of {actual['fights']} fights "
            f"({rate['low']} to {rate['high']} at 95%)."
        )
    yield (
        f"{actual['draws']} draws, {actual['unfinished']} unfinished, "
        f"{actual['mean_rounds']} rounds on average; seed {actual['seed']!r}."
    )


_BY_KIND = {"do": _command, "check": _check, "odds": _odds, "simulate": _fights}
