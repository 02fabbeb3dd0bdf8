import { Router, type Request } from "express";
import { RECOVERY_KEY_LENGTH } from "../../shared/protocol/codes.ts";
import { GUESSES_PER_ADDRESS, HISTORY_ROWS } from "../../shared/protocol/limits.ts";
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
import { duelsOf, ladderFor } from "../store/ladder.ts";
import { deleteProfile, exportProfile } from "../store/personal-data.ts";
import {
  buyGlow,
  buyMachine,
  changeProfile,
  profileOrBlank,
  readProfile,
  type Guest,
} from "../store/profiles.ts";
import { recordsOf } from "../store/records.ts";
import { makeRecoveryKey, recoverProfile, revokeRecoveryKey } from "../store/recovery.ts";
import type { Store } from "../store/store.ts";
import type { Db } from "../store/tables.ts";
import { claimTransfer, offerTransfer } from "../store/transfers.ts";
import { sourceOf } from "./client-address.ts";
import { callerOf, type Door } from "./door/door.ts";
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
  async function save<Result>(request: Request, guest: Guest, work: (db: Db) => Promise<Result>) {
    await door.newcomers.admit(callerOf(request, guest));
    return store.write(work);
  }
  return Router()
    .post("/", async (request, response) => {
      const { guest } = readBody(guestRequest, request);
      response.json(await store.read((db) => readProfile(db, guest)));
    })
    .post("/records", async (request, response) => {
      const { guest } = readBody(guestRequest, request);
      const records = await store.read(async (db) => recordsOf(db, (await profileOrBlank(db, guest)).id));
      response.json({ records });
    })
    .post("/duels", async (request, response) => {
      const { guest } = readBody(guestRequest, request);
      const duels = await store.read(async (db) =>
        duelsOf(db, (await profileOrBlank(db, guest)).id, HISTORY_ROWS),
      );
      response.json({ duels });
    })
    .post("/ladder", async (request, response) => {
      const { guest } = readBody(guestRequest, request);
      response.json(await store.read(async (db) => ladderFor(db, await profileOrBlank(db, guest))));
    })
    .post("/change", async (request, response) => {
      const { guest, changes } = readBody(changeRequest, request);
      response.json(
        await announced(guest, await save(request, guest, (db) => changeProfile(db, guest, changes))),
      );
    })
    .post("/buy", async (request, response) => {
      const { guest, glow } = readBody(purchaseRequest, request);
      response.json(await announced(guest, await save(request, guest, (db) => buyGlow(db, guest, glow))));
    })
    .post("/machine", async (request, response) => {
      const { guest, machine } = readBody(machineRequest, request);
      response.json(
        await announced(guest, await save(request, guest, (db) => buyMachine(db, guest, machine))),
      );
    })
    .post("/transfer", async (request, response) => {
      const { guest } = readBody(guestRequest, request);
      response.json(await save(request, guest, (db) => offerTransfer(db, guest)));
    })
    .post("/recovery-key", async (request, response) => {
      const { guest } = readBody(guestRequest, request);
      response.json({ key: await save(request, guest, (db) => makeRecoveryKey(db, guest)) });
    })
    .post("/recovery-key/revoke", async (request, response) => {
      const { guest } = readBody(guestRequest, request);
      await store.write((db) => revokeRecoveryKey(db, guest));
      response.json({});
    })
    .post("/claim", async (request, response) => {
      const { guest, code, replace = false } = readBody(claimRequest, request);
      const claim = code.length === RECOVERY_KEY_LENGTH ? recoverProfile : claimTransfer;
      const { profile, formerGuestIds } = await guesses.guess(sourceOf(request).address, "no-such-code", () =>
        save(request, guest, (db) => claim(db, guest, code, replace)),
      );
      for (const guestId of formerGuestIds) await tellRooms(guestId, "profile-moved");
      response.json(await announced(guest, profile));
    })
    .post("/export", async (request, response) => {
      const { guest } = readBody(guestRequest, request);
      response.json(await store.read((db) => exportProfile(db, guest)));
    })
    .post("/delete", async (request, response) => {
      const { guest } = readBody(guestRequest, request);
      await save(request, guest, (db) => deleteProfile(db, guest.id));
      await tellRooms(guest.id, "profile-deleted");
      response.json({});
    });
}
