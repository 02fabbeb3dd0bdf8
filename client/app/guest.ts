import { signal } from "@preact/signals";
import { generateName } from "../../shared/content/names.ts";
import { Random } from "../../shared/math/random.ts";
import { GUEST_TOKEN } from "../../shared/protocol/codes.ts";
import { cleanName } from "../../shared/protocol/player-name.ts";
import { isRevocation } from "../../shared/protocol/refusals.ts";
import type { Recalled } from "../../shared/protocol/requests.ts";
import { post, randomId, type Failure } from "../net/api.ts";
import { setKeyOffer } from "./key-offer.ts";
import { load, onSavedElsewhere, save } from "./storage.ts";

const COOKIE_TIMEOUT_MS = 12_000;

const storedText = (key: string): string => {
  const stored = load(key);
  return typeof stored === "string" ? stored : "";
};
const storedToken = () => GUEST_TOKEN.exec(storedText("token"))?.[0];
const storedName = () => cleanName(storedText("name"));
const newName = () => generateName(new Random(Math.random() * 2 ** 31));

/** Undefined until the server has said whether this browser's cookie holds one. */
let token: string | undefined;

let recalling: Promise<void> | undefined;
let nameIsUnsaved = load("nameIsUnsaved") === true;

/** A copy of the profile's name, so that the home screen needs no request. */
export const guestName = signal(storedName() ?? newName());
save("name", guestName.peek());

/** The name was typed here, and the server may not have it yet. */
export const isNameUnsaved = (): boolean => nameIsUnsaved;

export function keepName(name: string, state: "saved" | "unsaved"): void {
  guestName.value = name;
  nameIsUnsaved = state === "unsaved";
  save("name", name);
  save("nameIsUnsaved", nameIsUnsaved);
}

let inCookie: string | undefined;

/** In storage and in the cookie, so that either may be lost. A request that fails is made again at the next use. */
function keepToken(kept: string): string {
  if (storedToken() !== kept) save("token", kept);
  if (inCookie !== kept) {
    inCookie = kept;
    post(location.origin, "/cookie/keep", { token: kept }, COOKIE_TIMEOUT_MS).catch(
      () => (inCookie = undefined),
    );
  }
  return (token = kept);
}

/** This browser's secret, and the key to its profile. It is read each time, since another tab may replace it. Empty until `knownToken` has resolved. */
export function guestToken(): string {
  const known = storedToken() ?? token;
  return known ? keepToken(known) : "";
}

async function recall(): Promise<void> {
  const recalled = await post<Recalled>(location.origin, "/cookie/recall", {}, COOKIE_TIMEOUT_MS);
  if (recalled.name && !nameIsUnsaved) keepName(recalled.name, "saved");
  keepToken(storedToken() ?? recalled.token ?? randomId());
}

/** For a request. It fails while the server cannot be asked: a token made up meanwhile would displace the hero. */
export async function knownToken(): Promise<string> {
  if (!guestToken()) await (recalling ??= recall().finally(() => (recalling = undefined)));
  return guestToken();
}

/** Becomes a new guest, unless another tab already has. */
export function startAfresh(revokedToken: string): void {
  if (guestToken() !== revokedToken) return;
  keepToken(randomId());
  keepName(newName(), "saved");
  setKeyOffer(null);
}

/** Who is asking for a seat. One stay keeps one token, whatever other tabs do. */
export function visitor() {
  let own: string | undefined;
  return {
    identity: async () => ({
      token: (own ??= await knownToken()),
      name: guestName.peek(),
      rename: nameIsUnsaved,
    }),
    onEnd(failure: Failure): void {
      if (own && isRevocation(failure)) startAfresh(own);
    },
  };
}

onSavedElsewhere(() => {
  guestName.value = storedName() ?? guestName.peek();
  nameIsUnsaved = load("nameIsUnsaved") === true;
});

// At once, so that the answer is there by the first tap.
knownToken().catch(() => undefined);
