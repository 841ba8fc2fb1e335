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
  save(values: Record<string, string>): void;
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

declare const unsafeWindow: {
  is_gm?: boolean;
  campaign_id?: number | string;
  BackboneFirebase?: new (collection: object) => Roll20Link;
  Campaign?: {
    activePage?(): { thegraphics?: Roll20Collection<Roll20Model> } | undefined;
    characters?: Roll20Collection<Roll20Character>;
  };
};

/** A JSON object that the service, not the script, validates. */
type Fields = Record<string, any>;

interface Catalogue {
  pools: string[];
  stats: Record<string, string | null>;
  conditions: { name: string; derived: boolean }[];
}

interface Change {
  combatant: string | null;
  field: string | null;
  before: unknown;
  after: unknown;
}

interface Citation {
  rule: string;
  origin: string;
}

interface Told {
  events: (Citation & { also: Citation[]; text: string; public_text: string | null })[];
  unused_dice?: { who: string; key: string }[];
}

interface Resolved {
  status: "resolved" | "pending";
  seed: string;
  state: { combatants: Fields[] };
  derived: Record<string, Fields>;
  results: Told[];
  changes: Change[];
}
