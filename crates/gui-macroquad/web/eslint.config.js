import js from "@eslint/js";
import globals from "globals";

const miniquad = {
  importObject: "readonly",
  wasm_exports: "readonly",
  wasm_memory: "readonly",
};

export default [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...miniquad } } },
  { files: ["checks/**", "measure/**"], languageOptions: { globals: globals.node } },
];
