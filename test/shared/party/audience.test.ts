import { expect, test } from "vitest";
import { ENCOUNTERS } from "../../../shared/content/bosses/index.ts";
import { dealTeams } from "../../../shared/duel/deal.ts";
import { DUEL_FORMAT_NAMES, DUEL_FORMATS } from "../../../shared/duel/formats.ts";
import { TEAM_SPECIES } from "../../../shared/duel/team-rules.ts";
import { Random } from "../../../shared/math/random.ts";
import { secondsToTicks } from "../../../shared/math/units.ts";
import { availableTricks } from "../../../shared/raid/audience.ts";
import { NEUTRAL_INPUT } from "../../../shared/raid/hero-movement.ts";
import { createRaid } from "../../../shared/raid/state.ts";
import { stepRaid } from "../../../shared/raid/step.ts";
import { GIFT } from "../../../shared/view/audience-choice.ts";

function fight(encounter = ENCOUNTERS.yeti) {
  const raid = createRaid({
    encounter,
    seed: 1,
    difficulty: "normal",
    waitsForParty: true,
    tuning: { bossHealth: 100, bossStrength: 1 },
  });
  const step = (...commands) =>
    stepRaid(raid, [
      ...commands,
      {
        type: "input",
        seat: 0,
        ...NEUTRAL_INPUT,
        heading: raid.tick & 255,
        throttle: 1,
        clockLag: 0,
        renderLag: 0,
      },
    ]);
  step({ type: "join", seat: 0, name: "Ayla" });
  step({ type: "start" });
  expect(raid.stage).toBe("fighting");
  return { raid, step, hero: raid.heroes[0] };
}

test.each(Object.keys(ENCOUNTERS))(
  "%s casts the trick that was voted for next, and the fight sets no record",
  (boss) => {
    for (const attack of availableTricks(fight(ENCOUNTERS[boss]).raid)) {
      const { raid, step } = fight(ENCOUNTERS[boss]);
      step({ type: "audience", kind: "trick", attack });
      while (raid.boss.trick && raid.tick < secondsToTicks(25)) step();
      expect([raid.boss.action.kind, raid.noRecord.reason]).toEqual([attack, "audience"]);
    }
  },
);

test("a trick from another phase changes nothing", () => {
  const { raid, step } = fight();
  const attack = Object.keys(ENCOUNTERS.yeti.mechanics).find((id) => !availableTricks(raid).includes(id));
  step({ type: "audience", kind: "trick", attack });
  expect([raid.boss.trick, raid.noRecord, raid.audienceChoice]).toEqual([undefined, undefined, null]);
});

test.each([
  ["mend", ({ hero }) => hero.fighter.getHealth() > 100],
  ["shield", ({ hero, raid }) => hero.shieldedUntil > raid.tick + secondsToTicks(5)],
  ["stagger", ({ raid }) => raid.breaks > 0 || raid.gauge === 100],
])("the gift %s does nothing until a hero fetches it", (kind, hasWorked) => {
  const scene = fight();
  const { raid, step, hero } = scene;
  hero.fighter.setHealth(100);
  step({ type: "audience", kind, attack: "" });
  for (let tick = 0; tick <= GIFT.fallTicks; tick++) step();
  expect(hasWorked(scene)).toBe(false);
  Object.assign(hero, { x: raid.audienceChoice.x, y: raid.audienceChoice.y });
  step();
  expect([hasWorked(scene), raid.audienceChoice.takenTick]).toEqual([true, raid.tick]);
});

test.each(DUEL_FORMAT_NAMES)("dealt teams for %s are legal, share no creature, and vary", (format) => {
  const deals = Array.from({ length: 40 }, (_, seed) =>
    dealTeams(["warrior", "thief"], format, new Random(seed)),
  );
  const speciesOf = (teams) => teams.flatMap(({ creatures }) => creatures.map(({ species }) => species));
  for (const teams of deals) {
    expect(TEAM_SPECIES).toEqual(expect.arrayContaining(speciesOf(teams)));
    expect(new Set(speciesOf(teams)).size).toBe(2 * (DUEL_FORMATS[format].members - 1));
  }
  expect(new Set(deals.map((teams) => speciesOf(teams).join())).size).toBeGreaterThan(20);
});
