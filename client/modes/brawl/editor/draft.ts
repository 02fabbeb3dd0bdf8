import { computed, signal } from "@preact/signals";
import { LARGEST_SEED } from "../../../../shared/battle/battle-simulation.ts";
import { bundledRoster } from "../../../../shared/brawl/bundled.ts";
import { printRoster } from "../../../../shared/brawl/roster/print.ts";
import { readRoster } from "../../../../shared/brawl/roster/read.ts";
import { loadStored, saveStored } from "../../../platform/storage.ts";
import { countUpTo } from "../../../ui/numbers.ts";
import { language } from "../texts.ts";
import { isReplacement, withKept } from "./own-rosters.ts";
import { squeeze } from "./squeeze.ts";

const DRAWN_SEEDS = 999_999;

const isText = (value: unknown): value is string => typeof value === "string";
const storedRosters = (): string[] => [loadStored("ownRosters")].flat().filter(isText);
export const readSeed = countUpTo(LARGEST_SEED);
export const anySeed = (): number => 1 + Math.floor(Math.random() * DRAWN_SEEDS);

const stored = loadStored("roster");

/** The roster as its author wrote it, comments and all. It is kept on this device, as the next two are. */
export const draft = signal(isText(stored) ? stored : bundledRoster("tavern", language()));
/** The drafts that something else has replaced, the latest first. */
export const ownRosters = signal(storedRosters());
/** Draws the classes and numbers of a plain list of names. */
export const seed = signal(readSeed(String(loadStored("rosterSeed"))) ?? anySeed());
export const reading = computed(() => readRoster(draft.value, seed.value));
export const isDrawn = computed(() => reading.value.problems.some(({ cause }) => cause === "drawn"));
/** How many blank lines the last change left out. */
export const linesLeftOut = signal(0);

export function setSeed(next: number): void {
  seed.value = next;
  saveStored("rosterSeed", next);
}

/** The draft with nothing left to draw. */
export const fullRoster = (): string =>
  isDrawn.peek() ? printRoster(reading.peek().fighters ?? [], language()) : draft.peek();

/** Another tab may have kept some too. */
function keep(text: string): void {
  const known = new Set([...storedRosters(), ...ownRosters.peek()]);
  ownRosters.value = withKept([...known], text).filter((each) => each !== draft.peek());
  saveStored("ownRosters", ownRosters.peek());
}

function change(written: string, replaces: (before: string, after: string) => boolean): void {
  const [before, elsewhere, squeezed] = [draft.peek(), loadStored("roster"), squeeze(written)];
  draft.value = squeezed.text;
  linesLeftOut.value = squeezed.linesLeftOut;
  if (isText(elsewhere) && elsewhere !== before) keep(elsewhere);
  if (replaces(before, squeezed.text)) keep(before);
  saveStored("roster", squeezed.text);
  setSeed(seed.peek());
}

export const write = (written: string): void => change(written, isReplacement);
export const replaceDraft = (text: string): void => change(text, () => true);
