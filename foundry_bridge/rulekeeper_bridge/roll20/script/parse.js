// The syntax of a whisper: `rules:VERB key=value key=value // comment`.

import { Trouble, quoted } from "./trouble.js";
import { folded } from "./values.js";

const COMMAND_START = /^rules:/i;
const LONGEST_COMMAND = 2000;

/** @param {string} text */
export function isCommand(text) {
  return COMMAND_START.test(text.trim());
}

/**
 * A value runs up to the next `key=`, so it may hold spaces. An empty one is left out, which is
 * what a query that was left blank sends.
 * @param {string} text
 * @returns {{verb: string, pairs: [string, string][]}}
 */
export function parse(text) {
  if (text.length > LONGEST_COMMAND) {
    throw new Trouble(`A command is at most ${LONGEST_COMMAND} characters long.`);
  }
  const line = text.replace(/\s+/g, " ").trim().replace(COMMAND_START, "").split(/ \/\/(?: |$)/)[0];
  const [head, ...rest] = line.split(/ ([\w.@-]+) ?=/);
  const verb = folded(head);
  if (!/^[a-z_]+$/.test(verb)) {
    throw new Trouble(
      `Cannot read ${quoted(head.trim())}. Write a command, then key=value pairs, ` +
        "such as rules:check game=3d6 target=11.",
    );
  }
  /** @type {[string, string][]} */
  const pairs = [];
  for (let place = 0; place < rest.length; place += 2) {
    const value = rest[place + 1].trim();
    if (value) pairs.push([rest[place], value]);
  }
  return { verb, pairs };
}
