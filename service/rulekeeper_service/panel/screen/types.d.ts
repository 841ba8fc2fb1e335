/** What passes between the GM's page and the players' screen. */

import type { Cell, GameMap, PlacedPicture } from "../state/map-types.js";

export interface SeenCombatant {
  id: string;
  name: string;
  side: string | null;
  cell: string | null;
  cells: Cell[];
  elevation: number;
  conditions: string[];
  down: boolean;
  points: Record<string, number> | null;
  maxima: Record<string, number> | null;
}

/** The reply of `view`, in the fog. */
export interface View {
  combatants: SeenCombatant[];
  round: number | null;
  order: string[];
  turn: string | null;
  map: GameMap | null;
  seen: Cell[] | null;
  explored: Cell[] | null;
  memory: object | null;
  corner: Cell | null;
}

/** All that the screen is ever sent of a fight. */
export interface Table {
  view: View;
  /** The class that colours each of `view.combatants`. */
  colours: string[];
  log: string[];
  /** Two with one `key` are alike. */
  picture: (PlacedPicture & { key: string }) | null;
}

export type Message =
  | { type: "anyone there?" | "here" | "gone" }
  | { type: "table"; table: Table | null };

/** What has been shown of one map. */
export interface Showing {
  /** The first entry of the log that players may read. Null while the screen is paused. */
  from: number | null;
  /** The last entry before the latest pause. */
  pausedAt: number;
  memory: object | null;
}
