import { deflateRawSync } from "node:zlib";
import { ENCOUNTERS } from "../../shared/content/bosses/index.ts";
import { BUILT_IN_DESCENT } from "../../shared/content/descent/index.ts";
import { DEFAULT_LOOK } from "../../shared/content/looks.ts";
import { seedOfDay } from "../../shared/descent/daily.ts";
import { botRunCommands } from "../../shared/descent/simulate.ts";
import { beginRun, createRun, nextProgress, withIdsIn } from "../../shared/descent/state.ts";
import { rejoinCommands, stepRun } from "../../shared/descent/step.ts";
import { Random } from "../../shared/math/random.ts";
import { TICKS_PER_PATCH } from "../../shared/protocol/limits.ts";
import { BALANCE_BOTS } from "../../shared/raid/bots/skill.ts";
import { NEUTRAL_INPUT } from "../../shared/raid/hero-movement.ts";
import { nthHeroLook } from "../../shared/raid/party.ts";
import { packBody } from "../../shared/replay/file/body.ts";
import { packReplayFile } from "../../shared/replay/file/envelope.ts";
import { RaidRecorder } from "../../shared/replay/raid/recorder.ts";
import { currentRulesStamp } from "../../shared/replay/rules-version.ts";
import { asFloor, joinFloors } from "../../shared/replay/run/floors.ts";
import { snapshotOfRun } from "../../shared/view/run-view.ts";

export const INSTALLED = Object.values(ENCOUNTERS);
export const boonWithId = (id) => BUILT_IN_DESCENT.boons.find((boon) => boon.id === id);

export function floorFrom(progress, { tick = 0, ...setup } = {}) {
  const encounters = withIdsIn(INSTALLED, progress.bosses.slice(progress.depth));
  return createRun({ ...BUILT_IN_DESCENT, encounters, progress, round: 2 * progress.depth, tick, ...setup });
}

export const joining = (seat, look = {}) => ({
  type: "join",
  seat,
  name: `Hero ${seat}`,
  look: { ...DEFAULT_LOOK, ...look },
});

/** A run whose players stand still, unless they are `silent`. */
export function startRun({ heroes = 2, seed = 1, day, handicaps = [], ...setup } = {}) {
  const game = {
    run: floorFrom(beginRun(seed, INSTALLED, { day, handicaps }), setup),
    silent: new Set(),
    hero: (seat = 0) => game.run.raid.heroes.find((hero) => hero.seat === seat),
    boonsOf: (seat = 0) => game.hero(seat).kit.boons.map(({ id }) => id),
    offerTo: (seat = 0) => game.run.offers[seat]?.boons.map(({ id }) => id),
    step(...commands) {
      const heard = game.run.raid.heroes.filter(
        ({ seat, gone }) => seat >= 0 && !gone && !game.silent.has(seat),
      );
      const inputs = heard.map(({ seat }) => ({
        type: "input",
        seat,
        ...NEUTRAL_INPUT,
        clockLag: 0,
        renderLag: 0,
      }));
      stepRun(game.run, [...commands, ...inputs]);
    },
    wait(ticks) {
      for (let passed = 0; passed < ticks; passed++) game.step();
    },
    pickAll() {
      for (game.step(); Object.keys(game.run.offers).length > 0; game.step())
        game.step(
          ...Object.keys(game.run.offers).map((seat) => ({
            type: "pick",
            seat: Number(seat),
            boon: game.offerTo(seat)[0],
          })),
        );
    },
    /** Through whatever is left of the vote and the picks. */
    fight(reward = "gold") {
      const way = game.run.ways.findIndex((each) => each.reward === reward);
      if (game.run.stage === "voting")
        game.step(...game.run.raid.heroes.map(({ seat }) => ({ type: "way", seat, way })));
      game.pickAll();
      while (game.run.stage !== "fighting") game.step({ type: "start" });
      for (const hero of game.run.raid.heroes) hero.damage = 1;
    },
    win() {
      game.run.raid.boss.fighter.die();
      game.step();
    },
    goDown() {
      const party = rejoinCommands(game.run.raid);
      game.run = floorFrom(nextProgress(game.run), { ...setup, tick: game.run.raid.tick });
      game.step(...party);
    },
  };
  game.step(...Array.from({ length: heroes }, (_, seat) => joining(seat)));
  return game;
}

/** A run by bots, recorded floor by floor as a room would. */
export function recordRun({ heroes = 2, seed = 1, day, handicaps = [], ...setup } = {}) {
  const [drafts, random] = [[], new Random(seed)];
  const player = { botSkill: { ...BALANCE_BOTS.team, flawSeed: seed } };
  let run;
  for (
    let progress = beginRun(day ? seedOfDay(day) : seed, INSTALLED, { day, handicaps });
    progress;
    progress = nextProgress(run)
  ) {
    run = floorFrom(progress, { ...setup, tick: run?.raid.tick });
    const recorder = new RaidRecorder(run);
    let commands = Array.from({ length: heroes }, (_, seat) => joining(seat, nthHeroLook(seat)));
    for (; !recorder.isComplete; commands = botRunCommands(run, player, random)) {
      stepRun(run, commands);
      recorder.recordCommands(commands);
      if (run.raid.tick % TICKS_PER_PATCH === 0) recorder.recordShown(snapshotOfRun(run));
    }
    drafts.push(recorder.finish());
  }
  return { run, drafts };
}

/** `drafts` are by depth, and may have gaps. */
export function runFileOf(drafts) {
  const label = { id: "TESTRUN23456", endedAt: "2026-01-01T00:00:00.000Z", rules: currentRulesStamp() };
  const bodies = drafts.flatMap((draft, depth) => {
    const body = draft && asFloor(draft, depth);
    return body ? { ...body, head: { ...label, ...body.head } } : [];
  });
  return packReplayFile(drafts.at(-1).names, deflateRawSync(packBody(bodies.reduce(joinFloors))));
}
