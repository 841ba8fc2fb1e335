// Preact, with templates in place of JSX, so that nothing has to be built.

import { useState } from "./vendor/hooks.js";
import htm from "./vendor/htm.js";
import { h } from "./vendor/preact.js";

export { useEffect, useLayoutEffect, useMemo, useRef, useState } from "./vendor/hooks.js";
export { render } from "./vendor/preact.js";

export const html = htm.bind(h);

let ids = 0;

/** Preact's own hook starts again at each render of the root, and so repeats itself. */
export const useId = () => useState(() => `rulekeeper-${++ids}`)[0];
