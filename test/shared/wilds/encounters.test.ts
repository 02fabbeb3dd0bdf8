import { expect, test } from "vitest";
import { decide } from "../../../shared/battle/ai/index.ts";
import { fieldOf } from "../../../shared/battle/state.ts";
import { viewOf } from "../../../shared/battle/view.ts";
import { BESTIARY } from "../../../shared/content/bestiary/index.ts";
import { Random } from "../../../shared/math/random.ts";
import { foesChoices, freshFighter, openBattle, titleOf } from "../../../shared/wilds/encounter.ts";
import { chooseInFight, endTrial, startTrial, throwLead } from "../../../shared/wilds/index.ts";
import { trainerAi } from "../../../shared/wilds/trainer-ai.ts";
import {
  battle,
  contentWith,
  flee,
  foe,
  healths,
  moment,
  playOut,
  step,
  visit,
} from "../../support/wilds.ts";

function started(content, options?) {
  const wilds = visit(content, options);
  throwLead(wilds, "hero", "t", options?.at ?? moment());
  const { state } = wilds.fight;
  return { wilds, state, foes: state.teams[1].party };
}
const movesOf = ({ moves }) => moves.map(({ id }) => id);
const DIALOGUE = { intro: "Hi", won: { fr: "Gagné" }, lost: { en: "Lost", fr: "Perdu" }, fled: "Bye" };

test("an entry's nickname, moves and nature are forced, or else come from its species", () => {
  const forced = { nickname: "Rex", moves: ["squall"], nature: "wary" };
  const wild = [foe("golem", 12, { nickname: " ", moves: [] }), foe("golem", 1), foe("golem", 12, forced)];
  const { foes } = started(contentWith({ wild }));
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
  const wilds = visit(contentWith({ wild: [foe("golem")] }));
  const drawn = new Set();
  for (let count = 0; count < 60; count++) {
    throwLead(wilds, "hero", "t", moment());
    drawn.add(wilds.fight.state.teams[1].party[0].nature.id);
    flee(wilds);
  }
  expect(drawn).toEqual(new Set(Object.keys(BESTIARY.natures)));
});

test("an entry with no species is ignored, and a party past six is cut, each with a warning", () => {
  const party = [{}, foe(""), foe(null), ...[1, 2, 3, 4, 5, 6, 7].map((level) => foe("golem", level))];
  const content = contentWith({ party });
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
    const content = contentWith(side, { detectionRadius: 5 });
    expect(content.said.join()).toMatch(/warning: encounters.e: there is nobody to fight/);
    const wilds = visit(content);
    expect(throwLead(wilds, "hero", "t", moment())).toEqual({ refusal: "nobody-to-fight" });
    expect(startTrial(wilds, "e", moment())).toEqual({ refusal: "nobody-to-fight" });
    expect(step(wilds)).toEqual([]);
  },
);

const THREE = [foe("golem"), foe("dragon"), foe("mudcroak")];

test.each([
  [{ wild: [foe("golem")] }, [1, 1]],
  [{ wild: THREE }, [1, 3]],
  [{ party: THREE }, [1, 1]],
  [{ party: THREE, playerSlots: 2, trainerSlots: 2 }, [2, 2]],
  [{ party: [foe("yeti")], playerSlots: 3, trainerSlots: 3 }, [2, 1]],
])("the format is the slots, and a short side fields fewer: %j", (encounter, fielded) => {
  expect(started(contentWith(encounter)).state.teams.map((team) => fieldOf(team).length)).toEqual(fielded);
});

test.each(["easy", "normal", "hard"])(
  "at %s, wild creatures never switch, and a trainer sends the next",
  (ai) => {
    const entries = ({ log }) => log.filter(({ type, fighter }) => type === "enter" && fighter >= 6);
    const wild = started(contentWith({ wild: THREE, ai }));
    playOut(wild.wilds);
    expect(entries(wild.state)).toHaveLength(3);

    const trainer = started(contentWith({ party: [foe("griffin"), foe("yeti"), foe("thief", 2)], ai }));
    trainer.state.teams[1].slots[0] = undefined;
    trainer.foes[0].combatant.die();
    trainer.state.phase = "replacing";
    expect(decide(trainerAi(ai), viewOf(trainer.state, 1), new Random(1))).toEqual([
      { slot: 0, type: "switch", member: 1 },
    ]);
  },
);

test("a trainer sometimes switches out of a very bad matchup, and never out of a fair one", () => {
  const content = contentWith({
    party: [foe("dragon", 9, { moves: ["furnace-breath"] }), foe("werewolf", 9)],
  });
  function switchesAgainst(species) {
    const entry = { ...foe(species, 9), nickname: "", nature: "calm", moves: [] };
    return Array.from({ length: 40 }, (_, seed) => {
      const random = new Random(seed);
      const state = openBattle(content, content.encounters.e, [freshFighter(content, entry, random)], random);
      return foesChoices(content, content.encounters.e, state, random)[0].type;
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
  const content = contentWith({ ...encounter, dialogue: DIALOGUE, rewards: { gold: 5 } });
  const fled = { outcome: "FLED", dialogue: { en: "Bye" }, rewards: { xp: 0, gold: 0 }, wokeAtCamp: false };
  expect(flee(started(content).wilds)).toMatchObject(
    canFlee ? { events: [fled] } : { refusal: "illegal-choice" },
  );
  expect(endTrial(started(content).wilds)).toBe(false);
});

test("a win raises battle_finished with its rewards and dialogue, and the team is whole at a rematch", () => {
  const content = contentWith({ party: THREE, dialogue: DIALOGUE, rewards: { gold: 10, firstWinGold: 30 } });
  const template = structuredClone(content.trainers);
  const { wilds } = started(content, { xp: 8 });
  expect(playOut(wilds)).toEqual({
    ...{ type: "battle_finished", outcome: "PLAYER_WON", encounter: "e", target: "t", wokeAtCamp: false },
    ...{ rewards: { xp: 2, gold: 40 }, dialogue: { en: "Gagné", fr: "Gagné" } },
  });
  expect(wilds.hero).toMatchObject({ lvl: 6, xp: 0 });
  expect(throwLead(wilds, "hero", "t", moment()).events).toMatchObject([{ dialogue: { fr: "Hi" } }]);
  for (const { combatant } of wilds.fight.state.teams[1].party)
    expect(combatant.health).toBe(combatant.maxHealth);
  expect(playOut(wilds).rewards.gold).toBe(10);
  expect(content.trainers).toEqual(template);
  expect(titleOf(content, content.encounters.e).fr).toBe("Zoé");
});

test.each([
  [undefined, [1, 1]],
  [false, [0, 0]],
])("after a defeat the player wakes at camp, with healOnDefeat %s", (healOnDefeat, left) => {
  const wilds = visit(contentWith({ wild: [foe("yeti", 30)], healOnDefeat, dialogue: DIALOGUE }));
  const lost = { outcome: "PLAYER_LOST", dialogue: { fr: "Perdu" }, rewards: { xp: 0 }, wokeAtCamp: true };
  expect(battle(wilds)).toMatchObject(lost);
  expect(wilds.body).toMatchObject(wilds.content.valley.camp.bed);
  expect(healths(wilds)).toEqual(left);
  for (let tick = 0; tick < 15; tick++) step(wilds, moment(), 192);
  expect(healths(wilds)).toEqual([1, 1]);
});

test("a draw gives nothing, and ends like a defeat", () => {
  const { wilds, state } = started(contentWith({ wild: [foe("yeti", 5)], dialogue: DIALOGUE }));
  state.teams[0].party[1].combatant.die();
  state.turn = state.rules.suddenDeathTurn + 10;
  expect(playOut(wilds)).toMatchObject({
    outcome: "DRAW",
    dialogue: { en: "Lost" },
    rewards: { xp: 0 },
    wokeAtCamp: true,
  });
});

test("a battle is fought under the world's sky, whose crowd scales the gold", () => {
  const { wilds, state } = started(contentWith({ wild: [foe("golem")], rewards: { gold: 100 } }), {
    at: moment(0, "rain"),
  });
  expect(state.sky.weather).toBe("rain");
  expect(playOut(wilds, moment(0, "sunny")).rewards.gold).toBe(85);
});

test("an author's trial starts anywhere, at any level, and changes nothing", () => {
  const wilds = visit(contentWith({ wild: [foe("golem")], rewards: { gold: 9 } }));
  wilds.progress.members[0].health = 0;
  const before = structuredClone([wilds.progress, wilds.hero, wilds.body]);
  for (const [id, level, outcome] of [
    ["e", 20, "PLAYER_WON"],
    ["yeti", 1, "PLAYER_LOST"],
  ]) {
    expect(startTrial(wilds, id, moment(), level).events).toMatchObject([
      { cause: "trial", lead: "griffin" },
    ]);
    expect(playOut(wilds)).toMatchObject({ outcome, rewards: { xp: 0, gold: 0 } });
  }
  expect([wilds.progress, wilds.hero, wilds.body]).toEqual(before);
  expect(startTrial(wilds, "constructor", moment())).toEqual({ refusal: "no-such-encounter" });
  expect(startTrial(wilds, "e", moment(), NaN)).toEqual({ refusal: "bad-level" });
  expect(chooseInFight(wilds, [], moment())).toEqual({ refusal: "battle-over" });
});
