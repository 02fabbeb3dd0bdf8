import type { BoonEffect } from "../content/descent/types.ts";

/** A boon has one colour on its card, in the HUD and in the arena. None is red, which is for danger. */
export const BOON_COLOURS: Record<BoonEffect, string> = {
  ...{ bolt: "#4fd2ff", chain: "#4fd2ff", blast: "#4fd2ff" },
  ...{ fire: "#c58bff", burn: "#c58bff" },
  ...{ gauge: "#ffd24a", shield: "#ffe9a8", fury: "#ffa53d", power: "#ffa53d" },
  ...{ heal: "#5df0a8", revive: "#5df0a8" },
  ...{ haste: "#f2f7ff", reach: "#f2f7ff", stride: "#f2f7ff", dashes: "#f2f7ff", recharge: "#f2f7ff" },
};
