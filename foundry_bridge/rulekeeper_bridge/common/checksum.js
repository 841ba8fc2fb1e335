/**
 * A number that tells whether a text has changed. It is no guard against a change made to fool it.
 * @param {string} text
 */
export function checksum(text) {
  let sum = 0;
  for (const character of text) sum = (Math.imul(sum, 31) + character.charCodeAt(0)) | 0;
  return sum;
}
