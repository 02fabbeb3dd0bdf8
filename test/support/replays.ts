import { deflateRawSync } from "node:zlib";
import * as z from "zod/mini";
import { inflate } from "../../server/util/inflate.ts";
import { AI_STRATEGIES, runStrategy } from "../../shared/battle/ai/index.ts";
import { runAiSearch } from "../../shared/battle/ai/search.ts";
import { chooseForEachSlot } from "../../shared/battle/choices.ts";
import { isWaitingForSide } from "../../shared/battle/engine.ts";
import { SIDES } from "../../shared/battle/fighter.ts";
import { battleViewFor } from "../../shared/battle/view.ts";
import { DUEL_POLICIES } from "../../shared/duel/policy.ts";
import { TEAM_PRESETS } from "../../shared/duel/presets.ts";
import { applyBotPlan, enforceDeadlines, submitDuelChoices } from "../../shared/duel/round.ts";
import * as table from "../../shared/duel/seating.ts";
import { createDuel } from "../../shared/duel/state.ts";
import { Random } from "../../shared/math/random.ts";
import { clamp, secondsToTicks } from "../../shared/math/units.ts";
import { PATCH_MS, TICKS_PER_PATCH } from "../../shared/protocol/limits.ts";
import { MAX_CLOCK_LAG, MAX_RENDER_LAG } from "../../shared/raid/commands.ts";
import { nthHeroLook } from "../../shared/raid/party.ts";
import { createRaid } from "../../shared/raid/state.ts";
import { stepRaid } from "../../shared/raid/step.ts";
import { DuelRecorder } from "../../shared/replay/duel/recorder.ts";
import { packBody, unpackBody } from "../../shared/replay/file/body.ts";
import { packReplayFile, unpackReplayFile } from "../../shared/replay/file/envelope.ts";
import { TrackWriter } from "../../shared/replay/file/track-writer.ts";
import { RaidRecorder } from "../../shared/replay/raid/recorder.ts";
import { currentRulesStamp } from "../../shared/replay/rules-version.ts";
import { snapshotOfRaid } from "../../shared/view/raid-snapshot.ts";
import { DEFAULT_ENCOUNTER } from "../../shared/content/bosses/index.ts";
import { ALLY_BOT_SKILL } from "../../shared/raid/bots/skill.ts";
import { botInputsFor } from "../../shared/raid/bots/decide.ts";
import { readTrack } from "../../shared/replay/file/track-reader.ts";

export const PLAYER_NAMES = ["Ayla", "Zoë 🧊", "Brann", "Mirelle", "Oskar", "Tuva", "Ilyas", "Wen"];
export const REPLAY_LABEL = { id: "BCDFGHJKLMNP", endedAt: "2026-01-02T03:04:05.000Z" };

/** A recorder's draft, as the file that the server would give out. */
export function replayFileOf({ names, head, tracks }) {
  const body = packBody({ head: { ...REPLAY_LABEL, rules: currentRulesStamp(), ...head }, tracks });
  return packReplayFile(names, deflateRawSync(body));
}

/** A bot's input as a thumb and a phone's network would deliver it: never the same twice. */
const withJitter = (input, random) => ({
  ...input,
  heading: (input.heading + random.between(-6, 6)) & 255,
  throttle: input.throttle && Math.max(1, input.throttle - random.below(4)),
  clockLag: clamp(2 + (input.seat % 3) + random.between(-1, 1), 0, MAX_CLOCK_LAG),
  renderLag: clamp(6 + (input.seat % 5) + random.between(-2, 2), 0, MAX_RENDER_LAG),
});

/**
 * One round through the rooms' recorder, with no socket. When `eventful`, people also drop in, fall silent, come
 * back, leave and change their names, and a bot joins those who play well. It is abandoned if it lasts `mostTicks`.
 * `orders` are more commands, by tick.
 */
export function recordRaid({
  encounter = DEFAULT_ENCOUNTER,
  seed = 1,
  heroes = 3,
  difficulty = "normal",
  tuning = { bossHealth: 25, bossStrength: 250 },
  practice,
  botSkill = ALLY_BOT_SKILL,
  eventful = false,
  stalls = false,
  waitTicks = secondsToTicks(2),
  mostTicks = secondsToTicks(600),
  onShown = () => {},
  orders = {},
} = {}) {
  const random = new Random(seed + 1000);
  const raid = createRaid({ encounter, seed, difficulty, waitsForParty: true, tuning, practice });
  const recorder = new RaidRecorder(raid);
  const join = (seat) => ({
    type: "join",
    seat,
    name: PLAYER_NAMES[seat % 8],
    look: nthHeroLook(seed + seat),
  });
  const comebacks = new Map();

  function mishaps() {
    const seat = random.below(heroes + 2);
    if (random.below(secondsToTicks(2)) > 0) return [];
    if (random.chance(40)) comebacks.set(seat, raid.tick + random.between(5, secondsToTicks(4)));
    return [
      random.pick([join(seat), join(seat), { type: "leave", seat }, { type: "rename", seat, name: "Ren" }]),
    ];
  }

  while (!recorder.isComplete && raid.tick < mostTicks) {
    const commands = raid.tick === 0 ? Array.from({ length: heroes }, (_, seat) => join(seat)) : [];
    if (raid.tick === waitTicks)
      commands.push(...(eventful && botSkill === ALLY_BOT_SKILL ? [{ type: "addBot" }] : []), {
        type: "start",
      });
    if (raid.tick in orders) commands.push(orders[raid.tick]);
    if (eventful) commands.push(...mishaps());
    for (const [seat, tick] of comebacks) if (tick === raid.tick) commands.push(join(seat));
    for (const input of botInputsFor(raid, raid.heroes, botSkill)) {
      const isHeard = input.seat >= 0 && (comebacks.get(input.seat) ?? 0) <= raid.tick && random.chance(97);
      if (!isHeard || raid.heroes.find(({ seat }) => seat === input.seat).gone) continue;
      // Nobody is heard for half a second, and then everybody catches up.
      const count = stalls ? [0, 2, 1][Math.floor(raid.tick / 15) % 3] : 1;
      for (let sent = 0; sent < count; sent++) commands.push(withJitter(input, random));
    }
    stepRaid(raid, commands);
    recorder.recordCommands(commands);
    if (raid.tick % TICKS_PER_PATCH !== 0) continue;
    const snapshot = snapshotOfRaid(raid);
    recorder.recordShown(snapshot);
    onShown(snapshot);
  }
  return { raid, draft: recorder.finish() };
}

/**
 * One round through the rooms' recorder, with no socket. People choose as the AI would, or at random when `erratic`,
 * and then sometimes too late. The first side forfeits on `forfeitTurn`, once the second has chosen.
 */
export function recordDuel({
  seed = 1,
  format = "singles",
  bot,
  erratic = false,
  forfeitTurn = Infinity,
} = {}) {
  const random = new Random(seed + 1000);
  const duel = createDuel({ policy: DUEL_POLICIES[bot ? "bot" : "private"], format, seed }, 0);
  if (bot) table.seatBot(duel, bot);
  for (const seat of bot ? [0] : SIDES) {
    const team = random.pick(Object.values(TEAM_PRESETS));
    table.seatDuellist(
      duel,
      seat,
      { name: PLAYER_NAMES[seat], look: nthHeroLook(seed + 4 * seat), team, rating: 1000 },
      0,
    );
  }
  if (!bot) for (const seat of SIDES) table.setReady(duel, seat, true, 0);

  const recorder = new DuelRecorder(duel.currentRound);
  const { battle } = duel.currentRound;
  let now = 0;
  while (!duel.ending) {
    recorder.recordShown();
    if (duel.currentRound.search) {
      applyBotPlan(duel, runAiSearch(duel.currentRound.search), now);
      continue;
    }
    const side = isWaitingForSide(battle, 1) ? 1 : 0;
    const choices = erratic
      ? chooseForEachSlot(battle, side, (options) => random.pick(options))
      : runStrategy(AI_STRATEGIES.normal, battleViewFor(battle, side), random);
    if (side === 0 && battle.turn >= forfeitTurn) table.forfeitDuel(duel, 0, now);
    else if (erratic && !bot && random.chance(8)) enforceDeadlines(duel, (now = duel.deadline));
    else submitDuelChoices(duel, side, duel.step, choices, now);
  }
  return { duel, draft: recorder.finish(duel, duel.ending) };
}

export const raidReplayFile = (options?) => replayFileOf(recordRaid(options).draft);
export const duelReplayFile = (options?) => replayFileOf(recordDuel(options).draft);

export const downloadReplay = async ({ origin }, id) =>
  new Uint8Array(await (await fetch(`${origin}/api/replays/${id}`)).arrayBuffer());

/** Each frame that a raid's replay holds. */
export const framesOf = (replay) =>
  Array.from({ length: Math.round(replay.durationMs / PATCH_MS) + 1 }, (_, row) =>
    replay.frameAt(row * PATCH_MS),
  );

/** Rounds numbers to a track's precision. */
export const roundToThousandths = (value) =>
  JSON.parse(
    JSON.stringify(value, (_key, each) => (typeof each === "number" ? Math.round(each * 1000) : each)),
  );

/** A file with a right checksum, after `change` has edited its head and tracks. */
export function tamperedFile(file, change) {
  const { names, body } = unpackReplayFile(file, inflate);
  const draft = { names, ...unpackBody(body) };
  change(draft);
  return replayFileOf(draft);
}

/** A track again, after `change` has edited its rows. */
export function tamperedTrack(rows, change) {
  const writer = new TrackWriter();
  const copies = structuredClone(rows);
  change(copies);
  for (const row of copies) writer.add(row);
  return writer.finish();
}

/** Reads a track's rows as they are, whatever their fields. */
export const anyRowSchema = Object.assign(z.unknown(), { childSchema: () => anyRowSchema });

/** One row of what a raid's file shows, as it is stored. */
export const storedRow = (file, row) =>
  readTrack(unpackBody(unpackReplayFile(file, inflate).body).tracks.shown, anyRowSchema)(row);
