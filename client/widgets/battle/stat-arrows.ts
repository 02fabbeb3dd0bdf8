/** A change of stat, as the game writes it everywhere. */
export const statArrows = (stages: number): string => (stages > 0 ? "▲" : "▼").repeat(Math.abs(stages));

/** For a screen reader, which would name each triangle. */
export const spellOutArrows = (text: string): string =>
  text.replace(/▲+|▼+/g, (run) => `${run.startsWith("▲") ? "+" : "−"}${run.length}`);
