import { describe, expect, test } from "vitest";
import { BOON_LIMITS, BOON_RULES } from "../../../shared/content/boon-rules.ts";
import { BUILT_IN_DESCENT } from "../../../shared/content/descent/index.ts";
import { authoredBoonSchema } from "../../../shared/content/descent/schema.ts";
import {
  BOON_CONDITIONS,
  BOON_EFFECTS,
  BOON_RECEIVERS,
  BOON_TRIGGERS,
  needsAlly,
} from "../../../shared/content/descent/types.ts";
import { HERO_CLASSES } from "../../../shared/content/looks.ts";
import { Random } from "../../../shared/math/random.ts";
import { secondsToTicks } from "../../../shared/math/units.ts";
import { kitWithBoons } from "../../../shared/raid/boons/kit.ts";
import { firingsOf, withFiring } from "../../../shared/raid/boons/state.ts";
import { botInputsFor } from "../../../shared/raid/bots/decide.ts";
import { BALANCE_BOTS } from "../../../shared/raid/bots/skill.ts";
import { BUTTON } from "../../../shared/raid/hero-movement.ts";
import { stepRaid } from "../../../shared/raid/step.ts";
import { eventsBetweenFrames } from "../../../shared/view/raid-events.ts";
import { snapshotOfRaid } from "../../../shared/view/raid-snapshot.ts";
import { snapshotToFrame } from "../../../shared/view/snapshot-to-frame.ts";
import { boonWithId, INSTALLED } from "../../support/descent.ts";
import { ATTACK, dashIntent, DOWN, startScriptedFight, startTestFight, woundOf } from "../../support/raid.ts";

const { boons } = BUILT_IN_DESCENT;
const BESIDE = { x: 0, y: 3000 };
const FAR = { x: 9000, y: 0 };

function equip(raid, seat, held) {
  raid.hero(seat).kit = kitWithBoons(raid.hero(seat).look.heroClass, held);
  return raid;
}
const fightWith = (ids, places = [BESIDE]) => equip(startScriptedFight(places), 0, ids.map(boonWithId));

/** By one combo. */
function damageWith(ids, places?, prepare?) {
  const raid = fightWith(ids, places);
  prepare?.(raid);
  raid.tick(36, ATTACK);
  return raid.hero().damage;
}

/** The health that seat 0 loses to the Yeti's circle. */
function woundFromBlast(raid) {
  const before = raid.health();
  const { blastTick } = raid.cast("spell");
  raid.until(() => raid.state.tick > blastTick + 2);
  return before - raid.health();
}

test("there are thirty boons or more, and a quarter work only through an ally", () => {
  expect(boons.length).toBeGreaterThanOrEqual(30);
  expect(4 * boons.filter(needsAlly).length).toBeGreaterThanOrEqual(boons.length);
});

describe("an effect", () => {
  test("chains from a third hit to four enemies, and no further", () => {
    const raid = fightWith(["storm-blade"]);
    const pack = [5000, 6000, 7000, 8000].map((x) => raid.place("werewolf", { x, y: 3000 }));
    raid.tick(36, ATTACK);
    expect(pack.map(({ wounds }) => wounds[0])).toEqual([19, 19, 19, undefined]);
    expect(raid.hero().damage).toBe(damageWith([]) + 39 + 3 * 19);
  });

  test("leaves fire where a dash began, which burns an enemy each second and then goes out", () => {
    const raid = fightWith(["ember-trail"]);
    raid.tick(1, dashIntent(DOWN));
    expect(raid.state.fires).toMatchObject([BESIDE]);
    raid.tick(secondsToTicks(2));
    expect([raid.hero().damage, snapshotOfRaid(raid.state).boss.burning]).toEqual([2 * 72, true]);
    raid.tick(BOON_RULES.fire.ticks + BOON_RULES.burn.ticks);
    expect([raid.state.fires, raid.state.burns]).toEqual([[], []]);
  });

  test("halves one blow with a shield, which then takes time to come back", () => {
    const raid = fightWith(["iron-will"], [FAR]);
    const dashInPlace = () => {
      raid.tick(1, dashIntent(DOWN));
      raid.tick(20);
    };
    const full = woundOf("spell");
    dashInPlace();
    expect(woundFromBlast(raid)).toBe(Math.round(full / 2));
    dashInPlace();
    expect(raid.hero().boonState.hasShield).toBe(false);
    raid.tick(BOON_RULES.shield.rechargeTicks);
    dashInPlace();
    expect(raid.hero().boonState.hasShield).toBe(true);
  });

  test("goes to the ally who was hit, and not to a nearer one", () => {
    const raid = equip(startScriptedFight([FAR, { x: -6000, y: 0 }, { x: -7000, y: 0 }]), 1, [
      boonWithId("guardian"),
    ]);
    raid.hero(2).fighter.hurt(100);
    raid.tick(1);
    const wound = woundOf("spell", { heroes: 3 });
    expect(woundFromBlast(raid)).toBe(wound - 35);
    expect([raid.hero(1).healing, raid.health(2)]).toEqual([35, 400 - wound]);
  });

  test("holds only under its condition, which another boon may bring about", () => {
    const plain = damageWith([]);
    expect(damageWith(["shoulder"], [BESIDE, FAR])).toBe(plain);
    expect(damageWith(["shoulder"], [BESIDE, { x: 1500, y: 3000 }])).toBeCloseTo(1.4 * plain, -1);
    expect(damageWith(["wildfire"])).toBe(plain);
    const alight = (raid) =>
      raid.state.burns.push({ seat: 0, boon: 5, enemy: 0, startTick: 0, endTick: 999 });
    expect(damageWith(["wildfire"], undefined, alight)).toBeGreaterThan(1.2 * plain);
  });

  test("quickens a revive", () => {
    const ticksWith = (ids) => {
      const raid = fightWith(ids, [FAR, FAR]);
      const start = raid.state.tick;
      raid.fell(1);
      raid.until(() => raid.health(1) > 0);
      return raid.state.tick - start;
    };
    expect([ticksWith([]), ticksWith(["medic"])]).toEqual([90, 36]);
  });

  test("is counted apart from its neighbours, however often it fires", () => {
    let firings = withFiring(withFiring(0, 0), BOON_LIMITS.perHero - 1);
    for (let count = 0; count < 35; count++) firings = withFiring(firings, 1);
    expect([0, 1, 2, 6].map((place) => firingsOf(firings, place))).toEqual([1, 3, 0, 1]);
  });
});

test("every boon fires, and shows on a screen, in the first fights that bots have with it", () => {
  const unseen = new Set(boons.map(({ id }) => id));
  const partners = ["kindling", "poise", "adrenaline"].map(boonWithId);
  for (let seed = 0; seed < 12 && unseen.size > 0; seed++) {
    const raid = startTestFight(
      [...HERO_CLASSES, ...HERO_CLASSES].map((heroClass) => ({ heroClass })),
      { seed, tuning: { bossHealth: 200, bossStrength: 350 } },
    );
    const { state } = raid;
    for (const { seat, look } of state.heroes) {
      const own = boons.filter(
        ({ id, heroClass = look.heroClass }) => unseen.has(id) && heroClass === look.heroClass,
      );
      equip(
        raid,
        seat,
        [...new Set([...partners, ...new Random(seed + 99 * seat).shuffled(own)])].slice(
          0,
          BOON_LIMITS.perHero,
        ),
      );
    }
    for (let before; state.stage === "fighting" && state.tick < secondsToTicks(150);) {
      stepRaid(state, botInputsFor(state, state.heroes, { ...BALANCE_BOTS.team, flawSeed: seed }));
      if (state.tick % 8 > 0) continue;
      const frame = snapshotToFrame(snapshotOfRaid(state));
      for (const event of eventsBetweenFrames(before, frame))
        if (event.type === "boon") unseen.delete(event.boon.id);
      before = frame;
    }
  }
  expect([...unseen]).toEqual([]);
});

/** One that a host could write, with the largest amount that it may have. */
function strongestBoon(random, id, heroClass, effects) {
  for (;;) {
    const maybe = (words) => (random.chance(50) ? random.pick(words) : undefined);
    const boon = {
      names: id,
      heroClass,
      does: random.pick(effects),
      when: maybe(BOON_TRIGGERS),
      if: random.chance(20) ? maybe(BOON_CONDITIONS) : undefined,
      to: maybe(BOON_RECEIVERS),
    };
    for (const amount of [1000, 300, 100, 50, 2, undefined]) {
      const { data } = authoredBoonSchema.safeParse({ ...boon, amount });
      if (data) return { ...data, id };
    }
  }
}

describe.each([
  ["any boons", BOON_EFFECTS],
  ["boons that protect", ["shield", "heal", "dashes", "recharge", "revive"]],
])("with seeded sets of %s, at the most that a host may write", (_, effects) => {
  test.each([1, 2, 3, 4, 5, 6])(
    "party %i stays within every bound, and falls to a boss that it cannot kill",
    (seed) => {
      const random = new Random(seed);
      const places = Array.from({ length: [1, 2, 8][seed % 3] }, () => ({
        heroClass: random.pick(HERO_CLASSES),
      }));
      const setup = {
        seed,
        encounter: INSTALLED[seed % 4],
        difficulty: "nightmare",
        tuning: { bossHealth: 100_000, bossStrength: 100 },
      };
      const raid = startTestFight(places, setup);
      const { state } = raid;
      for (const { seat, look } of state.heroes)
        equip(
          raid,
          seat,
          Array.from({ length: BOON_LIMITS.perHero }, (_, place) =>
            strongestBoon(random, `b${seat}-${place}`, look.heroClass, effects),
          ),
        );
      const worst = { dashWait: 0, fires: 0, burns: 0, safeTicks: 0 };
      while (state.stage === "fighting" && state.tick < secondsToTicks(15 * 60)) {
        const inputs = botInputsFor(state, state.heroes, BALANCE_BOTS.mashers);
        // They dash whenever they can, in the hope of never being there to hit.
        stepRaid(
          state,
          inputs.map((input) => ({ ...input, buttons: BUTTON.attack | (state.tick % 2 ? BUTTON.dash : 0) })),
        );
        worst.dashWait = Math.max(worst.dashWait, ...state.heroes.map(({ dashWait }) => dashWait));
        worst.fires = Math.max(worst.fires, state.fires.length);
        worst.burns = Math.max(worst.burns, state.burns.length);
        worst.safeTicks += Number(raid.hero().evasion > 0);
      }
      expect(state.stage).toBe("lost");
      expect(worst.dashWait).toBeLessThan(256);
      expect(worst.fires).toBeLessThanOrEqual(BOON_RULES.fire.perHero * places.length);
      expect(worst.burns).toBeLessThanOrEqual(7 * BOON_LIMITS.perHero * places.length);
      const stored = BOON_LIMITS.dashes * raid.hero().kit.dash.invulnerableTicks;
      expect(worst.safeTicks).toBeLessThanOrEqual(stored + state.tick / BOON_LIMITS.rechargeToSafety);
      for (const { damage, boonState, fighter } of state.heroes) {
        expect(Number.isInteger(damage) && damage < 2 ** 32 && boonState.firings < 2 ** 32).toBe(true);
        expect(boonState.healed).toBeLessThanOrEqual(fighter.getMaxHealth());
      }
    },
  );
});
