// The real `serve`, for a test to run as a process, with a Yeti that falls in about ten seconds and hurts nobody.
import { reportingStartErrors } from "../../../server/cli/main.ts";
import { serve } from "../../../server/cli/serve.ts";

const noPages = (_request, _response, next) => next();
await reportingStartErrors(() => serve(noPages, { tuning: { yetiHealth: 5, yetiStrength: 1 } }));
