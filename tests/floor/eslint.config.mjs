// Refuses functions and properties that one of the oldest browsers lacks, by their types and MDN's compatibility data.
// Newer syntax is the bundler's to rewrite. Where a call has a fallback, say so:
// `// eslint-disable-next-line tscompat/tscompat -- the fallback is …`.
//
// ESLint reads types through TypeScript 6, so package.json has that under the name `typescript`. `tsc` is version 7.

import tscompat from "@koddsson/eslint-plugin-tscompat";
import parser from "@typescript-eslint/parser";
import { browserslist } from "./browsers.mjs";

/** What the plugin does not see. */
const ALSO_MISSING = [
  {
    selector: "MemberExpression[property.name=/^aria[A-Z]/]",
    message: "Firefox 115 does not reflect ARIA properties. Use setAttribute and getAttribute.",
  },
  { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message: "Safari 15.4 has no lookbehind." },
  {
    selector: "Identifier[name=/^(requestIdleCallback|checkVisibility|canParse)$/]",
    message: "Safari 15.4 lacks this.",
  },
  { selector: "MemberExpression[object.name='AbortSignal']", message: "Safari 15.4 lacks this." },
];

export default [
  {
    files: ["**/*.ts"],
    languageOptions: {
      parser,
      parserOptions: { project: ["tsconfig.json", "tsconfig.word.json", "tsconfig.worker.json"] },
    },
    plugins: { tscompat },
    rules: {
      "tscompat/tscompat": ["error", { browserslist }],
      "no-restricted-syntax": ["error", ...ALSO_MISSING],
    },
  },
];
