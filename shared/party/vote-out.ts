/** In a public raid, which has no host. It takes most of the others, and never one player alone. */
export const votesToRemove = (players: number): number => Math.max(2, Math.floor((players - 1) / 2) + 1);
