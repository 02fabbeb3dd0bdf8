import { computed, signal } from "@preact/signals";
import { MAX_SIMULATION_SEED } from "../../../../shared/battle/battle-simulation.ts";
import { formatRoster } from "../../../../shared/brawl/roster/print.ts";
import { readRoster } from "../../../../shared/brawl/roster/read.ts";
import { sampleRosterText } from "../../../../shared/brawl/sample-rosters.ts";
import { loadStored, saveStored } from "../../../platform/storage.ts";
import { wholeNumberParser } from "../../../ui/number-input.ts";
import { currentLanguage } from "../texts.ts";
import { collapseBlankLines } from "./blank-lines.ts";
import { replacesMostOfText, withSavedRoster } from "./saved-rosters.ts";

const MAX_RANDOM_SEED = 999_999;

const isText = (value: unknown): value is string => typeof value === "string";
const storedRosters = (): string[] => [loadStored("ownRosters")].flat().filter(isText);
export const parseSeed = wholeNumberParser(MAX_SIMULATION_SEED);
export const randomSeed = (): number => 1 + Math.floor(Math.random() * MAX_RANDOM_SEED);

const storedDraft = loadStored("roster");

/** The roster as its author wrote it, with its comments. Like the next two, it is stored on this device. */
export const rosterDraft = signal(
  isText(storedDraft) ? storedDraft : sampleRosterText("tavern", currentLanguage()),
);
/** The drafts that something else has replaced, the latest first. */
export const savedRosters = signal(storedRosters());
/** Seeds the random classes and stats of a plain list of names. */
export const rosterSeed = signal(parseSeed(String(loadStored("rosterSeed"))) ?? randomSeed());
export const parsedDraft = computed(() => readRoster(rosterDraft.value, rosterSeed.value));
export const hasRandomStats = computed(() =>
  parsedDraft.value.problems.some(({ cause }) => cause === "drawn"),
);
/** How many blank lines the last change left out. */
export const removedBlankLineCount = signal(0);

export function setRosterSeed(next: number): void {
  rosterSeed.value = next;
  saveStored("rosterSeed", next);
}

/** The draft, with any random stats written out. */
export const completeRosterText = (): string =>
  hasRandomStats.peek()
    ? formatRoster(parsedDraft.peek().fighters ?? [], currentLanguage())
    : rosterDraft.peek();

/** Another tab may have saved rosters too. */
function saveRoster(text: string): void {
  const known = new Set([...storedRosters(), ...savedRosters.peek()]);
  savedRosters.value = withSavedRoster([...known], text).filter((each) => each !== rosterDraft.peek());
  saveStored("ownRosters", savedRosters.peek());
}

function updateDraft(written: string, replaces: (before: string, after: string) => boolean): void {
  const [before, elsewhere, collapsed] = [
    rosterDraft.peek(),
    loadStored("roster"),
    collapseBlankLines(written),
  ];
  rosterDraft.value = collapsed.text;
  removedBlankLineCount.value = collapsed.linesRemoved;
  if (isText(elsewhere) && elsewhere !== before) saveRoster(elsewhere);
  if (replaces(before, collapsed.text)) saveRoster(before);
  saveStored("roster", collapsed.text);
  setRosterSeed(rosterSeed.peek());
}

export const editDraft = (written: string): void => updateDraft(written, replacesMostOfText);
export const replaceDraft = (text: string): void => updateDraft(text, () => true);
