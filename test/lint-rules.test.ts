import { ESLint } from "eslint";
import tseslint from "typescript-eslint";
import { expect, test } from "vitest";

// Without type information, since these files do not exist.
const eslint = new ESLint({ overrideConfig: tseslint.configs.disableTypeChecked });

test.each([
  ["shared/raid/x.ts", 'import "@colyseus/schema";'],
  ["shared/protocol/x.ts", 'import "@colyseus/core";'],
  ["shared/raid/x.ts", "export const x = Math.random();"],
  ["shared/raid/x.ts", "export const x = Math.sin(1);"],
  ["shared/raid/x.ts", "export const x = 2 ** 0.5;"],
  ["shared/raid/x.ts", "export const x = Date.now();"],
  ["shared/raid/x.ts", "export const x = document.title;"],
  ["shared/raid/x.ts", 'export const x = new Intl.PluralRules("en");'],
  ["client/widgets/battle/x.tsx", 'import { BESTIARY } from "../../../shared/content/bestiary/index.ts";'],
  ["client/render/x.ts", 'import { CLASS_KITS } from "../../shared/content/hero-attack-and-dash.ts";'],
  ["client/ui/x.ts", 'useEffect(() => addEventListener("keydown", press), []);'],
])("the linter keeps %s from: %s", async (filePath, code) => {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toContainEqual(
    expect.stringMatching(/^(@typescript-eslint\/)?no-restricted-/),
  );
});
