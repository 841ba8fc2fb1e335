"""Each edition is a table of rows. The first is the default."""

from rulekeeper.shattered_wilds.content.edition_2025_07 import EDITION_2025_07
from rulekeeper.shattered_wilds.content.edition_2026_02 import EDITION_2026_02

EDITIONS = {edition.name: edition for edition in (EDITION_2025_07, EDITION_2026_02)}
