/** @param {string} defaultUrl */
export function start(defaultUrl) {
  console.info(`Rulekeeper: ${defaultUrl}`);
}
