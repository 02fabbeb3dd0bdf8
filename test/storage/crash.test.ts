import { expect, onTestFinished, test, vi } from "vitest";
import { findProfile } from "../../server/store/profiles.ts";
import { personalBestsOf } from "../../server/store/records.ts";
import { createDatabase } from "../support/database.ts";
import { newGuest, BUILT_IN_RULES } from "../support/guests.ts";
import { chargeYeti } from "../support/outage.ts";
import { runNode, weakYetiServer } from "../support/process.ts";
import { RaidClient } from "../support/raid-client.ts";

test("a reward that has been shown survives a kill -9 at that very moment", async () => {
  const database = await createDatabase();
  const { child, output, ended } = runNode(weakYetiServer(), database.settings);
  const [origin] = await vi.waitUntil(() => /http:\/\/127.0.0.1:\d+/.exec(output.out), 90_000);

  const guest = newGuest();
  const player = new RaidClient(origin, { kind: "quick" }, guest);
  onTestFinished(() => player.unload());
  chargeYeti(player);
  await vi.waitUntil(() => player.room, 90_000);
  player.room.onStateChange(() => player.reward && child.kill("SIGKILL"));
  await ended;
  expect([child.signalCode, player.reward]).toMatchObject([
    "SIGKILL",
    { gold: 100, xpAfter: 2, recordRank: 1 },
  ]);

  const store = await database.open();
  const profile = await store.read((db) => findProfile(db, guest.id));
  expect(profile).toMatchObject({ gold: 100, xp: 2 });
  expect(await store.read((db) => personalBestsOf(db, profile.id, BUILT_IN_RULES))).toHaveLength(1);
  expect(output.out + output.err).not.toContain(guest.token);
});
