/** A change of stat, as the game writes it everywhere. */
export const arrows = (stages: number): string => (stages > 0 ? "▲" : "▼").repeat(Math.abs(stages));

/** For a screen reader, which would name each triangle. */
export const withoutArrows = (text: string): string =>
  text.replace(/▲+|▼+/g, (run) => `${run.startsWith("▲") ? "+" : "−"}${run.length}`);
