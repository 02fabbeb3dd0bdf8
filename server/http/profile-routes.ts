import { Router, type Request } from "express";
import { RECOVERY_KEY_LENGTH } from "../../shared/protocol/codes.ts";
import { EXPORTS_PER_ADDRESS, TRANSFER_GUESSES_PER_ADDRESS } from "../../shared/protocol/limits.ts";
import type { Profile } from "../../shared/protocol/profile.ts";
import {
  cosmeticPurchaseRequest,
  glowPurchaseRequest,
  guestRequest,
  machinePurchaseRequest,
  profileChangeRequest,
  profileClaimRequest,
} from "../../shared/protocol/requests.ts";
import { currentRulesOf } from "../../shared/replay/rules-version.ts";
import type { Config } from "../config/config.ts";
import type { BossCatalogue } from "../content/boss-catalogue.ts";
import { followProfileInParties } from "../matchmaking/parties.ts";
import { notifyGuestRooms } from "../matchmaking/rooms.ts";
import { profileUpdateOf } from "../rooms/common/ticket.ts";
import type { Guest } from "../store/profiles.ts";
import type { Store } from "../store/store.ts";
import { requestSourceOf } from "./client-address.ts";
import { requestCallerOf, type JoinLimits } from "./join-limits/join-limits.ts";
import { RateLimiter } from "./rate-limiter.ts";
import { readGuestBody, refuseOlderPages } from "./read-request.ts";
import { rateLimit } from "./request-guard.ts";

/** A hero in a room follows their profile, whichever tab changed it. */
async function notifyAndReturn(guest: Guest, profile: Profile): Promise<Profile> {
  await notifyGuestRooms(guest.id, profileUpdateOf(profile));
  return profile;
}

/** Every one of these is safe to send twice. */
export function profileRoutes(
  config: Config,
  store: Store,
  joinLimits: JoinLimits,
  bosses: BossCatalogue,
): Router {
  const currentRules = () => currentRulesOf(bosses.all());
  const guesses = RateLimiter.perAddress(TRANSFER_GUESSES_PER_ADDRESS, "too-many-guesses", config);
  /** For a change that stores a guest who is not stored yet. */
  async function admitted(request: Request, guest: Guest) {
    const caller = requestCallerOf(request, guest);
    await joinLimits.newProfiles.admit(caller);
    return caller;
  }
  return Router()
    .post("/", async (request, response) => {
      const { guest } = readGuestBody(guestRequest, request);
      response.json(await store.run(requestCallerOf(request, guest), "lookUp", "readProfile", guest));
    })
    .post("/records", refuseOlderPages, async (request, response) => {
      const { guest } = readGuestBody(guestRequest, request);
      response.json({
        records: await store.run(
          requestCallerOf(request, guest),
          "browse",
          "ownRecords",
          guest,
          currentRules(),
        ),
      });
    })
    .post("/duels", async (request, response) => {
      const { guest } = readGuestBody(guestRequest, request);
      response.json({ duels: await store.run(requestCallerOf(request, guest), "browse", "ownDuels", guest) });
    })
    .post("/ladder", async (request, response) => {
      const { guest } = readGuestBody(guestRequest, request);
      response.json(await store.run(requestCallerOf(request, guest), "browse", "ladder", guest));
    })
    .post("/change", async (request, response) => {
      const { guest, changes } = readGuestBody(profileChangeRequest, request);
      const caller = await admitted(request, guest);
      response.json(
        await notifyAndReturn(guest, await store.run(caller, "change", "changeProfile", guest, changes)),
      );
    })
    .post("/buy", async (request, response) => {
      const { guest, glow } = readGuestBody(glowPurchaseRequest, request);
      const caller = await admitted(request, guest);
      response.json(await notifyAndReturn(guest, await store.run(caller, "change", "buyGlow", guest, glow)));
    })
    .post("/cosmetic", async (request, response) => {
      const { guest, cosmetic } = readGuestBody(cosmeticPurchaseRequest, request);
      const caller = await admitted(request, guest);
      response.json(
        await notifyAndReturn(guest, await store.run(caller, "change", "buyCosmetic", guest, cosmetic)),
      );
    })
    .post("/machine", async (request, response) => {
      const { guest, machine } = readGuestBody(machinePurchaseRequest, request);
      const caller = await admitted(request, guest);
      response.json(
        await notifyAndReturn(guest, await store.run(caller, "change", "buyMachine", guest, machine)),
      );
    })
    .post("/transfer", async (request, response) => {
      const { guest } = readGuestBody(guestRequest, request);
      response.json(await store.run(await admitted(request, guest), "change", "offerTransfer", guest));
    })
    .post("/recovery-key", async (request, response) => {
      const { guest } = readGuestBody(guestRequest, request);
      response.json({
        key: await store.run(await admitted(request, guest), "change", "makeRecoveryKey", guest),
      });
    })
    .post("/recovery-key/revoke", async (request, response) => {
      const { guest } = readGuestBody(guestRequest, request);
      await store.run(requestCallerOf(request, guest), "change", "revokeRecoveryKey", guest);
      response.json({});
    })
    .post("/claim", async (request, response) => {
      const { guest, code, replace = false } = readGuestBody(profileClaimRequest, request);
      const claim = code.length === RECOVERY_KEY_LENGTH ? "recoverProfile" : "claimTransfer";
      const { profile, formerGuestIds } = await guesses.limitGuess(
        requestSourceOf(request).address,
        "no-such-code",
        async () => store.run(await admitted(request, guest), "change", claim, guest, code, replace),
      );
      for (const guestId of formerGuestIds) {
        await notifyGuestRooms(guestId, "profile-moved");
        await followProfileInParties(guestId, guest.id);
      }
      response.json(await notifyAndReturn(guest, profile));
    })
    .post("/export", rateLimit(EXPORTS_PER_ADDRESS, config), async (request, response) => {
      const { guest } = readGuestBody(guestRequest, request);
      const json = await store.run(
        requestCallerOf(request, guest),
        "browse",
        "exportJson",
        guest,
        currentRules(),
      );
      // Not `send`, which would hash it all.
      response.type("json").end(json);
    })
    .post("/delete", async (request, response) => {
      const { guest } = readGuestBody(guestRequest, request);
      await store.run(await admitted(request, guest), "change", "deleteProfile", guest.id);
      await notifyGuestRooms(guest.id, "profile-deleted");
      response.json({});
    });
}
