"""The tables of the command line, the service's settings and its errors."""

import argparse
from collections.abc import Iterator

from rulekeeper_schemas.problems import CODES_BY_STATUS
from rulekeeper_service.cli import build_parser
from rulekeeper_service.settings import VARIABLES
from tests.docs.field_tables import api_schema, reply_fields
from tests.docs.markdown import code, markdown


def _subcommands(parser: argparse.ArgumentParser) -> Iterator[tuple[str, argparse.ArgumentParser]]:
    """Each subcommand at any depth, with its summary. argparse has no public way to list them."""
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for choice in action._choices_actions:
                yield choice.help or "", action.choices[choice.dest]
                yield from _subcommands(action.choices[choice.dest])


def _sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}".rstrip(".") + "."


def _options(parser: argparse.ArgumentParser) -> str:
    rows = []
    for action in parser._actions:
        if isinstance(action, argparse._HelpAction | argparse._SubParsersAction):
            continue
        value = "" if action.nargs == 0 else action.metavar or action.dest.upper()
        written = [f"{flag} {value}".strip() for flag in action.option_strings] or [value]
        meaning = _sentence((action.help or "") % vars(action))
        choices = f" One of {code(action.choices)}." if action.choices else ""
        rows.append([code(written), meaning + choices])
    return markdown(["Argument", "Meaning (default)"], rows) if rows else ""


def command_line() -> dict[str, str]:
    sections = {}
    for summary, parser in _subcommands(build_parser()):
        epilog = "" if parser.prog.endswith(" serve") else parser.epilog
        parts = [_sentence(summary), parser.description, _options(parser).strip(), epilog]
        sections[parser.prog] = "\n\n".join(filter(None, parts)) + "\n"
    return sections


def settings() -> dict[str, str]:
    serve = next(p for _, p in _subcommands(build_parser()) if p.prog == "rulekeeper serve")
    rows = [[f"`{name}`", meaning] for name, meaning in VARIABLES.items()]
    return {"Options": _options(serve), "Environment": markdown(["Variable", "Meaning"], rows)}


def errors() -> dict[str, str]:
    rows = [
        [status, f"`{name}`", meaning]
        for status, codes in CODES_BY_STATUS.items()
        for name, meaning in codes.items()
    ]
    return {
        "Codes": markdown(["Status", "Code", "Meaning"], rows),
        "Fields of a problem": reply_fields(api_schema("Problem")),
    }
