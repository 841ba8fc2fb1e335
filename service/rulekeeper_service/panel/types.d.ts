/** The parts of the API's replies that the panel reads, and what it stores. */

export type Fields = Record<string, any>;
export type Schema = Record<string, any>;
export type Origin = "book" | "author" | "assumed" | "house";
export type Cost = Record<string, number>;

export interface Command extends Fields {
  type: string;
}

export interface Combatant extends Fields {
  id: string;
  name: string | null;
  side: string | null;
  conditions: { name: string; turns: number | null; rank: number | null; custom: boolean }[];
}

export interface State {
  combatants: Combatant[];
  encounter: { round: number; order: string[]; turn: string } | null;
  step: number;
}

export interface Derived extends Fields {
  conditions: string[];
  down: boolean;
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
  command: number;
  who: string;
  key: string;
  text: string;
  options: { value: unknown; cost: Cost; text: string }[];
  default: any;
  count: number;
  sides: number;
}

export interface ResolveRequest {
  rules: Fields;
  seed: string;
  state: State;
  commands: Command[];
}

export interface Result {
  outcome: Fields | null;
  events: (Citation & { text: string; also: Citation[]; facts: Fields })[];
  dice: Fields;
}

export interface ResolveReply {
  seed: string;
  state: State;
  derived: Record<string, Derived>;
  results: Result[];
  changes: Change[];
  prompt: Prompt | null;
  resume: Command[] | null;
}

export interface Option {
  type: string;
  label: string;
  kind: string;
  command: Command;
  available: boolean;
  cost: Cost;
  refusal: { code: string; detail: string } | null;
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
  actions: (Listed & { cost: Cost; command: boolean })[];
  conditions: (Listed & { derived: boolean })[];
  equipment: Fields[];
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

/** An entry has `action`, `edit` or `rules`, by what it records. */
export interface Entry {
  number: number;
  title: string;
  lines: Line[];
  undone: boolean;
  action?: { request: ResolveRequest; dice: Fields; changes: Change[]; expect: Fields };
  edit?: { id: string; before: Fields };
  rules?: { before: Fields };
}

/** A command that waits for a reaction or for real dice. */
export interface Pending {
  title: string;
  command: Command;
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

/** What a form knows that the schema does not, by field name. */
export interface Hint {
  label?: string;
  /** Values with their labels: the only ones allowed, or a map's likely keys. */
  choices?: [string, string][];
  /** Values to offer, where any text is allowed. */
  suggestions?: string[];
  /** The keys of a map that are always shown. */
  shown?: string[];
  /** What a new member of a map or a list starts as, by name. */
  presets?: Fields;
  /** Shows a list of choices without being asked. */
  unfolded?: boolean;
  /** What an empty field means. */
  blank?: string;
}

export type Hints = Record<string, Hint>;

export interface FieldProps {
  name: string;
  schema: Schema;
  value: any;
  onChange: (value: any) => void;
  hints: Hints;
  label?: string;
  required?: boolean;
}
