export type ReplayErrorReason = "truncated" | "too-large" | "foreign" | "damaged" | "newer-format";

const EXPLANATIONS: Readonly<Record<ReplayErrorReason, string>> = {
  truncated: "This replay is cut short: download it again",
  "too-large": "This file is too large to be a replay",
  foreign: "This is not a downWorld replay",
  damaged: "This replay is damaged",
  "newer-format": "This replay is from a newer downWorld: update to open it",
};

/** Why a file cannot be opened. Its message quotes nothing from the file. */
export class ReplayError extends Error {
  constructor(
    readonly reason: ReplayErrorReason,
    readonly detail?: string,
  ) {
    super(`${EXPLANATIONS[reason]}${detail ? ` (${detail})` : ""}.`);
  }
}

export const damagedReplayError = (detail: string): ReplayError => new ReplayError("damaged", detail);
