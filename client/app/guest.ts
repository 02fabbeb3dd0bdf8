import { signal } from "@preact/signals";
import { generateName } from "../../shared/content/names.ts";
import { Random } from "../../shared/math/random.ts";
import { GUEST_TOKEN } from "../../shared/protocol/codes.ts";
import { cleanName } from "../../shared/protocol/player-name.ts";
import { randomId } from "../net/api.ts";
import { load, onSavedElsewhere, save } from "./storage.ts";

/** The stored text if it is usable, or else `otherwise`, stored for next time. */
function remembered(key: string, isUsable: (text: string) => boolean, otherwise: string): string {
  const stored = load(key);
  if (typeof stored === "string" && isUsable(stored)) return stored;
  save(key, otherwise);
  return otherwise;
}

const newName = () => generateName(new Random(Math.random() * 2 ** 31));
const storedName = (otherwise: string) => remembered("name", (text) => cleanName(text) === text, otherwise);

let token = randomId();
let nameIsUnsaved = load("nameIsUnsaved") === true;

/** This browser's secret, and the key to its profile. It is read each time, since another tab may replace it. */
export const guestToken = (): string =>
  (token = remembered("token", (text) => GUEST_TOKEN.test(text), token));

/** A copy of the profile's name, so that the home screen needs no request. */
export const guestName = signal(storedName(newName()));

/** The name was typed here, and the server may not have it yet. */
export const isNameUnsaved = (): boolean => nameIsUnsaved;

export function keepName(name: string, state: "saved" | "unsaved"): void {
  guestName.value = name;
  nameIsUnsaved = state === "unsaved";
  save("name", name);
  save("nameIsUnsaved", nameIsUnsaved);
}

/** Becomes a new guest, unless another tab already has. */
export function startAfresh(revokedToken: string): void {
  if (guestToken() !== revokedToken) return;
  save("token", (token = randomId()));
  keepName(newName(), "saved");
}

onSavedElsewhere(() => {
  guestName.value = storedName(guestName.peek());
  nameIsUnsaved = load("nameIsUnsaved") === true;
});
