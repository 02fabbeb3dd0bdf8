import { proxyStatus, type Problem } from "../problems.ts";
import type { Texts } from "./en.ts";
import { texts } from "./index.ts";

export const refusalText = (reason: keyof Texts["refusals"]["messages"]): string =>
  texts.value.refusals.messages[reason];

/** A title, then what to do about it. Faults that only a broken client could cause share one explanation. */
export function explainFailure(problem: Problem): [title: string, advice: string] {
  const { problems, sharedAddress } = texts.value.refusals;
  const [title = "", advice = ""] =
    (problems as Partial<Record<Problem, string[]>>)[problem] ?? problems["server-error"];
  const isShared = proxyStatus.isAddressShared && /^too-(fast|many)/.test(problem);
  return [title, isShared ? `${advice} ${sharedAddress}` : advice];
}
