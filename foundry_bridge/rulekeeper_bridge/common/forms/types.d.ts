import type { Schema } from "../schema.js";

export type { Schema };
export type Fields = Record<string, any>;

/** What a form knows that the schema does not, by field name. */
export interface Hint {
  label?: string;
  /** Values with their labels: the only ones allowed, or a map's likely keys. */
  choices?: [string, string][];
  /** Keeps a value that is not among the `choices`, and lists it too. */
  open?: boolean;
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
  /** Draws the field, in place of the control that its schema would get. */
  control?: (props: any) => object;
  /** The whole sheet, for a `control` that needs more than its own value. */
  sheet?: Fields;
}

/** The catalogue's `tactics`. */
export interface Tactics {
  bases: { name: string; label: string; summary: string; settings: Fields; refuses: string[] }[];
  names: Record<string, string[]>;
  unset: string;
}

export type Hints = Record<string, Hint>;

export interface FieldProps {
  name: string;
  /** From the form's root, such as `weapon.skill`. It names the control. */
  path?: string;
  schema: Schema;
  value: any;
  onChange: (value: any) => void;
  hints: Hints;
  label?: string;
  required?: boolean;
}
