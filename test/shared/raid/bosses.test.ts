import { describe, expect, test } from "vitest";
import { DEFAULT_ENCOUNTER, ENCOUNTERS } from "../../../shared/content/bosses/index.ts";
import { DIFFICULTY_NAMES } from "../../../shared/content/difficulties.ts";
import { botInputsFor } from "../../../shared/raid/bots/decide.ts";
import { BALANCE_BOTS } from "../../../shared/raid/bots/skill.ts";
import { isCarried, isGroupMarker, isThreat, markerOf } from "../../../shared/raid/mechanic.ts";
import { nthHeroLook } from "../../../shared/raid/party.ts";
import { stepRaid } from "../../../shared/raid/step.ts";
import { arenaThemeOf } from "../../../shared/view/attack-look.ts";
import { FAMILIES } from "../../support/families.ts";
import { startTestFight } from "../../support/raid.ts";

/** The boss's own mechanics that a team of four meets in one fight. */
function mechanicsMet(encounter, difficulty) {
  const party = [0, 1, 2, 3].map(nthHeroLook);
  const tuning = { bossHealth: 100, bossStrength: 1 };
  const { state } = startTestFight(party, { encounter, difficulty, tuning });
  const met = new Set();
  while (state.stage === "fighting") {
    stepRaid(state, botInputsFor(state, state.heroes, { ...BALANCE_BOTS.team, flawSeed: 1 }));
    for (const { cast } of state.hazards) if (cast.attacker === state.boss.fighter) met.add(cast.mechanic);
  }
  return [...met];
}

const MET = new Map(
  Object.values(ENCOUNTERS).map((encounter) => [
    encounter,
    DIFFICULTY_NAMES.map((difficulty) => mechanicsMet(encounter, difficulty)),
  ]),
);
const attacksAmong = (mechanics) => new Set(mechanics.map(({ names }) => names.en)).size;

describe.each(Object.values(ENCOUNTERS))("one fight with the $id", (encounter) => {
  const [normal, hard, nightmare] = MET.get(encounter);

  test("has three phases and seven attacks, of which three need the party", () => {
    expect(encounter.phases).toHaveLength(3);
    expect(attacksAmong(normal.filter(isThreat))).toBeGreaterThanOrEqual(7);
    const needsParty = (mechanic) => isGroupMarker(markerOf(mechanic)) || mechanic.judge === "blows";
    expect(attacksAmong(normal.filter(needsParty))).toBeGreaterThanOrEqual(3);
  });

  test("shows more on each difficulty", () => {
    expect(hard.filter(({ difficulty }) => difficulty === "hard").length).toBeGreaterThanOrEqual(3);
    expect(nightmare.filter(({ difficulty }) => difficulty === "nightmare").length).toBeGreaterThanOrEqual(3);
  });
});

test("each boss has an arena and a weather of its own", () => {
  for (const traitOf of [arenaThemeOf, ({ sky }) => sky.weather])
    expect(new Set([...MET.keys()].map(traitOf)).size).toBe(MET.size);
});

test("between them, the later bosses use every family", () => {
  /** All that tells one family from another, without its numbers. */
  const kindOf = (mechanic) => {
    const { shape, repeat, lingers, follows = 0, push = 0, bossTakes = 100, at, summon, travel } = mechanic;
    const marker = markerOf(mechanic);
    const form = !shape
      ? "all"
      : "length" in shape
        ? "lane"
        : shape.angle
          ? "cone"
          : shape.inner
            ? "ring"
            : "disc";
    if (marker === "push") return [marker, push > 0, !!mechanic.speed];
    if (marker === "gather") return [marker, form];
    if (marker === "none") return [marker, !!summon];
    if (marker === "strike" || marker === "kill") return [marker, Math.sign(bossTakes - 100)];
    if (marker === "dash") return [marker, isCarried(mechanic)];
    if (marker !== "avoid") return [marker];
    if (travel === 0) return ["charge"];
    if (lingers) return ["lingers", form];
    if (repeat) return [form, at, ...["move", "grow", "arc"].filter((key) => repeat[key])];
    return [form, at, at === "hero" && follows > 0.5];
  };
  const later = [...MET].flatMap(([encounter, met]) => (encounter === DEFAULT_ENCOUNTER ? [] : met.flat()));
  const used = later.map((mechanic) => String(kindOf(mechanic)));
  const missing = Object.entries(FAMILIES).filter(([family, parts]) => {
    const main = family === "invulnerable" ? parts[1] : parts[0];
    return !used.includes(String(kindOf(main)));
  });
  expect(missing.map(([family]) => family)).toEqual([]);
});
