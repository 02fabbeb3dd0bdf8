import { MAX_LEVEL, XP_PER_LEVEL } from "../../shared/combat/levels.ts";

/** Fills from `from` to `xp`. At the last level it stays full. */
export function XpBar({ level, xp, from = 0 }: { level: number; xp: number; from?: number }) {
  const share = (points: number) => (level >= MAX_LEVEL ? 1 : points / XP_PER_LEVEL);
  return (
    <span
      class="xp-bar"
      role="meter"
      aria-label="XP"
      aria-valuenow={xp}
      aria-valuemax={XP_PER_LEVEL}
      style={{ "--from": share(from), "--to": share(xp) }}
    />
  );
}
