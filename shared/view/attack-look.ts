import type { Mechanic, ArenaTheme, RaidEncounter } from "../content/bosses/types.ts";

type AttackLook = Required<NonNullable<Mechanic["look"]>>;

function usualLook({ travel, shape, speed, summon }: Mechanic): Omit<AttackLook, "element"> {
  if (travel !== undefined)
    return travel > 0 ? { pose: "jump", blast: "impact" } : { pose: "rush", blast: "trample" };
  if (summon) return { pose: "howl", blast: "impact" };
  if (speed) return { pose: "slam", blast: "wave" };
  return shape ? { pose: "cast", blast: "burst" } : { pose: "howl", blast: "gust" };
}

/** What a mechanic leaves out of its look follows from what it does, alike for the picture and the sound. */
export const lookOf = (mechanic: Mechanic): AttackLook => ({
  element: "none",
  ...usualLook(mechanic),
  ...mechanic.look,
});

export const arenaThemeOf = ({ look }: Pick<RaidEncounter, "look">): ArenaTheme => look?.arena ?? "plateau";

/** Its areas are holes in the floor for as long as they linger. */
export const isPit = ({ look, lingers }: Mechanic): boolean =>
  look?.blast === "collapse" && !!lingers && !lingers.solid;
