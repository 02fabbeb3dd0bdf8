import { signal } from "@preact/signals";
import type { DuellistSnapshot } from "../../../shared/duel/snapshot.ts";
import type { RaidFrame } from "../../../shared/view/raid-frame.ts";
import type { DuelView } from "../../net/duel-feed.ts";
import { loadStored, saveStored } from "../../platform/storage.ts";
import { tvTexts } from "./texts.ts";

const HIDEABLE_ITEMS = ["code", "names"] as const;
export type HideableItem = (typeof HIDEABLE_ITEMS)[number];

/** What a streamer keeps off the screen. */
export const hiddenItems = signal<readonly HideableItem[]>([]);

function setHiddenItems(wanted: unknown): void {
  hiddenItems.value = HIDEABLE_ITEMS.filter((secret) => Array.isArray(wanted) && wanted.includes(secret));
  saveStored("screenHides", hiddenItems.peek());
}

/** `?hide=code,names` in the address, or else the last choice made on this device. */
export const restorePrivacySettings = (): void =>
  setHiddenItems(new URLSearchParams(location.search).get("hide")?.split(",") ?? loadStored("screenHides"));

export const setItemHidden = (secret: HideableItem, isHidden: boolean): void =>
  setHiddenItems([...hiddenItems.peek().filter((other) => other !== secret), isHidden && secret]);

export const privacyQueryString = (): string =>
  hiddenItems.value.length > 0 ? `?hide=${hiddenItems.value.join()}` : "";

/** Names are replaced in the data, so that nothing which draws it can let one slip. */
export function anonymiseRaidFrame(frame: RaidFrame): RaidFrame {
  if (!hiddenItems.value.includes("names")) return frame;
  const { hero: alias } = tvTexts();
  const unnamed = <Hero extends { colour: number }>(hero: Hero) => ({
    ...hero,
    name: alias(hero.colour + 1),
  });
  return { ...frame, heroes: frame.heroes.map(unnamed), departed: frame.departed.map(unnamed) };
}

export function anonymiseDuelView(view: DuelView): DuelView {
  if (!hiddenItems.value.includes("names")) return view;
  const [first, second] = view.duel.players;
  const disguised = (player: DuellistSnapshot | null, number: number) =>
    player && { ...player, name: tvTexts().player(number) };
  return { ...view, duel: { ...view.duel, players: [disguised(first, 1), disguised(second, 2)] } };
}
