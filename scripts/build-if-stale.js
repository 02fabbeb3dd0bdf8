// Builds the game if it is missing or older than its source. `npm ci` and `npm start` both run this.
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const OUTPUTS = ["dist/client/index.html", "dist/server/cli.js", "dist/types/library.d.ts"];
const SOURCES = ["client", "server", "shared", "scripts"];

const modified = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);
const filesIn = (folder) =>
  existsSync(folder) ? readdirSync(folder, { recursive: true }).map((file) => join(folder, file)) : [];

const builtAt = Math.min(...OUTPUTS.map(modified));
const inputs = [...SOURCES.flatMap(filesIn), "package-lock.json", "vite.config.ts"];

if (builtAt === 0 || inputs.some((path) => modified(path) > builtAt)) {
  const vite = await import("vite").catch(() => undefined);
  if (vite) {
    console.log("Building the game…");
    await (await vite.createBuilder({ logLevel: "warn" })).buildApp();
  } else if (builtAt === 0) {
    console.error("The game is not built, and its build tools are missing. Run: npm ci --include=dev");
    // An install without them is fine, if a build is going to be copied in.
    if (process.env.npm_lifecycle_event !== "prepare") process.exit(1);
  }
}
