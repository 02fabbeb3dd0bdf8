import { signal } from "@preact/signals";
import type { DuellistSnapshot } from "../../../shared/duel/snapshot.ts";
import type { PartyView } from "../../../shared/party/view.ts";
import type { RaidFrame } from "../../../shared/view/raid-frame.ts";
import type { DuelView } from "../../net/duel-feed.ts";
import { loadStored, saveStored } from "../../platform/storage.ts";
import { tvTexts } from "./texts.ts";

const HIDEABLE_ITEMS = ["code", "names"] as const;
export type HideableItem = (typeof HIDEABLE_ITEMS)[number];

/** What a streamer keeps off the screen. */
export const hiddenItems = signal<readonly HideableItem[]>([]);

function setHiddenItems(wanted: unknown): void {
  hiddenItems.value = HIDEABLE_ITEMS.filter((item) => Array.isArray(wanted) && wanted.includes(item));
  saveStored("screenHides", hiddenItems.peek());
}

/** `?hide=code,names` in the address, or else the last choice made on this device. */
export const restorePrivacySettings = (): void =>
  setHiddenItems(new URLSearchParams(location.search).get("hide")?.split(",") ?? loadStored("screenHides"));

export const setItemHidden = (item: HideableItem, isHidden: boolean): void =>
  setHiddenItems([...hiddenItems.peek().filter((other) => other !== item), isHidden && item]);

export const privacyQueryString = (): string =>
  hiddenItems.value.length > 0 ? `?hide=${hiddenItems.value.join()}` : "";

/** Names are replaced in the data, so that no component can leak one. */
export function anonymiseRaidFrame(frame: RaidFrame): RaidFrame {
  if (!hiddenItems.value.includes("names")) return frame;
  const { hero: alias } = tvTexts();
  const anonymised = <Hero extends { colour: number }>(hero: Hero) => ({
    ...hero,
    name: alias(hero.colour + 1),
  });
  return { ...frame, heroes: frame.heroes.map(anonymised), departed: frame.departed.map(anonymised) };
}

export function anonymisePartyView(view: PartyView): PartyView {
  if (!hiddenItems.value.includes("names")) return view;
  return {
    ...view,
    members: view.members.map((member) => ({ ...member, name: tvTexts().player(member.id + 1) })),
  };
}

export function anonymiseDuelView(view: DuelView): DuelView {
  if (!hiddenItems.value.includes("names")) return view;
  const [first, second] = view.duel.players;
  const anonymised = (player: DuellistSnapshot | null, number: number) =>
    player && { ...player, name: tvTexts().player(number) };
  return { ...view, duel: { ...view.duel, players: [anonymised(first, 1), anonymised(second, 2)] } };
}
