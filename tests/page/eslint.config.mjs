import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  // The page's files become one script. Each says in comments what it takes from the others.
  { files: ["**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
