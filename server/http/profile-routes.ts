import { Router, type Request } from "express";
import { RECOVERY_KEY_LENGTH } from "../../shared/protocol/codes.ts";
import { EXPORTS_PER_ADDRESS, GUESSES_PER_ADDRESS } from "../../shared/protocol/limits.ts";
import type { Profile } from "../../shared/protocol/profile.ts";
import {
  changeRequest,
  claimRequest,
  guestRequest,
  machineRequest,
  purchaseRequest,
} from "../../shared/protocol/requests.ts";
import type { Config } from "../config.ts";
import { tellRooms } from "../matchmaking/rooms.ts";
import { newsOf } from "../rooms/seats.ts";
import type { Guest } from "../store/profiles.ts";
import type { Store } from "../store/store.ts";
import { sourceOf } from "./client-address.ts";
import { callerOf, type Door } from "./door/door.ts";
import { rateLimit } from "./gate.ts";
import { Quota } from "./quota.ts";
import { readBody } from "./read-request.ts";

/** A hero in a room follows their profile, whichever tab changed it. */
async function announced(guest: Guest, profile: Profile): Promise<Profile> {
  await tellRooms(guest.id, newsOf(profile));
  return profile;
}

/** Every one of these is safe to send twice. */
export function profileRoutes(config: Config, store: Store, door: Door): Router {
  const guesses = Quota.perAddress(GUESSES_PER_ADDRESS, "too-many-guesses", config);
  /** For a change that stores a guest who is not stored yet. */
  async function admitted(request: Request, guest: Guest) {
    const caller = callerOf(request, guest);
    await door.newcomers.admit(caller);
    return caller;
  }
  return Router()
    .post("/", async (request, response) => {
      const { guest } = readBody(guestRequest, request);
      response.json(await store.run(callerOf(request, guest), "lookUp", "readProfile", guest));
    })
    .post("/records", async (request, response) => {
      const { guest } = readBody(guestRequest, request);
      response.json({ records: await store.run(callerOf(request, guest), "browse", "ownRecords", guest) });
    })
    .post("/duels", async (request, response) => {
      const { guest } = readBody(guestRequest, request);
      response.json({ duels: await store.run(callerOf(request, guest), "browse", "ownDuels", guest) });
    })
    .post("/ladder", async (request, response) => {
      const { guest } = readBody(guestRequest, request);
      response.json(await store.run(callerOf(request, guest), "browse", "ladder", guest));
    })
    .post("/change", async (request, response) => {
      const { guest, changes } = readBody(changeRequest, request);
      const caller = await admitted(request, guest);
      response.json(
        await announced(guest, await store.run(caller, "change", "changeProfile", guest, changes)),
      );
    })
    .post("/buy", async (request, response) => {
      const { guest, glow } = readBody(purchaseRequest, request);
      const caller = await admitted(request, guest);
      response.json(await announced(guest, await store.run(caller, "change", "buyGlow", guest, glow)));
    })
    .post("/machine", async (request, response) => {
      const { guest, machine } = readBody(machineRequest, request);
      const caller = await admitted(request, guest);
      response.json(await announced(guest, await store.run(caller, "change", "buyMachine", guest, machine)));
    })
    .post("/transfer", async (request, response) => {
      const { guest } = readBody(guestRequest, request);
      response.json(await store.run(await admitted(request, guest), "change", "offerTransfer", guest));
    })
    .post("/recovery-key", async (request, response) => {
      const { guest } = readBody(guestRequest, request);
      response.json({
        key: await store.run(await admitted(request, guest), "change", "makeRecoveryKey", guest),
      });
    })
    .post("/recovery-key/revoke", async (request, response) => {
      const { guest } = readBody(guestRequest, request);
      await store.run(callerOf(request, guest), "change", "revokeRecoveryKey", guest);
      response.json({});
    })
    .post("/claim", async (request, response) => {
      const { guest, code, replace = false } = readBody(claimRequest, request);
      const claim = code.length === RECOVERY_KEY_LENGTH ? "recoverProfile" : "claimTransfer";
      const { profile, formerGuestIds } = await guesses.guess(
        sourceOf(request).address,
        "no-such-code",
        async () => store.run(await admitted(request, guest), "change", claim, guest, code, replace),
      );
      for (const guestId of formerGuestIds) await tellRooms(guestId, "profile-moved");
      response.json(await announced(guest, profile));
    })
    .post("/export", rateLimit(EXPORTS_PER_ADDRESS, config), async (request, response) => {
      const { guest } = readBody(guestRequest, request);
      const json = await store.run(callerOf(request, guest), "browse", "exportJson", guest);
      // Not `send`, which would hash it all.
      response.type("json").end(json);
    })
    .post("/delete", async (request, response) => {
      const { guest } = readBody(guestRequest, request);
      await store.run(await admitted(request, guest), "change", "deleteProfile", guest.id);
      await tellRooms(guest.id, "profile-deleted");
      response.json({});
    });
}
