import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { measureAdmission } from "./parts/admission.ts";
import { measureAudience } from "./parts/audience.ts";
import { measureCapacity } from "./parts/capacity.ts";
import { measureCost } from "./parts/cost.ts";
import { measureData } from "./parts/data.ts";
import { measureDuels } from "./parts/duels.ts";
import { measureFairness } from "./parts/fairness.ts";
import { measureListings } from "./parts/listings.ts";
import { measureMemory } from "./parts/memory.ts";
import { measurePage } from "./parts/page.ts";
import { measureScaling } from "./parts/scaling.ts";
import { measureStalls } from "./parts/stalls.ts";

const PARTS = new Map<string, () => Promise<object>>(
  Object.entries({
    cost: measureCost,
    scaling: measureScaling,
    capacity: measureCapacity,
    admission: measureAdmission,
    listings: measureListings,
    audience: measureAudience,
    memory: measureMemory,
    duels: measureDuels,
    data: measureData,
    stalls: measureStalls,
    page: measurePage,
    fairness: measureFairness,
  }),
);

const { values, positionals } = parseArgs({ options: { json: { type: "boolean" } }, strict: false });
if (positionals.some((name) => !PARTS.has(name)) || Object.keys(values).some((flag) => flag !== "json")) {
  console.error(`Usage: npm run bench -- [--json] [${[...PARTS.keys()].join("] [")}]`);
  process.exit(1);
}

const rounded = (figures: object): string =>
  JSON.stringify(figures, (_key, value: unknown) =>
    typeof value === "number" && !Number.isInteger(value) ? Number(value.toPrecision(4)) : value,
  );

function show(figures: object): void {
  for (const [name, value] of Object.entries(JSON.parse(rounded(figures)) as Record<string, unknown>)) {
    const isTable = Array.isArray(value) && typeof value[0] === "object";
    console.log(`${name}:`, isTable ? "" : value);
    if (isTable) console.table(value);
  }
}

const figures: Record<string, unknown> = {
  machine: { processor: cpus()[0]?.model, cores: cpus().length, node: process.version },
};
if (!values.json) show(figures);
for (const [name, measure] of PARTS) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.error(`Measuring: ${name}…`);
  const measured = await measure();
  Object.assign(figures, measured);
  // So that a later part that fails does not lose this one.
  if (values.json) console.error(rounded(measured));
  else show(measured);
}

const { spectatorCpuMsPerSecond: spectator, cpuMsPerPlayerSecond: player } = figures;
const derived =
  typeof spectator === "number" && typeof player === "number"
    ? { spectatorCpuRatio: spectator / player }
    : {};
if (values.json) console.log(rounded({ ...figures, ...derived }));
else show(derived);
// The compiler's helper processes can keep this one alive.
process.stdout.write("", () => process.exit());
