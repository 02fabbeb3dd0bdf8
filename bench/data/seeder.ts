import { answerCalls } from "../load/child.ts";
import { seed } from "./seed.ts";

const calls = { seed };
export type SeederCalls = typeof calls;

answerCalls(calls);
