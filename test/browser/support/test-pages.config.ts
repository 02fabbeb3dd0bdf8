// The game's own build, with the test pages as its entries: the same trimmed libraries, shaders and minifier.
import { join } from "node:path";
import { mergeConfig } from "vite";
import game from "../../../vite.config.ts";

const PAGES = ["ring", "showcase", "stage", "studio", "valley"];
/** These package the game's own page, and change no module. */
const PACKAGING_PLUGINS = ["start-check", "list-chunks", "web-app", "precompress"];

const input = {
  ...Object.fromEntries(PAGES.map((page) => [`${page}-page`, join(import.meta.dirname, page, "index.html")])),
  // Never opened. The build fails unless something imports every library module that it trims.
  game: join(game.root, "main.tsx"),
};

export default {
  ...game,
  root: import.meta.dirname,
  plugins: game.plugins.filter(({ name }) => !PACKAGING_PLUGINS.includes(name)),
  environments: {
    client: mergeConfig(game.environments.client, {
      build: { outDir: process.env.TEST_PAGES_DIR, rolldownOptions: { input } },
    }),
  },
};
