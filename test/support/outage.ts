import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { readContent } from "../../server/content/read.ts";
import { findProfile } from "../../server/store/profiles.ts";
import { storedProgress } from "../../server/store/wilds.ts";
import { headingTo } from "../../shared/math/geometry.ts";
import { BUTTON, MAX_STICK_TILT } from "../../shared/raid/hero-movement.ts";
import { duelHelpers } from "./duel-client.ts";
import { newGuest } from "./guests.ts";
import { RaidClient } from "./raid-client.ts";
import { wildsHelpers } from "./wilds-client.ts";

const until = (condition) => vi.waitUntil(condition, { timeout: 90_000, interval: 10 });

/** As much of `startTestServer`'s result as a server in another process allows. */
const remoteWorld = (origin) => ({
  until,
  roomOf: () => ({ game: { wilds: { content: readContent(undefined, () => {}) } } }),
  arrive(destination, identity, Kind = RaidClient) {
    const player = new Kind(origin, destination, identity);
    onTestFinished(() => player.unload());
    return player;
  },
});

export function chargeYeti(player) {
  player.onFrame = ({ boss }) => {
    if (player.hero)
      player.intent = {
        heading: headingTo(player.hero, boss),
        throttle: MAX_STICK_TILT,
        buttons: BUTTON.attack,
      };
  };
}

export const journalText = (dataDir) =>
  readdirSync(join(dataDir, "journal"))
    .map((name) => readFileSync(join(dataDir, "journal", name), "utf8"))
    .join("");

/** Waits until `read` gives a text, a journal's or a log's, that holds all three results. */
export const waitForUnsavedResults = (read) =>
  expect
    .poll(
      () => [...read().matchAll(/"unsaved":"(\w+)"/g)].map(([, hex]) => JSON.parse(Buffer.from(hex, "hex"))),
      { timeout: 90_000 },
    )
    .toEqual(
      expect.arrayContaining([
        expect.objectContaining({ kind: "raid" }),
        expect.objectContaining({ kind: "duel" }),
        expect.objectContaining({ save: expect.objectContaining({ win: expect.anything() }) }),
      ]),
    );

/** A raid, a ranked duel and a battle in the Wilds all end after `breakDown`. The server needs a weak Yeti, and `nearCampContentDir`. */
export async function winThroughOutage(origin, breakDown) {
  const world = remoteWorld(origin);
  const [duels, wilds] = [duelHelpers(world), wildsHelpers(world)];
  const guests = { raider: newGuest(), duellists: [newGuest(), newGuest()], walker: newGuest() };
  const raider = world.arrive({ kind: "quick" }, guests.raider);
  const [duellists, walker] = await Promise.all([
    duels.ranked(...guests.duellists),
    wilds.visit(guests.walker),
    until(() => raider.hero),
  ]);
  await wilds.start(walker, "cub");

  await breakDown();
  chargeYeti(raider);
  await Promise.all([
    duels.playOut(...duellists),
    wilds.playOut(walker),
    until(() => raider.frame.stage === "won"),
  ]);
  expect([raider.reward, duellists[0].reward, walker.battle.ending.isSaving]).toEqual([
    undefined,
    undefined,
    true,
  ]);
  return guests;
}

export async function expectSavedOnce(store, { raider, duellists, walker }) {
  const matches = await store.read((db) => db.selectFrom("matches").select("kind").orderBy("kind").execute());
  expect(matches.map(({ kind }) => kind)).toEqual(["duel", "raid", "wilds"]);
  const profiles = await Promise.all(
    [raider, walker, ...duellists].map(({ id }) => store.read((db) => findProfile(db, id))),
  );
  expect(profiles).toMatchObject([
    { gold: 100, xp: 2 },
    { gold: 110, xp: 2 },
    { ratedGames: 1 },
    { ratedGames: 1 },
  ]);
  expect(await store.read((db) => storedProgress(db, profiles[1].id))).toContain('"id":"wolf-cub"');
}
