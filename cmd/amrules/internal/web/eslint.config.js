import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe", "srcdoc"];

export default [
  { ignores: ["static/editor.bundle.js"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-irregular-whitespace": ["error", { skipTemplates: true }],
      "no-restricted-properties": ["error", ...markup.map((property) => ({ property, message: "Text from files must stay text." }))],
    },
  },
];
