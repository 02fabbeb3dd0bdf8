import { Decoder, Encoder } from "@colyseus/schema";
import fc from "fast-check";
import { expect, test } from "vitest";
import { inflate } from "../../server/util/inflate.ts";
import { ARENA } from "../../shared/content/arena.ts";
import { encounterSchema } from "../../shared/content/bosses/schema.ts";
import { HERO_PICKS, JUDGES } from "../../shared/content/bosses/types.ts";
import { MAX_HAZARDS } from "../../shared/content/enemy-rules.ts";
import { CREATURE_MODELS } from "../../shared/content/models.ts";
import { distance, ORIGIN } from "../../shared/math/geometry.ts";
import { secondsToTicks } from "../../shared/math/units.ts";
import { createRaidWriter } from "../../server/rooms/raid/raid-writer.ts";
import { RaidRoomSchema } from "../../shared/protocol/raid-schema.ts";
import { createSnapshotReader } from "../../shared/protocol/raid-state.ts";
import { verifyReplay } from "../../shared/replay/verify.ts";
import { encounterOf } from "../support/families.ts";
import { recordRaid, replayFileOf } from "../support/replays.ts";
import { inKeyOrder } from "../support/snapshots.ts";

const oneOf = fc.constantFrom;
const some = (fields, requiredKeys = []) => fc.record(fields, { requiredKeys, noNullPrototype: true });
const length = oneOf(0.1, 2, 7.5, 30);
const signed = oneOf(-30, -3, 0, 4, 30);
const seconds = oneOf(0, 0.01, 0.5, 1, 3);
const step = oneOf(-10, 0, 2, 10);
const species = oneOf(...CREATURE_MODELS);

/** Any mix of fields, at the edges of what the schema allows. It starts only mechanics later than itself. */
const mechanic = (...later) =>
  some(
    {
      shape: fc.oneof(
        some({ radius: length, inner: length, angle: oneOf(5, 90, 355) }, ["radius"]),
        fc.record({ length, width: length }),
      ),
      heroes: some({ pick: oneOf(...HERO_PICKS), count: oneOf(1, 8, [1, 3]) }),
      at: oneOf("self", "hero", { x: 15, y: -15 }),
      aim: oneOf("hero", "random", -720, 33),
      ...{ turn: oneOf(-720, 90), offset: signed, scatter: length, push: signed },
      repeat: some(
        { count: oneOf(1, 3, 16), every: seconds, arc: oneOf(-720, 360), move: step, grow: step },
        ["count"],
      ),
      ...{
        delay: seconds,
        warning: seconds,
        follows: seconds,
        travel: seconds,
        recovery: seconds,
        speed: oneOf(1, 60),
      },
      lingers: some({ seconds: oneOf(0.5, 3600), damage: oneOf(0, 3), solid: fc.boolean() }, ["seconds"]),
      ...{ judge: oneOf(...JUDGES), needs: oneOf(0.1, 2.5, 500), pierces: fc.boolean() },
      ...{ damage: oneOf(0, 2, [1, 5]), bossTakes: oneOf(0, 1000), gauge: oneOf(0, 100) },
      summon: fc.constant({ species: ["griffin", "werewolf"], count: 6 }),
      ...(later.length > 0 && { with: fc.constant(later), onPass: oneOf(...later), onFail: oneOf(...later) }),
    },
    ["warning"],
  );

test("whatever a valid encounter says, its fight stays in the arena, crosses the wire unchanged, and verifies", () => {
  const parts = fc.record({ a: mechanic("b", "c"), b: mechanic("c"), c: mechanic() });
  const check = (mechanics, boss, seed) => {
    const encounter = encounterOf([], { species: boss });
    for (const [id, fields] of Object.entries(mechanics))
      encounter.mechanics[id] = { names: { en: id, fr: id }, ...fields };
    encounter.phases[0].casts = ["a", "b", "c"];
    encounter.creatures.werewolf = { ...encounter.creatures.werewolf, attack: "c" };
    expect(encounterSchema.safeParse(encounter).error).toBeUndefined();

    const [sent, received] = [new RaidRoomSchema(), new RaidRoomSchema()];
    const [encoder, decoder, read] = [new Encoder(sent), new Decoder(received), createSnapshotReader()];
    const write = createRaidWriter(sent.raid);
    function onShown(snapshot) {
      if (snapshot.tick % 20 !== 0) return;
      write(snapshot);
      decoder.decode(encoder.encode());
      encoder.discardChanges();
      expect(JSON.stringify(inKeyOrder(read(received.raid.toJSON())), sorted)).toBe(
        JSON.stringify(inKeyOrder(snapshot), sorted),
      );
      const bodies = [snapshot.boss, ...snapshot.heroes, ...snapshot.creatures];
      expect(Math.max(...bodies.map((body) => distance(body, ORIGIN)))).toBeLessThanOrEqual(ARENA.radius + 1);
      expect(snapshot.telegraphs.length).toBeLessThanOrEqual(MAX_HAZARDS);
    }
    const options = {
      encounter,
      seed,
      heroes: 1 + (seed % 4),
      eventful: true,
      waitTicks: 2,
      mostTicks: secondsToTicks(14),
    };
    const { draft } = recordRaid({ ...options, tuning: { bossHealth: 100, bossStrength: 100 }, onShown });
    const { status, replay } = verifyReplay(replayFileOf(draft), inflate);
    expect(status).toBe("verified");
    for (let ms = 0; ms < replay.durationMs; ms += 1000) replay.frameAt(ms);
  };
  fc.assert(fc.property(parts, species, fc.nat(1000), check), { seed: 1, numRuns: 60, endOnFailure: true });
});

function sorted(_key, value) {
  const isObject = value && typeof value === "object" && !Array.isArray(value);
  return isObject ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}
