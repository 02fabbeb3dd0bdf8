// The built `serve` with no pages, for a test to run as a process. Its argument is the raid's options, as JSON.
import { runAndReportStartErrors } from "../../dist/server/cli.js";
import { serve } from "../../dist/server/serve.js";

const noPages = (_request, _response, next) => next();
await runAndReportStartErrors(() => serve(noPages, JSON.parse(process.argv[2])));
