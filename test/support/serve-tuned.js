// The built `serve` with no pages, for a test to run as a process. Its argument is the raid's options, as JSON.
import { reportingStartErrors } from "../../dist/server/cli.js";
import { serve } from "../../dist/server/serve.js";

const noPages = (_request, _response, next) => next();
await reportingStartErrors(() => serve(noPages, JSON.parse(process.argv[2])));
