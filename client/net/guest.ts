import { signal } from "@preact/signals";
import { generateName } from "../../shared/content/name-generator.ts";
import { Random } from "../../shared/math/random.ts";
import { GUEST_TOKEN_PATTERN } from "../../shared/protocol/codes.ts";
import { cleanName } from "../../shared/protocol/player-name.ts";
import { isTokenRevocation } from "../../shared/protocol/refusals.ts";
import type { CookieIdentity } from "../../shared/protocol/requests.ts";
import type { Failure } from "../platform/problems.ts";
import { setRecoveryKeyOffer } from "../platform/recovery-key-offer.ts";
import { loadStored, onStoredByOtherTab, saveStored } from "../platform/storage.ts";
import { apiPost, randomId } from "./api.ts";

const COOKIE_TIMEOUT_MS = 12_000;

const storedText = (key: string): string => {
  const stored = loadStored(key);
  return typeof stored === "string" ? stored : "";
};
const storedToken = () => GUEST_TOKEN_PATTERN.exec(storedText("token"))?.[0];
const storedName = () => cleanName(storedText("name"));
const newName = () => generateName(new Random(Math.random() * 2 ** 31));

/** Undefined until the server has said whether this browser's cookie holds one. */
let token: string | undefined;

let recalling: Promise<void> | undefined;
let nameIsUnsaved = loadStored("nameIsUnsaved") === true;

/** A copy of the profile's name, so that the home screen needs no request. */
export const guestName = signal(storedName() ?? newName());
saveStored("name", guestName.peek());

/** The name was typed here, and the server may not have it yet. */
export const isNameUnsaved = (): boolean => nameIsUnsaved;

export function storeName(name: string, state: "saved" | "unsaved"): void {
  guestName.value = name;
  nameIsUnsaved = state === "unsaved";
  saveStored("name", name);
  saveStored("nameIsUnsaved", nameIsUnsaved);
}

let inCookie: string | undefined;

/** In storage and in the cookie, so that either may be lost. A request that fails is made again at the next use. */
function storeToken(kept: string): string {
  if (storedToken() !== kept) saveStored("token", kept);
  if (inCookie !== kept) {
    inCookie = kept;
    apiPost(location.origin, "/cookie/keep", { token: kept }, COOKIE_TIMEOUT_MS).catch(
      () => (inCookie = undefined),
    );
  }
  return (token = kept);
}

/** This browser's secret, and the key to its profile. It is read each time, since another tab may replace it. Empty until `loadGuestToken` has resolved. */
export function guestToken(): string {
  const known = storedToken() ?? token;
  return known ? storeToken(known) : "";
}

async function recall(): Promise<void> {
  const recalled = await apiPost<CookieIdentity>(location.origin, "/cookie/recall", {}, COOKIE_TIMEOUT_MS);
  if (recalled.name && !nameIsUnsaved) storeName(recalled.name, "saved");
  storeToken(storedToken() ?? recalled.token ?? randomId());
}

/** For a request. It fails while the server cannot be asked: a token made up meanwhile would displace the hero. */
export async function loadGuestToken(): Promise<string> {
  if (!guestToken()) await (recalling ??= recall().finally(() => (recalling = undefined)));
  return guestToken();
}

/** Becomes a new guest, unless another tab already has. */
export function becomeNewGuest(revokedToken: string): void {
  if (guestToken() !== revokedToken) return;
  storeToken(randomId());
  storeName(newName(), "saved");
  setRecoveryKeyOffer(null);
}

/** Who is asking for a seat. One connection keeps one token, whatever other tabs do. */
export function guestIdentity() {
  let own: string | undefined;
  return {
    identity: async () => ({
      token: (own ??= await loadGuestToken()),
      name: guestName.peek(),
      rename: nameIsUnsaved,
    }),
    onEnd(failure: Failure): void {
      if (own && isTokenRevocation(failure)) becomeNewGuest(own);
    },
  };
}

onStoredByOtherTab(() => {
  guestName.value = storedName() ?? guestName.peek();
  nameIsUnsaved = loadStored("nameIsUnsaved") === true;
});

// At once, so that the answer is there by the first tap.
loadGuestToken().catch(() => undefined);
