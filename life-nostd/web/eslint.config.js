import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  // A test runs in Node, and sends functions to the page.
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
