import { signal } from "@preact/signals";
import { generateName } from "../../shared/content/names.ts";
import { Random } from "../../shared/math/random.ts";
import { GUEST_TOKEN } from "../../shared/protocol/codes.ts";
import { cleanName } from "../../shared/protocol/player-name.ts";
import { randomId } from "../net/api.ts";
import { load, save } from "./storage.ts";

/** The stored text if it is usable, or else a new one, stored for next time. */
function remembered(key: string, isUsable: (text: string) => boolean, create: () => string): string {
  const stored = load(key);
  if (typeof stored === "string" && isUsable(stored)) return stored;
  const created = create();
  save(key, created);
  return created;
}

/** This browser's secret. The server knows a guest, and so their seat, by its hash. */
export const guestToken = remembered("token", (text) => GUEST_TOKEN.test(text), randomId);

export const guestName = signal(
  remembered(
    "name",
    (text) => cleanName(text) === text,
    () => generateName(new Random(Math.random() * 2 ** 31)),
  ),
);

/** Says whether the name was accepted. */
export function rename(typed: string): boolean {
  const name = cleanName(typed);
  if (name === undefined) return false;
  guestName.value = name;
  save("name", name);
  return true;
}
