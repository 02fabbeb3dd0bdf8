import type { HeroClass } from "../../shared/content/looks.ts";
import type { ButtonAction } from "../platform/controls/held-input.ts";
import type { IconName } from "./icon.tsx";

/** What stands for a class, and for each of its two buttons. */
export const CLASS_ICONS = {
  warrior: { badge: "horns", attack: "sword", dash: "charge" },
  sorcerer: { badge: "hat", attack: "staff", dash: "blink" },
  thief: { badge: "hood", attack: "daggers", dash: "dash" },
} as const satisfies Record<HeroClass, Record<ButtonAction | "badge", IconName>>;
