import { expect, test } from "vitest";
import { runStrategy } from "../../../shared/battle/ai/index.ts";
import { activeFighters } from "../../../shared/battle/state.ts";
import { battleViewFor } from "../../../shared/battle/view.ts";
import { BESTIARY } from "../../../shared/content/bestiary/index.ts";
import { Random } from "../../../shared/math/random.ts";
import {
  chooseForFoes,
  createEncounterBattle,
  encounterTitle,
  fighterFromTemplate,
} from "../../../shared/wilds/encounter.ts";
import {
  chooseInFight,
  endTrialFight,
  startFightByThrow,
  startTrialFight,
} from "../../../shared/wilds/index.ts";
import { trainerStrategy } from "../../../shared/wilds/trainer-ai.ts";
import {
  contentWithEncounter,
  enterTestWilds,
  fightTarget,
  fleeBattle,
  foeEntry,
  partyHealths,
  playBattleToEnd,
  timeAndSky,
  walkOneStep,
} from "../../support/wilds.ts";

function started(content, options?) {
  const wilds = enterTestWilds(content, options);
  startFightByThrow(wilds, "hero", "t", options?.at ?? timeAndSky());
  const { state } = wilds.fight;
  return { wilds, state, foes: state.teams[1].party };
}
const movesOf = ({ moves }) => moves.map(({ id }) => id);
const DIALOGUE = { intro: "Hi", won: { fr: "Gagné" }, lost: { en: "Lost", fr: "Perdu" }, fled: "Bye" };

test("an entry's nickname, moves and nature are forced, or else come from its species", () => {
  const forced = { nickname: "Rex", moves: ["squall"], nature: "wary" };
  const wild = [
    foeEntry("golem", 12, { nickname: " ", moves: [] }),
    foeEntry("golem", 1),
    foeEntry("golem", 12, forced),
  ];
  const { foes } = started(contentWithEncounter({ wild }));
  expect(foes.map(({ combatant }) => [combatant.name, combatant.lvl])).toEqual([
    ["Golem", 12],
    ["Golem", 1],
    ["Rex", 12],
  ]);
  expect(foes.map(movesOf)).toEqual([
    ["boulder", "tremor", "granite-hide", "riposte"],
    ["strike", "guard"],
    ["squall"],
  ]);
  expect(foes[2].nature.id).toBe("wary");
});

test("a random nature is drawn for each battle", () => {
  const wilds = enterTestWilds(contentWithEncounter({ wild: [foeEntry("golem")] }));
  const drawn = new Set();
  for (let count = 0; count < 60; count++) {
    startFightByThrow(wilds, "hero", "t", timeAndSky());
    drawn.add(wilds.fight.state.teams[1].party[0].nature.id);
    fleeBattle(wilds);
  }
  expect(drawn).toEqual(new Set(Object.keys(BESTIARY.natures)));
});

test("an entry with no species is ignored, and a party past six is cut, each with a warning", () => {
  const party = [
    {},
    foeEntry(""),
    foeEntry(null),
    ...[1, 2, 3, 4, 5, 6, 7].map((level) => foeEntry("golem", level)),
  ];
  const content = contentWithEncounter({ party });
  expect(content.trainers.zoe.party.map(({ level }) => level)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(content.said).toEqual([
    ...[0, 1, 2].map((index) =>
      expect.stringContaining(`warning: trainers.zoe.party[${index}]: this entry has no`),
    ),
    expect.stringContaining("warning: trainers.zoe.party[9]: a party holds 6 at most"),
  ]);
});

test.each([{ wild: [{}] }, { party: [] }, {}])(
  "%j has an empty side: it does not start, and says so",
  (side) => {
    const content = contentWithEncounter(side, { detectionRadius: 5 });
    expect(content.said.join()).toMatch(/warning: encounters.e: there is nobody to fight/);
    const wilds = enterTestWilds(content);
    expect(startFightByThrow(wilds, "hero", "t", timeAndSky())).toEqual({ refusal: "nobody-to-fight" });
    expect(startTrialFight(wilds, "e", timeAndSky())).toEqual({ refusal: "nobody-to-fight" });
    expect(walkOneStep(wilds)).toEqual([]);
  },
);

const THREE = [foeEntry("golem"), foeEntry("dragon"), foeEntry("mudcroak")];

test.each([
  [{ wild: [foeEntry("golem")] }, [1, 1]],
  [{ wild: THREE }, [1, 3]],
  [{ party: THREE }, [1, 1]],
  [{ party: THREE, playerSlots: 2, trainerSlots: 2 }, [2, 2]],
  [{ party: [foeEntry("yeti")], playerSlots: 3, trainerSlots: 3 }, [2, 1]],
])("the format is the slots, and a short side fields fewer: %j", (encounter, fielded) => {
  expect(
    started(contentWithEncounter(encounter)).state.teams.map((team) => activeFighters(team).length),
  ).toEqual(fielded);
});

test.each(["easy", "normal", "hard"])(
  "at %s, wild creatures never switch, and a trainer sends the next",
  (ai) => {
    const entries = ({ log }) => log.filter(({ type, fighter }) => type === "enter" && fighter >= 6);
    const wild = started(contentWithEncounter({ wild: THREE, ai }));
    playBattleToEnd(wild.wilds);
    expect(entries(wild.state)).toHaveLength(3);

    const trainer = started(
      contentWithEncounter({ party: [foeEntry("griffin"), foeEntry("yeti"), foeEntry("thief", 2)], ai }),
    );
    trainer.state.teams[1].slots[0] = undefined;
    trainer.foes[0].combatant.die();
    trainer.state.phase = "replacing";
    expect(runStrategy(trainerStrategy(ai), battleViewFor(trainer.state, 1), new Random(1))).toEqual([
      { slot: 0, type: "switch", member: 1 },
    ]);
  },
);

test("a trainer sometimes switches out of a very bad matchup, and never out of a fair one", () => {
  const content = contentWithEncounter({
    party: [foeEntry("dragon", 9, { moves: ["furnace-breath"] }), foeEntry("werewolf", 9)],
  });
  function switchesAgainst(species) {
    const entry = { ...foeEntry(species, 9), nickname: "", nature: "calm", moves: [] };
    return Array.from({ length: 40 }, (_, seed) => {
      const random = new Random(seed);
      const state = createEncounterBattle(
        content,
        content.encounters.e,
        [fighterFromTemplate(content, entry, random)],
        random,
      );
      return chooseForFoes(content, content.encounters.e, state, random)[0].type;
    }).filter((type) => type === "switch").length;
  }
  expect(switchesAgainst("tidecoil")).toBeGreaterThan(5);
  expect(switchesAgainst("tidecoil")).toBeLessThan(30);
  expect(switchesAgainst("thief")).toBe(0);
});

test.each([
  [{ wild: THREE }, true],
  [{ wild: THREE, canFlee: false }, false],
  [{ party: THREE }, false],
  [{ party: THREE, canFlee: true }, true],
])("fleeing from %j: %s, and leaving the game is no way round it", (encounter, canFlee) => {
  const content = contentWithEncounter({ ...encounter, dialogue: DIALOGUE, rewards: { gold: 5 } });
  const fled = { outcome: "FLED", dialogue: { en: "Bye" }, rewards: { xp: 0, gold: 0 }, wokeAtCamp: false };
  expect(fleeBattle(started(content).wilds)).toMatchObject(
    canFlee ? { events: [fled] } : { refusal: "illegal-choice" },
  );
  expect(endTrialFight(started(content).wilds)).toBe(false);
});

test("a win raises battle_finished with its rewards and dialogue, and the team is whole at a rematch", () => {
  const content = contentWithEncounter({
    party: THREE,
    dialogue: DIALOGUE,
    rewards: { gold: 10, firstWinGold: 30 },
  });
  const template = structuredClone(content.trainers);
  const { wilds } = started(content, { xp: 8 });
  expect(playBattleToEnd(wilds)).toEqual({
    ...{ type: "battle_finished", outcome: "PLAYER_WON", encounter: "e", target: "t", wokeAtCamp: false },
    ...{ rewards: { xp: 2, gold: 40 }, dialogue: { en: "Gagné", fr: "Gagné" } },
  });
  expect(wilds.hero).toMatchObject({ lvl: 6, xp: 0 });
  expect(startFightByThrow(wilds, "hero", "t", timeAndSky()).events).toMatchObject([
    { dialogue: { fr: "Hi" } },
  ]);
  for (const { combatant } of wilds.fight.state.teams[1].party)
    expect(combatant.health).toBe(combatant.maxHealth);
  expect(playBattleToEnd(wilds).rewards.gold).toBe(10);
  expect(content.trainers).toEqual(template);
  expect(encounterTitle(content, content.encounters.e).fr).toBe("Zoé");
});

test.each([
  [undefined, [1, 1]],
  [false, [0, 0]],
])("after a defeat the player wakes at camp, with healOnDefeat %s", (healOnDefeat, left) => {
  const wilds = enterTestWilds(
    contentWithEncounter({ wild: [foeEntry("yeti", 30)], healOnDefeat, dialogue: DIALOGUE }),
  );
  const lost = { outcome: "PLAYER_LOST", dialogue: { fr: "Perdu" }, rewards: { xp: 0 }, wokeAtCamp: true };
  expect(fightTarget(wilds)).toMatchObject(lost);
  expect(wilds.body).toMatchObject(wilds.content.valley.camp.bed);
  expect(partyHealths(wilds)).toEqual(left);
  for (let tick = 0; tick < 15; tick++) walkOneStep(wilds, timeAndSky(), 192);
  expect(partyHealths(wilds)).toEqual([1, 1]);
});

test("a draw gives nothing, and ends like a defeat", () => {
  const { wilds, state } = started(contentWithEncounter({ wild: [foeEntry("yeti", 5)], dialogue: DIALOGUE }));
  state.teams[0].party[1].combatant.die();
  state.turn = state.rules.suddenDeathTurn + 10;
  expect(playBattleToEnd(wilds)).toMatchObject({
    outcome: "DRAW",
    dialogue: { en: "Lost" },
    rewards: { xp: 0 },
    wokeAtCamp: true,
  });
});

test("a battle is fought under the world's sky, whose crowd scales the gold", () => {
  const { wilds, state } = started(
    contentWithEncounter({ wild: [foeEntry("golem")], rewards: { gold: 100 } }),
    {
      at: timeAndSky(0, "rain"),
    },
  );
  expect(state.sky.weather).toBe("rain");
  expect(playBattleToEnd(wilds, timeAndSky(0, "sunny")).rewards.gold).toBe(85);
});

test("an author's trial starts anywhere, at any level, and changes nothing", () => {
  const wilds = enterTestWilds(contentWithEncounter({ wild: [foeEntry("golem")], rewards: { gold: 9 } }));
  wilds.progress.members[0].health = 0;
  const before = structuredClone([wilds.progress, wilds.hero, wilds.body]);
  for (const [id, level, outcome] of [
    ["e", 20, "PLAYER_WON"],
    ["yeti", 1, "PLAYER_LOST"],
  ]) {
    expect(startTrialFight(wilds, id, timeAndSky(), level).events).toMatchObject([
      { cause: "trial", lead: "griffin" },
    ]);
    expect(playBattleToEnd(wilds)).toMatchObject({ outcome, rewards: { xp: 0, gold: 0 } });
  }
  expect([wilds.progress, wilds.hero, wilds.body]).toEqual(before);
  expect(startTrialFight(wilds, "constructor", timeAndSky())).toEqual({ refusal: "no-such-encounter" });
  expect(startTrialFight(wilds, "e", timeAndSky(), NaN)).toEqual({ refusal: "bad-level" });
  expect(chooseInFight(wilds, [], timeAndSky())).toEqual({ refusal: "battle-over" });
});
