"""How the feats' own events read."""

from typing import Final

from rulekeeper.core.text.phrases import Sentence, without_numbers
from rulekeeper.shattered_wilds.map.sentences import arrival

FEAT_SENTENCES: Final = {
    "shifts_shared": Sentence(
        "{who} turns {amount} of the damage on {other}, who defends against the same total.",
        "{who} turns some of the damage on {other}.",
    ),
    "covered": without_numbers(lambda e: f"{e['who']} steps in{arrival(e)} to cover {e['other']}."),
    "cover_hit": without_numbers("The shot only just misses {other}, and hits {who}."),
    "footwork": without_numbers("{who} provokes no Opportunity Attack from {other} this turn."),
    "flanked": Sentence(
        "Flank adds {bonus} to {who}'s total against {other}.", "{who} has {other} flanked."
    ),
    "calming": without_numbers("{who} lays a calming hand on {other}."),
}
