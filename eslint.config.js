import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

const forbidImports = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] });
const forbidGlobals = (names) => ({
  "no-restricted-globals": [
    "error",
    ...names.map((name) => ({ name, message: "Time and randomness come in as arguments." })),
  ],
});
const packagesExcept = (allowed, message) => ({ regex: `^(?!${["\\.", ...allowed].join("|")})`, message });

// These give the same bits in every JavaScript engine. `sin`, `pow`, `hypot` and the rest do not.
const EXACT_MATH = "abs|ceil|floor|imul|max|min|round|sign|sqrt|trunc|PI";
const OUTSIDE_WORLD = [
  ...["Date", "performance", "setTimeout", "setInterval", "crypto", "Intl", "fetch", "WebSocket"],
  ...["window", "document", "navigator", "process", "console", "globalThis"],
];

export default defineConfig(
  { ignores: ["dist", ".cache"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error" } },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: ["test/**"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": [
        "error",
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
    },
  },
  { files: ["test/**/*.ts"], extends: [tseslint.configs.recommended] },
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  { files: ["test/engines/support/served/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["client/start-check.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: globals.browser },
    // In ES5, `catch` must name its error.
    rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  {
    files: ["client/**"],
    rules: {
      ...forbidImports({ regex: "^(node:|@colyseus/core)", message: "This runs in a browser." }),
      "no-restricted-syntax": [
        "error",
        {
          selector: `CallExpression[callee.name="useEffect"] Literal[value=/^(key|pointer)(down|up)$/]`,
          message: "useEffect runs after the paint, and would miss the first press: see useKeyDown.",
        },
      ],
    },
  },
  {
    // A replay and a host's Wilds bring their own content, so code that can show them uses what it is given.
    files: ["client/**/*.{ts,tsx}", "shared/view/**"],
    // These only ever deal with live raids, duels and brawls.
    ignores: [
      "client/{pages,widgets/team,widgets/controls}/**",
      "client/{modes/duel/session,modes/brawl/playback,platform/language/heroes}.ts",
    ],
    rules: {
      "@typescript-eslint/no-restricted-imports": [
        "error",
        {
          patterns: [
            {
              regex: "/content/",
              importNames: ["BESTIARY", "SPECIES", "CLASS_KITS"],
              message: "Use the `bestiary` of the frame, or the `kit` of its hero.",
            },
          ],
        },
      ],
    },
  },
  {
    files: ["shared/**"],
    rules: {
      ...forbidImports(packagesExcept([], "The rules depend on no package.")),
      ...forbidGlobals(OUTSIDE_WORLD),
      "no-restricted-syntax": [
        "error",
        {
          selector: `MemberExpression[object.name="Math"][property.name!=/^(${EXACT_MATH})$/]`,
          message: "The rules use only arithmetic, rounding and sqrt, which agree between engines.",
        },
        { selector: "[operator=/^\\*\\*=?$/]", message: "Powers differ between engines: multiply." },
      ],
    },
  },
  // It only chooses words, so no rule's result depends on it.
  { files: ["shared/text/plural.ts"], rules: forbidGlobals(OUTSIDE_WORLD.filter((name) => name !== "Intl")) },
  {
    files: ["shared/protocol/**", "shared/content/**/*schema.ts"],
    rules: forbidImports(
      packagesExcept(
        ["zod$", "zod/mini$", "@colyseus/schema$"],
        "Data is described with zod and schemas only.",
      ),
    ),
  },
  {
    files: ["shared/party/tournament/bracket.ts"],
    rules: forbidImports(packagesExcept(["brackets-manager$"], "The rules depend on no other package.")),
  },
  {
    files: ["shared/replay/file/**", "shared/replay/**/schemas.ts"],
    rules: forbidImports(
      packagesExcept(["zod/mini$", "crc-32$"], "The replay page downloads whatever its file format imports."),
    ),
  },
);
