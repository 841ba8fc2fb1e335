// Rows of text as lines of Roll20 chat, in which nothing that a user wrote is syntax.

/**
 * @typedef {[label: string, text: string, button?: [label: string, command: string]]} Row
 *   Only the text may be a user's: Roll20 decodes a button's command, and runs it as chat.
 */

// Roll20 documents no limit; this is a margin.
const LONGEST_LINE = 1900;
const LONGEST_CELL = 1400;

/**
 * Each character in a form that chat neither expands, rolls, links nor formats.
 * @param {string} text
 */
function escapedCharacters(text) {
  const oneLine = text.toWellFormed().replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, " ");
  return [...oneLine].map((character) =>
    /[^\w .,+\P{ASCII}-]|_/u.test(character) ? `&#${character.charCodeAt(0)};` : character,
  );
}

/**
 * Joins the pieces into as few runs as fit the limit.
 * @param {string[]} pieces
 * @param {number} limit
 */
function packed(pieces, limit) {
  const runs = [""];
  for (const piece of pieces) {
    if (runs[runs.length - 1].length + piece.length > limit) runs.push("");
    runs[runs.length - 1] += piece;
  }
  return runs;
}

/** @type {(button: Row[2]) => string} A `!` line is shown to nobody, so a whisper follows it. */
const buttonText = (button) =>
  button ? `[${button[0]}](!&#13;/w gm ${escapedCharacters(`rules:${button[1]}`).join("")}) ` : "";

/** @param {string} title */
export function heading(title) {
  return `Rulekeeper: ${title.slice(0, 40)}`;
}

/**
 * One line for each card; a long text takes several.
 * @param {string} title
 * @param {Row[]} rows
 */
export function templateLines(title, rows) {
  const opening = `&{template:default} {{name=${escapedCharacters(heading(title)).join("")}}}`;
  // A template shows only the last of several rows with one label.
  /** @type {Map<string, number>} */
  const uses = new Map();
  const cells = rows.flatMap(([label, text, button]) =>
    packed([buttonText(button), ...escapedCharacters(text)], LONGEST_CELL).map((part) => {
      const use = (uses.get(label) ?? 0) + 1;
      uses.set(label, use);
      return ` {{${use > 1 ? `${label} (${use})` : label}=${part}}}`;
    }),
  );
  return packed(cells, LONGEST_LINE - opening.length).map((run) => opening + run);
}
