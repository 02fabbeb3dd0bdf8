/** Apart from the strategies, so that naming a level does not load them. */
export const AI_LEVEL_NAMES = ["easy", "normal", "hard"] as const;
export type AiLevel = (typeof AI_LEVEL_NAMES)[number];
