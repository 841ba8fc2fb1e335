"""Lines that ask and play nothing: `status`, `map`, `how far is the archer?` and `help`."""

from typing import Final, Literal, NamedTuple

from rulekeeper.core.names import quote
from rulekeeper.core.runtime.positions import Place
from rulekeeper_schemas.parsing import places
from rulekeeper_schemas.parsing.draft import Draft, Setting
from rulekeeper_schemas.parsing.names import Name, best, matches
from rulekeeper_schemas.parsing.people import members, people_in
from rulekeeper_schemas.parsing.synonyms import spelt
from rulekeeper_schemas.parsing.words import CONNECTORS, first, parts_of, tidied

Topic = Literal["status", "sheet", "map", "distance", "turn", "help"]
_TOPICS: Final[dict[Topic, tuple[str, ...]]] = {
    "status": spelt("status|hp|health|who is left|whos left|who is up|who is here"),
    "sheet": (
        *spelt("sheet|stats|inventory|inv|gear|ap|vp|conditions|who is|look at|examine"),
        *spelt("where|how|how hurt", "is|are|am"),
        *spelt("how many|how much", "hp|ap|vp|fp|sp|stamina|actions"),
        *spelt("wheres|hows|what do i have|what am i carrying"),
    ),
    "map": spelt("map|board|look|look around|view"),
    "distance": spelt("how far|how close|distance|dist|range to"),
    "turn": spelt(
        "turn|order|turn order|initiative order|initiative|whose turn|whos turn|who is next"
        "|whos next|is it my turn|my turn|round|what round"
    ),
    "help": spelt("help|commands|options|what can i do"),
}
_FILLERS: Final = spelt(
    "show|whats|what|is|are|am|the|of|to|from|between|away|it|please|do|does|have|has|left|now|s"
)
_MOST_WORDS: Final = 20
_ASKER: Final = ("i", "my")


class Question(NamedTuple):
    topic: Topic
    about: list[list[Place]]
    """For each name in it, all whom that fits. For a distance, a name may be a cell's."""


def question_in(setting: Setting, text: str) -> Question | None:
    """None unless the line is a question and nothing else."""
    if tidied(text) == "?":
        return Question("help", [])
    parts = parts_of(tidied(text))
    if len(parts) != 1 or len(words := parts[0]) > _MOST_WORDS:
        return None
    draft, topic, about = Draft(setting), None, list[list[Place]]()
    topics = [Name(name, name, spellings) for name, spellings in _TOPICS.items()]
    while words:
        word, used = first(words), 1
        asked = [] if topic else best(matches(words, topics, in_part=False))
        words[0] = words[0].removesuffix("'s").removesuffix("\u2019s")
        if asked:
            topic, used = asked[0].name.value, asked[0].length
        elif word in (*_FILLERS, *CONNECTORS) or (word == "me" and not topic):
            pass
        elif word in _ASKER:
            about += [[who] for who in draft.state.combatants if who.id == draft.actor]
        elif topic == "distance" and (cell := places.cell_in(draft, words)):
            about.append([(cell[0][0], cell[0][1])])
            used = cell[1]
        elif found := people_in(draft, words):
            ids = [who for each in found for who in members(draft, each.name.value)]
            about.append([who for who in draft.state.combatants if who.id in ids])
            used = found[0].length
        elif topic in ("distance", "sheet"):
            raise draft.error(f"Nobody here is called {quote(words[0])}.")
        else:
            return None
        words = words[used:]
    return Question(topic, about) if topic else None
