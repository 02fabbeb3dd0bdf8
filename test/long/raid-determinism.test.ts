import { Decoder, Encoder } from "@colyseus/schema";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ARENA } from "../../shared/content/arena.ts";
import { DIFFICULTY_NAMES } from "../../shared/content/difficulties.ts";
import { distance, ORIGIN } from "../../shared/math/geometry.ts";
import { Random } from "../../shared/math/random.ts";
import { secondsToTicks } from "../../shared/math/units.ts";
import { createRaidWriter } from "../../server/rooms/raid/raid-writer.ts";
import { RaidRoomSchema } from "../../shared/protocol/raid-schema.ts";
import { MAX_CLOCK_LAG, MAX_RENDER_LAG } from "../../shared/raid/commands.ts";
import { nthHeroLook } from "../../shared/raid/party.ts";
import { createRaid, raidParty } from "../../shared/raid/state.ts";
import { stepRaid } from "../../shared/raid/step.ts";
import { readInputLog } from "../../shared/replay/raid/input-log.ts";
import { RaidRecorder } from "../../shared/replay/raid/recorder.ts";
import { snapshotOfRaid } from "../../shared/view/raid-snapshot.ts";
import { ALLY_BOT_SKILL } from "../../shared/raid/bots/skill.ts";
import { botInputsFor } from "../../shared/raid/bots/decide.ts";
import { simulateBotRaid } from "../../shared/raid/simulate.ts";
import { DEFAULT_ENCOUNTER } from "../../shared/content/bosses/index.ts";
import { createSnapshotReader } from "../../shared/protocol/raid-state.ts";
import { inKeyOrder } from "../support/snapshots.ts";

const PARTY_COMMANDS = [
  "join",
  "join",
  "join",
  "leave",
  "look",
  "addBot",
  "removeBot",
  "dismissBots",
  "difficulty",
  "openChest",
  "again",
];

/** A minute of people coming, going, lagging and mashing, with a Yeti weak enough to reach its last phase. */
function chaos(seed, afterTick = () => {}) {
  const random = new Random(seed);
  const setup = {
    encounter: DEFAULT_ENCOUNTER,
    seed,
    difficulty: "normal",
    waitsForParty: true,
    tuning: { bossHealth: 15, bossStrength: 100 },
  };
  const state = createRaid(setup);
  const recorder = new RaidRecorder(state);
  while (state.tick < secondsToTicks(60)) {
    const commands = botInputsFor(state, state.heroes, ALLY_BOT_SKILL)
      .filter(({ seat }) => seat >= 0 && random.chance(90))
      .map((input) => ({
        ...input,
        ...(random.chance(20) && {
          heading: random.below(256),
          throttle: random.below(16),
          buttons: random.below(4),
        }),
        clockLag: random.between(0, MAX_CLOCK_LAG),
        renderLag: random.between(0, MAX_RENDER_LAG),
      }));
    if (random.chance(state.stage === "sleeping" ? 50 : 3)) {
      const details = {
        seat: random.below(10),
        name: "Zoë 🧊",
        look: nthHeroLook(random.below(9)),
        difficulty: random.pick(DIFFICULTY_NAMES),
      };
      commands.push({ type: random.pick(PARTY_COMMANDS), ...details });
    }
    if (state.tick === 60) commands.push({ type: "start" });
    stepRaid(state, commands);
    recorder.recordCommands(commands);
    afterTick(state);
  }
  return { state, recorder };
}

const forSeeds = (numRuns, check) => fc.assert(fc.property(fc.nat(), check), { seed: 1, numRuns });

test("recorded commands play back to the very same state, names apart", () => {
  let creatures = 0;
  const classes = new Set();
  forSeeds(25, (seed) => {
    const { state, recorder } = chaos(seed);
    const { proof } = recorder.finish().tracks;
    const [again, commandsAt] = [createRaid(state.setup), readInputLog(proof)];
    while (again.tick < proof.index.rows) stepRaid(again, commandsAt(again.tick));
    for (const { seat, fighter } of again.heroes) if (seat >= 0) fighter.setName("Zoë 🧊");
    expect(again).toEqual(state);
    creatures += state.creaturesMade;
    for (const { look } of state.heroes) classes.add(look.heroClass);
  });
  expect(creatures).toBeGreaterThan(100);
  expect(classes.size).toBe(3);
});

test("another seed gives another fight", () => {
  const fight = (seed) =>
    snapshotOfRaid(
      simulateBotRaid({
        encounter: DEFAULT_ENCOUNTER,
        seed,
        heroes: 2,
        difficulty: "normal",
        botSkill: ALLY_BOT_SKILL,
      }),
    );
  expect(fight(1)).toEqual(fight(1));
  expect(fight(1)).not.toEqual(fight(2));
});

test("whatever the commands, eight heroes at most stay on the plateau, in colours of their own", () => {
  forSeeds(15, (seed) => {
    chaos(seed, (state) => {
      const party = raidParty(state);
      const colours = new Set(party.map(({ colour }) => colour));
      const onPlateau = party.every((hero) => distance(hero, ORIGIN) <= ARENA.radius + 1);
      expect(party.length <= 8 && colours.size === party.length && onPlateau).toBe(true);
    });
  });
});

test("every snapshot crosses the wire unchanged: nothing is left out, and no integer wraps", () => {
  const seen = new Set();
  forSeeds(6, (seed) => {
    const [sent, received] = [new RaidRoomSchema(), new RaidRoomSchema()];
    const [encoder, decoder] = [new Encoder(sent), new Decoder(received)];
    const write = createRaidWriter(sent.raid);
    const read = createSnapshotReader();
    chaos(seed, (state) => {
      if (state.tick % 4 !== 0) return;
      write(snapshotOfRaid(state));
      decoder.decode(encoder.encode());
      encoder.discardChanges();
      expect(inKeyOrder(read(received.raid.toJSON()))).toEqual(inKeyOrder(snapshotOfRaid(state)));
      seen.add(state.stage);
      if (state.runes.length > 0) seen.add("a rune");
      if (state.creatures.some(({ wounds }) => "-1" in wounds)) seen.add("a creature that a bot has wounded");
    });
  });
  expect([...seen]).toEqual(expect.arrayContaining(["won", "a rune", "a creature that a bot has wounded"]));
});
