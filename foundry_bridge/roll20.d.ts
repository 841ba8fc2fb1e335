// What the Roll20 userscript uses of its manager, of Roll20's page and of the service's replies.

declare function GM_getValue(key: string): any;
declare function GM_setValue(key: string, value: unknown): void;
declare function GM_registerMenuCommand(label: string, run: () => void): void;
declare function GM_xmlhttpRequest(request: {
  method: string;
  url: string;
  headers: Record<string, string>;
  data?: string;
  anonymous: boolean;
  onload(response: { status: number; responseText: string }): void;
  onerror(): void;
}): { abort(): void };

interface Roll20Model {
  id: string;
  get(key: string): unknown;
  save(values: Record<string, string | number>): void;
}

interface Roll20Collection<Model> {
  models: Model[];
  get(id: string): Model | undefined;
}

interface Roll20Link {
  reference: { once(event: "value"): Promise<unknown> };
}

interface Roll20Character extends Roll20Model {
  attribs: Roll20Collection<Roll20Model> & { backboneFirebase?: Roll20Link };
  updateTokensByName?(name: string, attributeId: string): void;
}

interface Roll20Page {
  id: string;
  get?(key: string): unknown;
  thegraphics?: Roll20Collection<Roll20Model>;
}

declare const unsafeWindow: {
  is_gm?: boolean;
  campaign_id?: number | string;
  BackboneFirebase?: new (collection: object) => Roll20Link;
  Campaign?: {
    get?(key: "turnorder" | "release"): unknown;
    set?(key: "turnorder", rows: string): void;
    save?(): void;
    activePage?(): Roll20Page | undefined;
    players?: Roll20Collection<Roll20Model>;
    characters?: Roll20Collection<Roll20Character>;
  };
};

/** A JSON object that the service, not the script, validates. */
type Fields = Record<string, any>;

interface Catalogue {
  pools: string[];
  stats: Record<string, string | null>;
  conditions: { name: string; derived: boolean }[];
  bestiary: { name: string; combatant: Fields }[];
  tactics: {
    bases: { name: string; label: string; summary: string; refuses: string[] }[];
    names: Record<string, string[]>;
  };
}

interface Change {
  combatant: string | null;
  field: string | null;
  before: unknown;
  after: unknown;
}

interface Citation {
  rule?: string;
  origin?: string;
}

/** What a command did, in the GM's form or the public one. */
interface Result {
  events: (Citation & { also?: Citation[]; text: string })[];
  brief?: string;
  outcome?: Fields | null;
  replayed?: (Result & { differs: boolean })[] | null;
  /** Of an undo, its `later` as that now stands. */
  later?: { command: Fields; changes: Change[] }[] | null;
  unused_dice?: { who: string; key: string }[];
  public?: Result | null;
}

interface Prompt {
  kind: "choice" | "roll";
  who: string;
  text: string;
  options: {
    value: unknown;
    text: string;
    cost: Record<string, number>;
    forecast: { text: string } | null;
  }[];
}

interface Parsed {
  commands: Fields[];
  check: Fields | null;
  named: string[];
  extras: Record<string, string>;
  understood: string[];
}

interface Encounter {
  round: number;
  order: string[];
  turn: string;
}

interface Played {
  state: { combatants: Fields[]; encounter: Encounter | null; map?: Fields };
  played: { command: Fields; changes: Change[]; why?: string }[];
  prompt: Prompt | null;
  pending: Fields | null;
  refused: { detail: string; public_detail: string | null } | null;
  derived: Record<string, Fields>;
  results: Result[];
  changes: Change[];
  public: { prompt: Prompt | null };
}
