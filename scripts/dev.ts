// `npm run dev`: the real server, with Vite in place of the built pages. Vite swaps client code in open pages,
// and `tsx watch` restarts this process when the server or the rules change.
import { createServer } from "vite";
import { reportingStartErrors } from "../server/cli/main.ts";
import { serve } from "../server/cli/serve.ts";
import { serverOptions } from "../server/cli/settings.ts";
import config from "../vite.config.ts";

await reportingStartErrors(async () => {
  const options = serverOptions(process.argv.slice(2));
  const vite = await createServer({
    ...config,
    configFile: false,
    server: { middlewareMode: true },
  });
  await serve(vite.middlewares, undefined, options);
});
