// The module's own words, which are in lang/en.json. The service's sentences are not.

/**
 * For what Foundry translates by itself, such as settings, which exist before a language is loaded.
 * @param {string} key
 */
export const languageKey = (key) => `RULEKEEPER.${key}`;

/**
 * @param {string} key
 * @param {Record<string, any>} [values] for the `{names}` in its text
 */
export const localize = (key, values = {}) => game.i18n.format(languageKey(key), values);
