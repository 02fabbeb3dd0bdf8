import { ROSTER_LIMITS } from "../../shared/brawl/fighter.ts";

const KINDS = ["Guerrier # #", "Sorcier # #", "Voleur # # A", "Voleur # # B", "Voleur # # C"];

/** As many fighters and lives as a roster may have, with names that bring it close to the most bytes. */
export const LARGEST_ROSTER = Array.from({ length: ROSTER_LIMITS.fighters }, (_, index) => {
  const figures = KINDS[index % KINDS.length]
    .replace("#", String(ROSTER_LIMITS.lives / ROSTER_LIMITS.fighters))
    .replace("#", String(1 + ((index * 7) % 30)));
  return `${figures} <b>N${index}</b> ${"x".repeat(230)}\n`;
}).join("");

export const SMALL_ROSTER = "Sorcier 5 10 Merlin\nVoleur 3 5 B Arsène Lupin\nGuerrière 2 7 Jeanne\n";
