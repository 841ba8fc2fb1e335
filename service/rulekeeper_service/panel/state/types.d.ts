/** The parts of the API's replies that the panel reads, and what it stores. */

import type { Fault } from "../common/errors.js";
import type { Fields } from "../common/forms/types.js";
import type { Destination, GameMap } from "./map-types.js";

export type { Fields, Hints, Schema } from "../common/forms/types.js";
export type Origin = "book" | "author" | "assumed" | "house";
export type Cost = Record<string, number>;

export interface Command extends Fields {
  type: string;
}

export interface Condition {
  name: string;
  turns: number | null;
  rank: number | null;
  custom: boolean;
  parameter?: string;
  earlier?: Condition[];
}

export interface Combatant extends Fields {
  id: string;
  name: string | null;
  side: string | null;
  conditions: Condition[];
}

export interface State {
  combatants: Combatant[];
  encounter: { round: number; order: string[]; turn: string } | null;
  step: number;
  map?: GameMap;
}

export interface Derived extends Fields {
  conditions: string[];
  down: boolean;
  counters?: Record<string, number>;
}

export interface Change {
  combatant: string | null;
  field: string | null;
  before: any;
  after: any;
}

export interface Citation {
  rule: string;
  origin: Origin;
}

export interface Prompt {
  kind: "choice" | "roll";
  who: string;
  key: string;
  decision: string;
  text: string;
  options: {
    value: unknown;
    cost: Cost;
    text: string;
    forecast?: { text: string } | null;
    refusal?: string | null;
  }[];
  default: any;
  count: number;
  sides: number;
  dice_names?: string[] | null;
}

export interface ResolveRequest {
  rules: Fields;
  seed: string;
  state: State;
  commands: Command[];
}

export interface Event extends Citation {
  type: string;
  who: string | null;
  text: string;
  also: Citation[];
  facts: Fields;
}

/** One command as it was played: enough to take it back and to play it again. */
export interface Step {
  command: Command;
  changes: Change[];
  rules: Fields;
}

export interface Result {
  outcome: Fields | null;
  events: Event[];
  dice: Fields;
  choices: Fields;
  changes: Change[];
  later?: Step[] | null;
  replayed?: { outcome: Fields | null; events: Event[]; differs: boolean }[] | null;
}

export interface ResolveReply {
  seed: string;
  state: State;
  derived: Record<string, Derived>;
  results: Result[];
  changes: Change[];
  prompt: Prompt | null;
  public: { results: { brief: string; replayed: { brief: string }[] | null }[] };
}

export interface PlayReply extends ResolveReply {
  played: { command: Command; why?: string; brief: string }[];
  pending: Fields | null;
  waiting?: Command;
  preview?: Prompt["options"];
  say: string[];
  refused: { code: string; detail: string; errors: Fault[] | null } | null;
}

/** What the service says of a change of rules, an undo or an entry that it played again. */
export interface Told extends Pick<Result, "outcome" | "events"> {
  rule_changes: string[];
}

export interface RulesReply extends Told, Pick<ResolveReply, "state" | "derived" | "changes"> {
  rules: Fields;
  public: { brief: string; replayed: { brief: string }[] };
}

export interface UndoReply extends RulesReply {
  later: Fields[];
  replayed: (Told & { brief: string; differs: boolean })[];
}

export interface Option {
  type: string;
  label: string;
  kind: string;
  command: Command;
  available: boolean;
  cost: Cost;
  refusal: { code: string; detail: string } | null;
  cells?: Destination[] | null;
  targets?: string[] | null;
}

export interface OptionsReply {
  actor: string;
  target: string | null;
  options: Option[];
}

export interface Advice {
  command: Command;
  label: string;
  why: string;
  chance: Probability | null;
  cost: Cost;
}

/** What a feat or a piece of homebrew lets someone name in `using`. */
export interface PaidOption {
  name: string;
  label: string;
  summary?: string;
  pay: Cost;
  levels: number;
  tags: string[];
}

export interface Probability {
  exact: string;
  value: number;
}

export interface DamageOdds {
  mean: number;
  distribution: (Probability & { amount: number })[];
}

export interface Odds {
  success: Probability | null;
  cost?: Cost;
  damage: Record<string, Record<string, DamageOdds>>;
  conditions: Record<string, Record<string, Probability>>;
  assumptions: string[];
}

export interface Simulation {
  seed: string;
  fights: number;
  draws: number;
  unfinished: number;
  mean_rounds: number;
  downs: Record<string, number>;
  win_rate: Record<string, { value: number; low: number; high: number }>;
  assumptions: string[];
}

interface Usable {
  harmful: boolean;
  unused_fields: string[];
}

interface Listed extends Citation {
  name: string;
  label: string;
  summary: string;
}

export interface Catalogue {
  system: string;
  name: string;
  edition: string | null;
  die_sides: number;
  pools: string[];
  stats: Record<string, string | null>;
  actions: (Listed & Usable & { cost: Cost; command: boolean; kind: string; traits: string[] })[];
  conditions: (Listed & { derived: boolean; ranked: boolean; helpful: boolean | null })[];
  counters: (Listed & { max: number; refills: string | null })[];
  zones: Listed[];
  damage_types: string[];
  equipment: Fields[];
  editions: string[];
  decisions: string[];
  feats?: (Listed & { kind: string; effects: Fields[] })[];
  spells?: (Listed & Usable & { per_hex: number | null; narrative: boolean })[];
  bestiary: (Listed & { rank: string; combatant: Fields })[];
  tactics: import("../common/forms/types.js").Tactics;
  vocabulary: {
    triggers: Fields[];
    tags: Fields[];
    consequences: string[];
    names: Record<string, string[]>;
    labels: Record<string, string>;
  };
  tables: Fields;
  house_rules: { key: string; default: unknown; description: string; assumed: boolean }[];
  rules: { id: string; origin: Origin; summary: string }[];
}

/** One sentence of the log. */
export interface Line {
  text: string;
  cites: Citation[];
  faces: number[];
}

export interface Summary {
  success: boolean | null;
  parts: string[];
}

export interface Entry {
  number: number;
  title: string;
  lines: Line[];
  undone: boolean;
  /** Entries of format 1 have no `summary`, and no `steps` until the first undo. */
  summary?: Summary;
  steps?: Step[];
  /** All that players may read of it, in the service's words. Older entries have none. */
  public?: string[];
  /** Why a tactic chose it. */
  why?: string;
  /** A request that resolves it, for curl and scenarios. */
  action?: { request: ResolveRequest; dice: Fields; changes: Change[]; expect: Fields };
  /** A change of house rules. Format 1 has no `after`. */
  rules?: { before: Fields; after?: Fields; changes?: Change[] };
  /** The number of the entry that this one undid. */
  undoes?: number;
  /** What that undo replaced: the rules, the state and fields of other entries. */
  redo?: { rules: Fields; state: State; entries: Fields[]; checksum: number };
  /** A change to a sheet, in format 1. */
  edit?: { id: string; before: Fields };
}

export type NewEntry = Omit<Entry, "number" | "undone">;

/** An action that waits for a reaction or for real dice. */
export interface Pending {
  title: string;
  /** Those of its commands that are played, and will be logged together with the rest. */
  done: Command[];
  /** What `play` is sent next, on the state that `done` leads to. */
  request: Fields & { commands?: Command[]; pending?: Fields; turn?: true };
  /** The typed line that it comes from. */
  line?: string;
  /** If it is part of a played turn: the number of the last entry before that turn. */
  turn?: { after: number };
  /** Whether its further dice are left to the service. */
  rollTheRest: boolean;
  /** How it stood before each answer so far. */
  earlier: Pick<Pending, "done" | "request" | "rollTheRest">[];
}

export interface Question {
  prompt: Prompt;
  done: Command[];
  /** The command that waits, the service's `pending` for it, and the state that it starts from. */
  command: Command;
  pending: Fields;
  state: State;
  lines: Line[];
  /** The points of the one who is asked, where the action has moved them. */
  points: Fields;
  /** The faces that were given before the GM went back to it. */
  lastAnswer?: any;
}

/** What is saved and exported, less the `format` and `version` around it. */
export interface Fight {
  system: string;
  seed: string;
  rules: Fields;
  state: State;
  log: Entry[];
  pending: Pending | null;
}

export interface Notice {
  text: string;
  failure?: boolean;
  retry?: () => Promise<unknown>;
}
