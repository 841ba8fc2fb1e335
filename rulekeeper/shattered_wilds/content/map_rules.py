"""The rules of the map. The author defines no threat area, flanking position or line of sight."""

from rulekeeper.core.model.rules import Rule

# fmt: off
MAP_RULES = (
    Rule("map.distance", "author",
         "Distance is the fewest steps from one hex to another, between creatures' nearest."),
    Rule("map.size", "assumed",
         "Huge, Gargantuan and Colossal creatures fill fixed shapes, all of which must fit."),
    Rule("map.sight", "assumed",
         "Sight is blocked when walls stop every ray to the target. An attack needs it, "
         "and it settles whether Inspire is unseen."),
    Rule("map.cover", "assumed",
         "Blocked rays give standard cover, or greater if only one is clear. A creature or a low "
         "obstacle on the line, or a wall beside the target, gives lesser.", ("wall_cover",)),
    Rule("map.melee", "assumed",
         "Melee crosses at most one level of height. It goes wherever sight does, so through a "
         "window too."),
    Rule("map.threat", "assumed",
         "Whoever can react threatens all that they could hit in melee. An Opportunity Attack "
         "comes before the first step out of that, once an action.", ("unarmed_threatens",)),
    Rule("map.flank", "assumed",
         "A flanker threatens the target of a melee attack from the far side.",
         ("flank_geometry", "unarmed_threatens")),
    Rule("map.taunt", "book", "A taunter is a valid target within the melee attacker's reach."),
    Rule("map.path", "assumed",
         "Of the paths that cost the fewest AP, a move takes the one that provokes fewest, then "
         "the shortest, then the earlier direction.", ("pass_allies",)),
    Rule("map.terrain", "assumed",
         "Walls, solid hexes and the edge stop a move. Only Swim enters water, and only Climb "
         "changes height."),
    Rule("map.occupied", "assumed",
         "A move can cross allies, the Incapacitated and the dead, and ends on nobody alive.",
         ("pass_allies",)),
    Rule("map.stopped", "assumed",
         "A mover left Prone, Immobilized or Incapacitated stops, on the last free hex.",
         ("reactions_interrupt",)),
    Rule("map.withheld", "assumed",
         "A withheld creature gives no cover, and its place neither gives it a reaction nor "
         "provokes one. A move that meets it stops short, and is paid for."),
    Rule("map.charge", "assumed",
         "A Charge follows the line to its last hex, from which the target is in reach."),
    Rule("map.stumble_through", "assumed",
         "Stumble Through goes from next to an enemy to any free hex beside them."),
    Rule("map.drag", "assumed",
         "A dragged grappler enters each hex that is left, unless a window or the like is in its "
         "way. A difficult hex is paid for twice."),
    Rule("map.grapple", "assumed", "A grapple ends when the grappler no longer reaches."),
)

MAP_RULES_2026_02 = (
    Rule("attack.height", "author",
         "A ranged attack has +1 for every 2 levels that it shoots down, and -1 going up.",
         ("height",)),
    Rule("movement.carry", "author",
         "What a Stride leaves unused carries through a run of movement actions, on a map."),
    Rule("map.fear", "assumed",
         "No step takes the Frightened nearer the source, and sight of it intensifies the fear."),
)
# fmt: on
