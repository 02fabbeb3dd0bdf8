import { defer } from "../../../platform/deferred.ts";

/** The default boss is never in any condition, so the first download leaves them out. */
export const conditionCode = defer("condition", () => import("./condition-chip.tsx")).module;
