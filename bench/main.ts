import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { measureAudience } from "./parts/audience.ts";
import { measureCapacity } from "./parts/capacity.ts";
import { measureCost } from "./parts/cost.ts";

const PARTS: Record<string, () => Promise<object>> = {
  cost: measureCost,
  capacity: measureCapacity,
  audience: measureAudience,
};

const { values, positionals } = parseArgs({ options: { json: { type: "boolean" } }, allowPositionals: true });
const figures = {};
for (const name of positionals) Object.assign(figures, await PARTS[name]?.());
console.log(JSON.stringify(figures), values, cpus().length);
