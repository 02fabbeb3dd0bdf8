/** A change of stat, as the game writes it everywhere. */
export const arrows = (stages: number): string => (stages > 0 ? "▲" : "▼").repeat(Math.abs(stages));
