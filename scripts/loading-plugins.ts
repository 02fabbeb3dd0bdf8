import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import { LISTED_CHUNKS } from "../client/platform/listed-chunks.ts";
import { filesOf } from "./chunk-files.ts";

const START_CHECK = new URL("../client/start-check.js", import.meta.url);
const BUILTINS = fileURLToPath(new URL("../client/platform/older-browsers/builtins.ts", import.meta.url));

/** Puts client/start-check.js ahead of the game. Vite bundles only modules, which an old browser would not run. */
export function startCheck(): Plugin {
  let file = "";
  return {
    name: "start-check",
    apply: "build",
    applyToEnvironment: ({ name }) => name === "client",
    renderStart() {
      // As it is: the minifier writes no ES5.
      const source = readFileSync(START_CHECK);
      file = this.getFileName(this.emitFile({ type: "asset", name: "start-check.js", source }));
    },
    transformIndexHtml: (page) =>
      page.replace('<script type="module"', `<script defer src="/${file}"></script>\n    $&`),
  };
}

/** Lists in the page the files that some chunks add to the entry's, their own first, for client/platform/chunks.ts. */
export const listChunks: Plugin = {
  name: "list-chunks",
  apply: "build",
  applyToEnvironment: ({ name }) => name === "client",
  transformIndexHtml(page, { bundle = {} }) {
    const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
    return Object.entries(LISTED_CHUNKS).map(([name, source]) => {
      const first = chunks.filter(({ facadeModuleId, moduleIds }) =>
        [facadeModuleId, ...moduleIds].some((id) => id?.endsWith(`/client/${source}`)),
      );
      if (first.length === 0 || first.some(({ isEntry }) => isEntry))
        throw new Error(
          `${source} must be loaded on demand, but the first download imports it, or nothing does.`,
        );
      const files = filesOf(first, ({ imports }) =>
        chunks.filter(({ fileName }) => imports.includes(fileName)),
      );
      const content = files.filter((path) => !page.includes(path)).join(" ");
      return { tag: "meta", attrs: { name: `chunk-${name}`, content }, injectTo: "head" };
    });
  },
};

/**
 * Has each chunk that loads on demand name every chunk that it needs, so that they all come at once. This takes the
 * place of `modulepreload`, a failure of which Safari keeps across reloads (WebKit bug 270357).
 */
export const flatImports: Plugin = {
  name: "flat-imports",
  applyToEnvironment: ({ name }) => name === "client",
  generateBundle(_options, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
    const importsOf = new Map(chunks.map(({ fileName, imports }) => [fileName, imports]));
    for (const chunk of chunks) {
      const needed = new Set(chunk.imports);
      for (const name of needed) for (const next of importsOf.get(name) ?? []) needed.add(next);
      // Last, where they change nothing in the order in which modules run.
      for (const name of [...needed].slice(chunk.imports.length))
        chunk.code += `\nimport"./${basename(name)}";`;
    }
  },
};

/** A worker has built-ins of its own, which lack what the page's do. */
export const workerBuiltins: Plugin = {
  name: "worker-builtins",
  transform(source, id) {
    if (!this.getModuleInfo(id)?.isEntry) return undefined;
    return { code: `import ${JSON.stringify(BUILTINS)};\n${source}`, map: null };
  },
};
