// The Foundry module's own types, and what it tells fvtt-types about itself.

import type { api } from "./rulekeeper_bridge/foundry/module/scripts/api.js";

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
    "rulekeeper.tracker": boolean;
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
      outcome?: Json | null;
      outcomes?: Json[] | null;
      changes?: Change[] | null;
      seed?: string | null;
      code?: string;
      detail?: string;
    }

    interface Catalogue {
      name: string;
      commands: string[];
      actions: { name: string; command: boolean }[];
      conditions: { name: string; derived: boolean }[];
      tables: Json;
    }

    interface Change {
      combatant: string | null;
      field: string | null;
    }

    interface Citation {
      rule: string;
      origin: string;
    }

    interface Event extends Citation {
      type: string;
      facts: Json;
      also: Citation[];
      text: string;
      public_text: string | null;
      secret: boolean;
    }

    interface Prompt {
      kind: "choice" | "roll";
      command: number;
      who: string;
      key: string;
      decision: string;
      text: string;
      options: { value: unknown; cost: Record<string, number>; text: string }[];
      default: unknown;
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
    }

    /** `prompt` and `resume` are read only while it is pending. */
    interface Reply {
      status: "resolved" | "pending";
      seed: string;
      state: State;
      derived: Record<string, Json>;
      results: { outcome: Json; events: Event[] }[];
      changes: Change[];
      prompt: Prompt;
      resume: Json[];
    }

    interface Pointing {
      selected: string[];
      targets: string[];
    }

    /** An actor, and the combatant that it was read as. */
    interface Seat {
      actor: Actor.Implementation;
      seen: string;
      props: Record<string, string> | null;
      chosen: Json;
      combatant: Json;
      warnings: string[];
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
      system: unknown;
      update(data: any): Promise<unknown>;
    }

    /** The flag of a Combat. */
    interface Running {
      encounter: Encounter;
      cast: { id: string; name: string; initiative: number | null; unseen?: boolean }[];
      turns: { action: string; changes: Change[] }[];
    }

    /** The flag of a chat message. An action has `only` one card, or a `public` and a `whole`. */
    interface Card {
      action: string;
      role: "only" | "public" | "whole";
      mode: Mode;
      undo: { game: Game; combat: string | null; changes: Change[] } | null;
      undone?: boolean;
    }

    interface Plan {
      commands: Json[];
      combat: Combat.Implementation | null;
      /** Who is in the state although no command names them. */
      cast?: string[];
      /** The id of the action that this undoes. */
      undoes?: string;
    }

    interface Job {
      id: string;
      sender: User.Implementation;
      mode: Mode;
      seed?: string;
      /** It cannot be undone. */
      final?: boolean;
      /** Called before each read of the table. Null means that there is nothing left to do. */
      plan(): Plan | null;
    }

    interface Progress {
      seed?: string;
      commands?: Json[];
    }

    interface Table {
      combat: Combat.Implementation | null;
      seats: Map<string, Seat>;
      /** Who was in the combat when it was last written. */
      roster: Running["cast"];
      state: State;
      commands: Json[];
      hasMoved(): boolean;
    }
  }
}
