import { writeFileSync } from "node:fs";
import rules from "../../shared/replay/rules.json";
import { rulesDigest } from "../support/rules-digest.ts";

const digest = await rulesDigest();
if (digest === rules.digest) {
  console.log(`The rules are still version ${rules.version}.`);
} else {
  const renewed = { version: rules.version + 1, digest };
  writeFileSync(
    new URL("../../shared/replay/rules.json", import.meta.url),
    `${JSON.stringify(renewed, null, 2)}\n`,
  );
  console.log(
    `The rules are now version ${renewed.version}. Commit shared/replay/rules.json with the change.`,
  );
}
