// Writes the JSON Schema for editors from the zod source. Run: npm run schemas
import { writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import { knownIn } from "../server/content/catalogue.ts";
import { loadSources } from "../server/content/load.ts";
import { jsonSchema } from "../shared/content/wilds/schema.ts";

const filepath = "schemas/content.schema.json";
const text = JSON.stringify(jsonSchema(knownIn(loadSources([]).catalogue)));
writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
