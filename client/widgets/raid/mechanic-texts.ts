// An encounter in words. Its own texts are untrusted, and must stay text.

import type { Mechanic, RaidEncounter } from "../../../shared/content/bosses/types.ts";
import { isGroupMarker, markerOf, mechanicOf, type Marker } from "../../../shared/raid/mechanic.ts";
import type { HeroFrame } from "../../../shared/view/raid-frame.ts";
import type { Texts } from "../../platform/language/en.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { texts } from "../../platform/language/index.ts";
import type { HeroClass } from "../../../shared/content/looks.ts";

/** To whom a line is said. */
export interface Listener {
  /** No ally is standing. */
  isAlone: boolean;
  /** The area follows this very hero. Undefined if that is not known. */
  isCarrier?: boolean;
}

export const isAloneAmong = (heroes: readonly HeroFrame[], seat: number): boolean =>
  !heroes.some((hero) => hero.seat !== seat && hero.health > 0 && !hero.away && !hero.idle);

/** The key of its usual line: its marker, or a case of that marker which wants other words. */
function answerKeyOf(mechanic: Mechanic): keyof Texts["answers"] {
  const { shape, speed, follows, lingers, push = 0, judge } = mechanic;
  const marker = markerOf(mechanic);
  if (marker === "avoid" && lingers && follows) return "drop";
  if (marker === "dash" && speed) return "wave";
  if (marker === "push" && push < 0) return "pull";
  if (marker === "gather" && shape && "length" in shape) return "line";
  if (marker === "strike" && shape) return judge === "blows" ? "strikeFrom" : "weakSide";
  return marker;
}

/** With its article: "The …". */
export const bossName = ({ encounter }: { encounter: RaidEncounter }): string => inLanguage(encounter.names);

export const phaseTitle = ({ phases }: RaidEncounter, phase: number): string =>
  inLanguage((phases[phase] ?? phases[0]).names);

export const classJob = ({ jobs }: RaidEncounter, heroClass: HeroClass): string | undefined =>
  jobs && inLanguage(jobs[heroClass]);

export const mechanicName = (encounter: RaidEncounter, id: string): string =>
  inLanguage(mechanicOf(encounter, { attack: id }).names);

/** What it wants of this listener. Whatever the carrier of a red area must do, the others need only keep out of it. */
export function markerFor(mechanic: Mechanic, { isCarrier }: Listener): Marker {
  const marker = markerOf(mechanic);
  return marker === "dash" && mechanic.follows && isCarrier === false ? "avoid" : marker;
}

/** What to do about it, in one line. Empty for one that wants nothing and has no hint. */
export function mechanicAnswer(encounter: RaidEncounter, id: string, listener: Listener): string {
  const mechanic = mechanicOf(encounter, { attack: id });
  const marker = markerFor(mechanic, listener);
  if (marker === "avoid" && mechanic.follows && listener.isCarrier === false)
    return texts.value.answers.avoid;
  // An author's hint for a group mechanic is about allies.
  const isAboutNobody = listener.isAlone && isGroupMarker(marker);
  if (mechanic.hint && !isAboutNobody) return inLanguage(mechanic.hint);
  const line: string | { party: string; alone: string; carrier?: string } =
    texts.value.answers[answerKeyOf(mechanic)];
  if (typeof line === "string") return line;
  return listener.isAlone ? line.alone : (listener.isCarrier && line.carrier) || line.party;
}
