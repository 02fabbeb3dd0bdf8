import { parseArgs } from "node:util";
import { measureAudience } from "./audience.ts";

const { json } = parseArgs({ options: { json: { type: "boolean" } } }).values;
const rounded = JSON.stringify(await measureAudience(), (_key, value: unknown) =>
  typeof value === "number" ? Number(value.toFixed(1)) : value,
);
if (json) console.log(`{"audience":${rounded}}`);
else console.table(JSON.parse(rounded));
