"""Gives well-formed JSON the nodes that YAML has, since `json` does not tell a value's line.

The YAML parser cannot do this: it refuses some JSON, such as a key of over 1,024 characters.
"""

import json
import re
from typing import Any, Final

from ruamel.yaml import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.error import StreamMark

from rulekeeper.core.names import quote
from rulekeeper_schemas.files.yaml_nodes import MAX_DEPTH, TOO_DEEP, CoreResolver, NodeError

_TOKEN: Final = re.compile(r'"(?:[^"\\]+|\\.)*"|[\[\]{}\n]|[^\s\[\]{},:"]+')
_COLLECTIONS: Final = {"[": SequenceNode, "{": MappingNode}


def json_nodes(text: str) -> list[Node]:
    """The root node, in a list that is empty for blank text."""
    resolver, roots = CoreResolver(), list[Node]()
    members: list[list[Any]] = [roots]
    mark = StreamMark(None, 0, 0, 0)
    for found in _TOKEN.finditer(text):
        token = found[0]
        if token == "\n":
            mark = StreamMark(None, found.end(), mark.line + 1, 0)
        elif kind := _COLLECTIONS.get(token):
            node = kind(resolver.resolve(kind, None, True), [], mark, mark)
            if len(members) > MAX_DEPTH:
                raise NodeError(node, TOO_DEEP)
            members[-1].append(node)
            members.append(node.value)
        elif token in "]}":
            closed = members.pop()
            if token == "}":
                closed[:] = zip(closed[::2], closed[1::2], strict=True)
        else:
            quoted = token[0] == '"'
            value = json.loads(token) if quoted else token
            tag = resolver.resolve(ScalarNode, value, (not quoted, quoted))
            members[-1].append(ScalarNode(tag, value, mark, mark))
            if token in ("NaN", "Infinity", "-Infinity"):
                raise NodeError(members[-1][-1], f"{quote(token)} is not a finite number.")
    return roots
