// The Foundry module's own types, and what it tells fvtt-types about itself.

import type { api } from "./rulekeeper_bridge/foundry/module/scripts/api.js";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** The types for 13 lack it. */
      preMoveToken: (token: TokenDocument.Implementation, movement: Rulekeeper.Movement) => boolean;
    }
  }
}

declare global {
  /** Nothing that reads `game` runs before its part of it exists. */
  interface AssumeHookRan {
    ready: never;
  }

  interface RequiredModules {
    rulekeeper: true;
  }

  interface ModuleConfig {
    rulekeeper: { api: typeof api };
  }

  interface SettingConfig {
    "rulekeeper.serviceUrl": string;
    "rulekeeper.apiKey": string;
    "rulekeeper.apiKeyOrigin": string;
    "rulekeeper.game": string;
    "rulekeeper.edition": string;
    "rulekeeper.houseRules": string;
    "rulekeeper.playerReactions": string;
    "rulekeeper.npcReactions": string;
    "rulekeeper.hideNpcs": boolean;
    "rulekeeper.playerModifiers": boolean;
    "rulekeeper.playerMay": string;
    "rulekeeper.tracker": boolean;
    "rulekeeper.measure": boolean;
    "rulekeeper.dragStrides": boolean;
    "rulekeeper.bars": string;
    "rulekeeper.promptSeconds": number;
    "rulekeeper.serviceSeconds": number;
    "rulekeeper.installedMacros": string;
  }

  interface FlagConfig {
    Actor: { "shattered-wilds": { props: Record<string, string> } };
    ChatMessage: { rulekeeper: Record<string, string> };
    Combatant: { rulekeeper: { place: number | null } };
    Macro: { rulekeeper: { macro: string } };
  }

  namespace Rulekeeper {
    /** A shape that the service declares and checks. */
    type Json = Record<string, any>;
    type Schema = Json;
    type Hints = import("./rulekeeper_bridge/common/forms/types.js").Hints;
    type Cell = [number, number];
    type Game = "shattered-wilds" | "3d6";
    type Mode = "public" | "gm" | "blind" | "self";
    type Handler = (body: any, sender: User.Implementation) => Promise<any>;

    interface Options {
      id?: string;
      mode?: string;
      seed?: string;
    }

    interface Result {
      status: "resolved" | "failed" | "cancelled" | "skipped";
      id?: string;
      summary?: string;
      brief?: string;
      outcome?: Json | null;
      outcomes?: Json[] | null;
      changes?: Change[] | null;
      seed?: string | null;
      code?: string;
      detail?: string;
      /** Why the rest was not played, after a part that was. */
      refused?: { code: string; detail: string };
    }

    interface Catalogue {
      name: string;
      commands: string[];
      actions: { name: string; label: string; command: boolean; use: boolean }[];
      spells?: Json[];
      feats?: Json[];
      bestiary: Json[];
      tactics: Json;
      pools: string[];
      conditions: { name: string; derived: boolean }[];
      counters: { name: string }[];
      damage_types: string[];
      tables: Json;
      stats: Record<string, string | null>;
      equipment: Json[];
    }

    interface Change {
      combatant: string | null;
      field: string | null;
      before?: any;
      after?: any;
    }

    interface Citation {
      rule: string;
      origin: string;
    }

    interface Event extends Citation {
      type: string;
      who: string | null;
      other: string | null;
      facts: Json;
      also: Citation[];
      text: string;
    }

    interface Prompt {
      kind: "choice" | "roll";
      who: string;
      decision: string;
      text: string;
      options: {
        value: unknown;
        cost: Record<string, number>;
        text: string;
        forecast: { text: string } | null;
      }[];
      count: number;
      sides: number;
    }

    interface Encounter {
      round: number;
      order: string[];
      turn: string;
    }

    interface State {
      combatants: Json[];
      encounter: Encounter | null;
      map?: Json;
      step?: number;
    }

    /** What one command did. In the public form, `outcome` may be null. */
    interface Told {
      outcome: Json;
      events: Event[];
      summary: string;
      brief: string;
      /** In a reply of `play`, what players may see of it. */
      public?: Told | null;
    }

    type Entry = import("./rulekeeper_bridge/common/history.js").Entry;

    /** That of `play` with `events`. An undo reads only what `resolve` has too. */
    interface Reply {
      seed: string;
      state: State;
      derived: Record<string, Json>;
      played: (Entry & { why?: string })[];
      results: Told[];
      public: { results: Told[]; prompt: Json | null };
      changes: Change[];
      /** Read only while there is a `pending`. */
      prompt: Prompt;
      pending: Json | null;
      refused: Json | null;
      /** The module's own: the command that waits. */
      waiting?: Told;
      /** The module's own: the id of the Combat that it was played in. */
      combat?: string | null;
      /** The module's own: its question has been put before, and the answer was refused. */
      isRepeat?: boolean;
    }

    /** With no `answer` the question is put again. With no `by` it is the GM's. */
    interface Answer {
      answer?: unknown;
      by?: User.Implementation;
    }

    /** The part of a reply that has one card and one Undo. */
    interface Action {
      id: string;
      played: Entry[];
      changes: Change[];
      results: Told[];
      /** What players may see of `results`. */
      shown: Told[];
    }

    /** What a reply was for: its actions, or undoing one. */
    interface Occasion {
      actionsOf?(reply: Reply): Action[];
      final?: boolean;
      undone?: string;
    }

    interface Selection {
      selected: string[];
      targets: string[];
      /** The UUIDs of the tokens of both. */
      tokens: string[];
    }

    interface Movement {
      method: string;
      origin: { x: number; y: number };
      passed: { waypoints: { x: number; y: number; explicit: boolean }[] };
      pending: Movement["passed"];
    }

    /** A scene, and the map that it was read as. */
    interface Board {
      scene: Scene.Implementation;
      /** By combatant. `place` holds its fields. */
      pieces: Map<string, { token: TokenDocument.Implementation; cells: Cell[]; place: Json }>;
      map: Json;
      /** By floor, the elevation in Foundry that counts as the ground. */
      grounds: number[];
      /** A checksum of the walls. */
      walls: number;
      isOutdated(): boolean;
    }

    /** Two neighbouring cells, and what parts them. */
    interface Side {
      cells: Cell[];
      kind: "walls" | "windows" | "curtains" | "terrain_walls" | null;
      door?: Json;
    }

    interface Sheet {
      fields: Json;
      warnings: string[];
      mismatches: string[];
      /** As the official system's sheet shows them. */
      maxima: Json;
    }

    /** An actor, and the combatant that it was read as. */
    interface LoadedActor extends Omit<Sheet, "fields"> {
      actor: Actor.Implementation;
      seen: string;
      props: Record<string, string> | null;
      chosen: Json;
      combatant: Json;
    }

    /** Null leaves that kind of icon alone. */
    interface Icons {
      own: string[];
      official: string[] | null;
      dead: boolean | null;
    }

    interface ActorWrite {
      actor: Actor.Implementation;
      update: Json;
      icons: Icons;
    }

    interface Writable {
      name?: string | null;
      flags: object;
      system?: unknown;
      update(data: any, options?: any): Promise<unknown>;
    }

    /** The flag of a Combat. */
    interface StoredEncounter {
      encounter: Encounter;
      /** The roster. The key is that of format 1. */
      cast: { id: string; name: string; initiative: number | null; unseen?: boolean }[];
      turns: { action: string; changes: Change[] }[];
    }

    /** The flag of a chat message. An action has `only` one card, or a `public` and a `whole`. */
    interface Card {
      action: string;
      role: "only" | "public" | "whole";
      mode: Mode;
      undo: { game: Game; combat: string | null; changes: Change[] } | null;
      /** What it takes to play the action again. Cards of the first release lack it. */
      history?: {
        game: Game;
        combat: string | null;
        entries: Entry[];
        /** How many of the first entries are moves by hand, made before the action. */
        moves?: number;
      } | null;
      /** Where it left each token of the map, by UUID. */
      places?: Record<string, Cell>;
      /** Likewise, for those above the ground. */
      elevations?: Record<string, number>;
      /** The id of the map's scene. */
      scene?: string | null;
      /** The doors that it left open or locked, by id. */
      doors?: Record<string, { open: boolean; locked: boolean }>;
      /** As on the board that it was played on. */
      walls?: number;
      isEdit?: boolean;
      undone?: boolean;
      /** It went differently once an earlier action was undone. */
      replayed?: boolean;
    }

    interface Plan {
      commands: Json[];
      combat: Combat.Implementation | null;
      /** Whose turn the service plays, in place of `commands`. */
      turn?: string;
      /** Who is in the state although no command names them. */
      include?: string[];
      /** Who is in it too, unless their sheet cannot be read. */
      optional?: string[];
      /** Who is kept out of it. */
      exclude?: string[];
      /** The UUIDs of tokens to go by, where an actor has several. */
      tokens?: string[];
      /** The id of the scene to go by, where there is no token. */
      scene?: string | null;
      /** The undo that the state is for. */
      history?: { later?: Entry[] };
    }

    interface UndoTarget {
      action: string;
      changes: Change[];
      combat: string | null;
    }

    interface JobOrigin {
      id: string;
      sender: User.Implementation;
      mode: Mode;
      seed?: string;
      tokens?: string[];
      /** It cannot be undone. */
      final?: boolean;
    }

    interface Job extends JobOrigin {
      /** Called before each read of the table. Null means that there is nothing left to do. */
      plan(): Plan | null;
    }

    interface Setting {
      combat: Combat.Implementation | null;
      /** Null where nothing is measured. */
      board: Board | null;
      state: State;
    }

    interface Snapshot extends Setting {
      actors: Map<string, LoadedActor>;
      commands: Json[];
      hasSheetChanged(): boolean;
      isOutdated(): boolean;
    }
  }
}
