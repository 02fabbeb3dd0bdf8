import type { HeroClass } from "../../shared/content/looks.ts";
import type { IconName } from "./icon.tsx";
import type { Action } from "../platform/controls/hands.ts";

/** What stands for a class, and for each of its two buttons. */
export const CLASS_ICONS: Readonly<Record<HeroClass, Record<Action | "badge", IconName>>> = {
  warrior: { badge: "horns", attack: "sword", dash: "charge" },
  sorcerer: { badge: "hat", attack: "staff", dash: "blink" },
  thief: { badge: "hood", attack: "daggers", dash: "dash" },
};
