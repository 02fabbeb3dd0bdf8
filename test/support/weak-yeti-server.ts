// The real `serve`, for a test to run as a process, with a Yeti that falls to one blow.
import { reportingStartErrors } from "../../server/cli/main.ts";
import { serve } from "../../server/cli/serve.ts";

const noPages = (_request, _response, next) => next();
await reportingStartErrors(() => serve(noPages, { seed: 1, tuning: { yetiHealth: 0.1, yetiStrength: 1 } }));
