/** Under `/api`. To read a roster, a watch key does as well as the code. */
export const rosterPath = (code: string): string => `/brawls/${code}/roster`;

/** Calls from one address. Thirty phones may share one, and each reads every roster that the host sends. */
export const ROSTER_RATE_LIMITS = {
  sent: { count: 30, seconds: 60 },
  read: { count: 600, seconds: 60 },
} as const;
