import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";

const fromRoot = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Compresses once at build time, so that serving a phone costs no CPU. Browsers take brotli over HTTPS only. */
const precompress: Plugin = {
  name: "precompress",
  applyToEnvironment: ({ name }) => name === "client",
  writeBundle({ dir = "" }) {
    for (const name of readdirSync(join(dir, "assets"))) {
      const path = join(dir, "assets", name);
      const bytes = readFileSync(path);
      writeFileSync(`${path}.br`, brotliCompressSync(bytes));
      writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
    }
  },
};

export default defineConfig({
  root: fromRoot("client"),
  cacheDir: fromRoot("node_modules/.vite"),
  plugins: [precompress],
  builder: {},
  environments: {
    client: {
      build: {
        outDir: fromRoot("dist/client"),
        emptyOutDir: true,
        chunkSizeWarningLimit: 1100,
        rolldownOptions: { checks: { bundlerTimings: false } },
      },
    },
    ssr: {
      build: {
        outDir: fromRoot("dist/server"),
        emptyOutDir: true,
        target: "node20",
        rolldownOptions: { input: { cli: fromRoot("server/cli/main.ts"), app: fromRoot("server/app.ts") } },
      },
    },
  },
});
