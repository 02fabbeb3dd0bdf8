import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { flatImports, listChunks, startCheck, workerBuiltins } from "./scripts/loading-plugins.ts";
import { minifyGlsl } from "./scripts/minify-glsl-plugin.ts";
import { olderCss } from "./scripts/older-css-plugin.ts";
import { trimLibraries } from "./scripts/trim-libraries-plugin.ts";
import { dropUnnamedMethods } from "./scripts/unnamed-methods-plugin.ts";
import { webApp } from "./scripts/web-app-plugin.ts";

const fromRoot = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Compresses once at build time, so that serving a phone costs no CPU. Browsers take brotli over HTTPS only. */
const precompress: Plugin = {
  name: "precompress",
  applyToEnvironment: ({ name }) => name === "client",
  writeBundle({ dir = "" }) {
    const assets = readdirSync(join(dir, "assets")).map((name) => join(dir, "assets", name));
    for (const path of [...assets, join(dir, "sw.js")]) {
      const bytes = readFileSync(path);
      writeFileSync(`${path}.br`, brotliCompressSync(bytes));
      writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
    }
  },
};

/** The type declarations of `downworld/combat`. */
const declarations: Plugin = {
  name: "declarations",
  applyToEnvironment: ({ name }) => name === "ssr",
  writeBundle() {
    rmSync(fromRoot("dist/types"), { recursive: true, force: true });
    const compiler = createRequire(import.meta.url).resolve("typescript/bin/tsc");
    execFileSync(process.execPath, [compiler, "-p", fromRoot("shared/tsconfig.library.json")], {
      stdio: "inherit",
    });
  },
};

const workers = Object.fromEntries(
  readdirSync(fromRoot("server/workers"))
    .filter((name) => name.endsWith(".worker.ts"))
    .map((name) => [basename(name, ".ts"), fromRoot(`server/workers/${name}`)]),
);

export default defineConfig({
  root: fromRoot("client"),
  cacheDir: fromRoot("node_modules/.vite"),
  plugins: [
    trimLibraries(),
    dropUnnamedMethods(),
    minifyGlsl,
    startCheck(),
    listChunks,
    flatImports,
    webApp,
    precompress,
    declarations,
  ],
  css: { postcss: { plugins: [olderCss] } },
  worker: { plugins: () => [workerBuiltins] },
  build: { target: ["ios15", "safari15", "chrome100", "firefox115"] },
  builder: {},
  environments: {
    client: {
      build: {
        outDir: fromRoot("dist/client"),
        emptyOutDir: true,
        modulePreload: false,
        chunkSizeWarningLimit: 900,
        rolldownOptions: { checks: { bundlerTimings: false } },
      },
    },
    ssr: {
      // Unbundled, openskill and Kysely are hundreds of files each, which every database thread would load as it starts.
      resolve: { noExternal: [/^(kysely|naughty-words|obscenity|openskill|ramda|sort-unwind|@stdlib\/)/] },
      build: {
        outDir: fromRoot("dist/server"),
        emptyOutDir: true,
        target: "node20",
        rolldownOptions: {
          checks: { bundlerTimings: false },
          // openskill's statistics, which only its predictions use.
          treeshake: { moduleSideEffects: [{ test: /@stdlib\//, sideEffects: false }] },
          input: {
            cli: fromRoot("server/cli/main.ts"),
            app: fromRoot("server/app.ts"),
            serve: fromRoot("server/cli/serve.ts"),
            combat: fromRoot("shared/library.ts"),
            ...workers,
          },
        },
      },
    },
  },
});
