/** What the map's tools share. */

import type { Area, Cell, Destination, GameMap, Wall } from "../state/map-types.js";
import type { Combatant, Command, Fields, Option, OptionsReply } from "../state/types.js";
import type { Grid } from "./geometry.js";

export type Point = [number, number];

/** The action's form, which the map reads and fills in. */
export interface OpenForm {
  option: Option;
  offers: OptionsReply;
  command: Command;
  change: (next: Fields) => void;
  /** The form's own button, which on a narrow screen is out of sight of the map. */
  button: { text: string; blocked: boolean; press: () => void };
}

/** A piece of advice that is pointed at. One that a finger has picked can be played from the map. */
export interface Advised {
  command: Command;
  label: string;
  play?: () => Promise<unknown>;
  drop: () => void;
}

/** A change that waits its turn. It is given the map as it is by then. */
export interface Job {
  play: (map: GameMap) => Promise<unknown>;
  /** What is marked in the meantime. */
  cells?: Cell[];
  walls?: Wall[];
}

/** A drag's cells, without its start: with corners cut, and then if that differs without. */
export interface Trace {
  paths: Cell[][];
  isStraight: boolean;
}

/** What a tool is given. */
export interface Table {
  /** With nothing left in `compact`. */
  map: GameMap;
  grid: Grid;
  /** The cell under the mouse or the keyboard's cursor. */
  pointed: Cell | null;
  /** The drag or the press that is under way. */
  gesture: Gesture | null;
  later: (job: Job) => void;
  waiting: Job[];
}

/** A press of the pointer, or of Enter, which has no `points`. */
export interface Gesture {
  /** Every cell that it has been over, in order. */
  cells: Cell[];
  points: Point[];
  /** Where it is now; null while it is off the map. */
  end: Cell | null;
  token?: Combatant;
  /** The id of the door that it started on. */
  door?: string;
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
  /** `end` is where the attacker has moved to by then. */
  aim?: { from: Combatant; to: Combatant; refused?: boolean; end?: Cell };
  area?: Area | null;
  cells?: Cell[];
  walls?: Wall[];
  /** The letters of a drawing, each with a cell that it was on. */
  places?: [string, Cell][];
  /** A word over a token, by the combatant's id. */
  notes?: Map<string, string>;
  inReach?: string[];
  target?: string | null;
}
