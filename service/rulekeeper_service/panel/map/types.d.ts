/** The map as a state holds it, and what the map's tools share. */

import type { Combatant, Command, Fields, Option, OptionsReply } from "../types.js";
import type { Grid } from "./geometry.js";

export type Cell = [number, number];
export type Point = [number, number];
export type Wall = [Cell, Cell];

export interface Bounds {
  columns: [number, number];
  rows: [number, number];
}

export interface Zone {
  id: string;
  kind: string;
  cells: Cell[];
  turns?: number | null;
}

export interface GameMap {
  grid: "hex" | "square";
  bounds?: Bounds;
  terrain?: Record<string, Cell[]>;
  walls?: Wall[];
  heights?: { level: number; cells: Cell[] }[];
  zones?: Zone[];
}

export interface Destination {
  at: Cell;
  cost: number;
  ap: number;
  provokes: string[];
}

/** The action's form, which the map reads and fills in. */
export interface OpenForm {
  option: Option;
  offers: OptionsReply;
  command: Command;
  change: (next: Fields) => void;
}

/** What a tool is given. */
export interface Table {
  map: GameMap;
  grid: Grid;
  /** The cell under the mouse or the keyboard's cursor. */
  pointed: Cell | null;
  /** The drag or the press that is under way. */
  gesture: Gesture | null;
}

/** A press of the pointer, or of Enter, which has no `points`. */
export interface Gesture {
  /** Every cell that it has been over, in order. */
  cells: Cell[];
  points: Point[];
  /** Where it is now; null while it is off the map. */
  end: Cell | null;
  token?: Combatant;
}

/** What a tool shows on the map and says beneath it, and what it does with a gesture. */
export interface Tool {
  /** Whether a drag that starts on the ground is the tool's. If not, a finger scrolls the page. */
  paints?: boolean;
  marks?: Marks;
  panel: unknown;
  finish: (gesture: Gesture) => unknown;
  cancel?: () => void;
}

export interface Marks {
  reachable?: Destination[];
  path?: Cell[];
  ghost?: { who: Combatant; at: Cell; refused?: boolean };
  aim?: { from: Combatant; to: Combatant; refused: boolean };
  cells?: Cell[];
  walls?: Wall[];
  /** A word over a token, by the combatant's id. */
  notes?: Map<string, string>;
  inReach?: string[];
  target?: string | null;
}
