// `npm run dev`: the real server, with Vite in place of the built pages. Vite swaps client code in open pages,
// and `tsx watch` restarts this process when the server or the rules change.
import { createServer } from "vite";
import { runAndReportStartErrors } from "../server/cli/main.ts";
import { runProgram } from "../server/cli/program.ts";
import { serve } from "../server/cli/serve.ts";
import config from "../vite.config.ts";

// Worker threads take their options from here, and not from this process's flags. Node would warn as Piscina
// tries `require` on their TypeScript.
const tsxInWorkers = new URL("tsx-in-workers.js", import.meta.url);
process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ""} --no-warnings --import=${tsxInWorkers.href}`;

await runAndReportStartErrors(() =>
  runProgram(["serve", ...process.argv.slice(2)], async (flags) => {
    const vite = await createServer({ ...config, configFile: false, server: { middlewareMode: true } });
    await serve(vite.middlewares, undefined, flags);
  }),
);
