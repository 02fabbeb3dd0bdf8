import { useRef } from "preact/hooks";
import { distance } from "../../../shared/math/geometry.ts";
import { metres } from "../../../shared/math/units.ts";
import { isMemberAlive, wildsParty } from "../../../shared/wilds/party.ts";
import { loadStored, saveStored } from "../../platform/storage.ts";
import type { WildsProps } from "./wilds-props.ts";

export type HintName = "move" | "throw" | "cold" | "fallen" | "hurt" | "watched" | "party" | "follow";

interface Hint {
  name: HintName;
  applies: (wilds: WildsProps) => boolean;
  /** Without this, a hint is learnt by being read. */
  isLearnt?: (wilds: WildsProps) => boolean;
}

const READING_MS = 6000;

const partyIn = ({ content, journey }: WildsProps) => wildsParty({ content, progress: journey.progress });

/** The most urgent first. */
const HINTS: readonly Hint[] = [
  {
    name: "move",
    applies: () => true,
    isLearnt: ({ content, status }) => distance(status.at, content.valley.camp.bed) > metres(2),
  },
  { name: "cold", applies: ({ session }) => session.frost.value > 0 },
  {
    name: "throw",
    applies: ({ status }) => status.standings[status.nearest ?? ""]?.state === "waiting",
    isLearnt: ({ journey }) => Object.keys(journey.progress.targets).length > 0,
  },
  {
    name: "watched",
    applies: ({ status }) => status.inRange.some((id) => status.standings[id]?.watching),
  },
  { name: "fallen", applies: (wilds) => !partyIn(wilds).every(isMemberAlive) },
  { name: "hurt", applies: (wilds) => partyIn(wilds).some(({ health }) => health > 0 && health < 0.6) },
  { name: "party", applies: (wilds) => partyIn(wilds).length > 2 },
  { name: "follow", applies: ({ status }) => status.goal !== undefined },
];

/** Shows each hint until it is learnt, and never again in this browser. */
export function useHint(wilds: WildsProps, isShown: boolean): HintName | undefined {
  const { now } = wilds.status;
  const tracker = useRef<{ learnt: Set<unknown>; readMs: Map<HintName, number>; at: number }>(undefined);
  tracker.current ??= {
    learnt: new Set([loadStored("wildsHints")].flat().filter(Boolean)),
    readMs: new Map(),
    at: now,
  };
  const { learnt, readMs, at } = tracker.current;
  tracker.current.at = now;
  for (const { name, isLearnt } of HINTS)
    if (!learnt.has(name) && (isLearnt?.(wilds) ?? (readMs.get(name) ?? 0) >= READING_MS))
      saveStored("wildsHints", [...learnt.add(name)]);
  if (!isShown) return undefined;
  const name = HINTS.find((hint) => !learnt.has(hint.name) && hint.applies(wilds))?.name;
  // A hidden page, or the time of a battle, is no time spent reading.
  if (name) readMs.set(name, (readMs.get(name) ?? 0) + Math.min(now - at, 500));
  return name;
}
