import type { HeroClass } from "../../shared/content/looks.ts";
import type { ButtonAction } from "./controls/held-input.ts";
import type { IconName } from "./icon-paths.ts";

/** What stands for a class, and for each of its two buttons. */
export const CLASS_ICONS = {
  warrior: { badge: "horns", attack: "sword", dash: "taunt" },
  sorcerer: { badge: "hat", attack: "staff", dash: "blink" },
  thief: { badge: "hood", attack: "daggers", dash: "dash" },
} as const satisfies Record<HeroClass, Record<ButtonAction | "badge", IconName>>;
