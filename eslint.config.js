import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["testdata/answers/", "testdata/studio-lab/", "dist/", "internal/page/projects/starters/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.worker } },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
];
