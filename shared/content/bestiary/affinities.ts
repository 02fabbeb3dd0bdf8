export const AFFINITIES = ["fire", "frost", "water", "stone", "storm", "shadow"] as const;
export type Affinity = (typeof AFFINITIES)[number];

/** Each beats two others, and is beaten by two. */
export const STRONG_AGAINST: Readonly<Record<Affinity, readonly Affinity[]>> = {
  fire: ["frost", "shadow"],
  frost: ["water", "storm"],
  water: ["fire", "stone"],
  stone: ["fire", "storm"],
  storm: ["water", "shadow"],
  shadow: ["frost", "stone"],
};

export const EFFECTIVENESS_PERCENT = { strong: 150, neutral: 100, weak: 65 } as const;
export type Effectiveness = keyof typeof EFFECTIVENESS_PERCENT;

export function effectivenessOf(move: Affinity | undefined, target: Affinity | undefined): Effectiveness {
  if (!move || !target) return "neutral";
  if (STRONG_AGAINST[move].includes(target)) return "strong";
  return STRONG_AGAINST[target].includes(move) ? "weak" : "neutral";
}
