/** All that players can say to each other. A ping also marks the ground where its sender stands. */
export const PINGS = ["here", "help", "careful"] as const;
export const EMOTES = ["cheer", "thanks", "oops"] as const;

export type PlayerSignal = (typeof PINGS)[number] | (typeof EMOTES)[number];
