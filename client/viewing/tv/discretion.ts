import { signal } from "@preact/signals";
import type { DuellistSnapshot } from "../../../shared/duel/snapshot.ts";
import type { RaidFrame } from "../../../shared/view/frame.ts";
import { loadStored, saveStored } from "../../platform/storage.ts";
import type { DuelView } from "../../net/duel-feed.ts";
import { screenTexts } from "./texts.ts";

const SECRETS = ["code", "names"] as const;
export type Secret = (typeof SECRETS)[number];

/** What a streamer keeps off the screen. */
export const hidden = signal<readonly Secret[]>([]);

function hide(wanted: unknown): void {
  hidden.value = SECRETS.filter((secret) => Array.isArray(wanted) && wanted.includes(secret));
  saveStored("screenHides", hidden.peek());
}

/** `?hide=code,names` in the address, or else the last choice made on this device. */
export const restoreDiscretion = (): void =>
  hide(new URLSearchParams(location.search).get("hide")?.split(",") ?? loadStored("screenHides"));

export const setHidden = (secret: Secret, isHidden: boolean): void =>
  hide([...hidden.peek().filter((other) => other !== secret), isHidden && secret]);

export const discretionQuery = (): string => (hidden.value.length > 0 ? `?hide=${hidden.value.join()}` : "");

/** Names are replaced in the data, so that nothing which draws it can let one slip. */
export function discreetFrame(frame: RaidFrame): RaidFrame {
  if (!hidden.value.includes("names")) return frame;
  const { hero: alias } = screenTexts();
  const unnamed = <Hero extends { colour: number }>(hero: Hero) => ({
    ...hero,
    name: alias(hero.colour + 1),
  });
  return { ...frame, heroes: frame.heroes.map(unnamed), departed: frame.departed.map(unnamed) };
}

export function discreetDuel(view: DuelView): DuelView {
  if (!hidden.value.includes("names")) return view;
  const [first, second] = view.duel.players;
  const disguised = (player: DuellistSnapshot | null, number: number) =>
    player && { ...player, name: screenTexts().player(number) };
  return { ...view, duel: { ...view.duel, players: [disguised(first, 1), disguised(second, 2)] } };
}
