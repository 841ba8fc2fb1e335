/** The map, as a state and the service's replies hold it. */

export type Cell = [number, number];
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

export type SideKind = "walls" | "windows" | "curtains" | "terrain_walls";

export interface Door {
  id: string;
  sides: Wall[];
  open: boolean;
  locked: boolean;
}

export interface GameMap extends Partial<Record<SideKind, Wall[]>> {
  grid: "hex" | "square";
  bounds?: Bounds;
  terrain?: Record<string, Cell[]>;
  doors?: Door[];
  compact?: Record<string, string[]>;
  heights?: { level: number; cells: Cell[] }[];
  zones?: Zone[];
  picture?: string;
}

/** What is drawn under a map. Its size is in cells. */
export interface Picture {
  blob: Blob;
  width: number;
  height: number;
}

export interface PlacedPicture extends Picture {
  x: number;
  y: number;
}

export interface Route extends Omit<Destination, "at"> {
  path: Cell[];
}

export interface Area {
  cells: Cell[];
  targets: string[];
}

export interface Aura {
  bearer: string;
  condition: string;
  cells: Cell[];
}

export interface MeasureReply {
  route: Route | null;
  area: Area | null;
  refusal: { code: string; detail: string } | null;
  auras: Aura[] | null;
}

export interface Destination {
  at: Cell;
  cost: number;
  ap: number;
  provokes: string[];
}
