import js from "@eslint/js";
import globals from "globals";

const readonly = (names) => Object.fromEntries(names.split(" ").map((name) => [name, "readonly"]));

export default [
  { ignores: [".venv/", ".mutants/", "**/vendor/"] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: "latest", globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    files: ["**/foundry/**"],
    languageOptions: {
      globals: readonly(
        "Actor ChatMessage Combat CONFIG CONST Folder Hooks Macro Roll TokenDocument canvas foundry fromUuid fromUuidSync game ui",
      ),
    },
  },
  { files: ["**/roll20/**"], languageOptions: { globals: globals.greasemonkey } },
];
