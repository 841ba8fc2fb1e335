/** A value that a view hands to the map, which then is drawn again without the rest of the page. */

import { useState } from "../widgets/ui.js";

/**
 * @template T
 * @param {T} value
 */
export function shared(value) {
  let onChange = () => {};
  return {
    set(/** @type {T} */ next) {
      value = next;
      onChange();
    },
    use() {
      const [, redraw] = useState({});
      onChange = () => redraw({});
      return value;
    },
  };
}
