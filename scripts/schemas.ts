// Writes the JSON Schema for editors from the zod source. Run: npm run schemas
import { writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import { knownIdsIn } from "../server/content/catalogue.ts";
import { loadContentFiles } from "../server/content/load.ts";
import { contentJsonSchema } from "../shared/content/wilds/schema.ts";

const filepath = "schemas/content.schema.json";
const text = JSON.stringify(contentJsonSchema(knownIdsIn(loadContentFiles([]).catalogue)));
writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
