/** A button that asks for a file. */

import { html, useRef } from "./ui.js";

/** @param {{accept: string, onFile: (file: File) => unknown, children: unknown}} props */
export function FileButton({ accept, onFile, children }) {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const take = (/** @type {import("../common/forms/inputs.js").Input} */ { currentTarget }) => {
    const file = currentTarget.files?.[0];
    currentTarget.value = "";
    if (file) onFile(file);
  };
  return html`<button type="button" onClick=${() => picker.current?.click()}>${children}</button>
    <input ref=${picker} type="file" accept=${accept} hidden onChange=${take} />`;
}
