import { Router, type Request } from "express";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { GUESSES_PER_ADDRESS, HISTORY_ROWS } from "../../shared/protocol/limits.ts";
import type { Profile } from "../../shared/protocol/profile.ts";
import {
  changeRequest,
  claimRequest,
  guestRequest,
  machineRequest,
  purchaseRequest,
} from "../../shared/protocol/requests.ts";
import { tellRooms } from "../matchmaking/rooms.ts";
import { Refusal } from "../refusal.ts";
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
import type { Store } from "../store/store.ts";
import { claimTransfer, offerTransfer } from "../store/transfers.ts";
import { readBody } from "./read-request.ts";

/** Counts each try before it is made, so that many at once gain nothing, and gives back all but wrong codes. */
function guessLimit() {
  const guesses = new RateLimiterMemory({
    points: GUESSES_PER_ADDRESS.count,
    duration: GUESSES_PER_ADDRESS.seconds,
  });
  return async <Result>({ socket }: Request, attempt: () => Promise<Result>): Promise<Result> => {
    const address = socket.remoteAddress ?? "";
    let wasWrong = false;
    try {
      await guesses.consume(address).catch(() => Promise.reject(new Refusal("too-many-guesses")));
      return await attempt();
    } catch (error) {
      wasWrong = error instanceof Refusal && error.reason === "no-such-code";
      throw error;
    } finally {
      if (!wasWrong) await guesses.reward(address);
    }
  };
}

/** A hero in a room follows their profile, whichever tab changed it. */
async function announced(guest: Guest, profile: Profile): Promise<Profile> {
  await tellRooms(guest.id, newsOf(profile));
  return profile;
}

/** Every one of these is safe to send twice. */
export function profileRoutes(store: Store): Router {
  const asGuess = guessLimit();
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
      response.json(await announced(guest, await store.write((db) => changeProfile(db, guest, changes))));
    })
    .post("/buy", async (request, response) => {
      const { guest, glow } = readBody(purchaseRequest, request);
      response.json(await announced(guest, await store.write((db) => buyGlow(db, guest, glow))));
    })
    .post("/machine", async (request, response) => {
      const { guest, machine } = readBody(machineRequest, request);
      response.json(await announced(guest, await store.write((db) => buyMachine(db, guest, machine))));
    })
    .post("/transfer", async (request, response) => {
      const { guest } = readBody(guestRequest, request);
      response.json(await store.write((db) => offerTransfer(db, guest)));
    })
    .post("/claim", async (request, response) => {
      const { guest, code, replace = false } = readBody(claimRequest, request);
      const { profile, formerGuestIds } = await asGuess(request, () =>
        store.write((db) => claimTransfer(db, guest, code, replace)),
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
      await store.write((db) => deleteProfile(db, guest.id));
      await tellRooms(guest.id, "profile-deleted");
      response.json({});
    });
}
