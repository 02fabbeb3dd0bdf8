import { lookKey } from "../content/looks.ts";
import { secondsToTicks } from "../math/units.ts";
import { enemiesHitBy, isBackstab, BOSS_ID } from "../raid/aim.ts";
import { firingsOf } from "../raid/boons/state.ts";
import {
  CHEST_DROP_TICKS,
  type HeroFrame,
  type RaidEvent,
  type RaidFrame,
  isPracticeFight,
} from "./raid-frame.ts";
import { targetableEnemies } from "./snapshot-to-frame.ts";

/** Frames further apart than this are a jump (a reconnection, a hidden tab), with nothing to animate. */
const LONGEST_GAP = secondsToTicks(2);

/** Events are read off two frames. None travels over the wire, so none can be lost, doubled or missed by a latecomer. */
export function eventsBetweenFrames(before: RaidFrame | undefined, now: RaidFrame): RaidEvent[] {
  if (before?.round !== now.round || Math.abs(now.tick - before.tick) > LONGEST_GAP) return [];
  const passed = (tick: number) => before.tick < tick && tick <= now.tick;
  const events: RaidEvent[] = [];

  if (now.stage !== before.stage) events.push({ type: "stage", stage: now.stage });
  if (now.phase !== before.phase) events.push({ type: "phase", phase: now.phase });
  if (now.sky.weather !== before.sky.weather) events.push({ type: "weather", weather: now.sky.weather });
  const { kind, startTick } = now.boss.action;
  if (startTick !== before.boss.action.startTick) events.push({ type: "action", kind });
  if (now.stage === "won" && !isPracticeFight(now) && passed(now.stageTick + CHEST_DROP_TICKS))
    events.push({ type: "chestDrop" });
  if (now.breaks > before.breaks) events.push({ type: "break" });
  for (const telegraph of now.telegraphs) {
    const earlier = before.telegraphs.find(({ id }) => id === telegraph.id);
    if (!earlier && now.tick < telegraph.blastTick) events.push({ type: "warning", telegraph });
    const wasCutShort = telegraph.progress === 100;
    if (passed(telegraph.blastTick) && !wasCutShort) events.push({ type: "blast", telegraph });
    if (telegraph.outcome && earlier?.outcome === "") events.push({ type: "outcome", telegraph });
  }
  for (const creature of now.creatures) {
    const earlier = before.creatures.find(({ id }) => id === creature.id)?.action;
    const { action } = creature;
    if (action.startTick !== earlier?.startTick || action.kind !== earlier.kind)
      events.push({ type: "creature", kind: action.kind, creature });
  }
  for (const rune of now.runes) {
    if (!before.runes.some(({ seat, startTick }) => seat === rune.seat && startTick === rune.startTick))
      events.push({ type: "rune", seat: rune.seat, rune });
  }

  for (const hero of now.heroes) {
    const earlier = before.heroes.find(({ seat }) => seat === hero.seat);
    if (!earlier) events.push({ type: "joined", seat: hero.seat });
    else
      events.push(
        ...movesBetween(earlier, hero, now),
        ...outcomesBetween(earlier, hero),
        ...damageBetween(earlier, hero, before, now),
      );
  }
  return events;
}

function movesBetween(before: HeroFrame, now: HeroFrame, frame: RaidFrame): RaidEvent[] {
  const { seat, combo } = now;
  const events: RaidEvent[] = [];
  if (now.dashing && (!before.dashing || now.dashesReady < before.dashesReady))
    events.push({ type: "dash", seat });

  const { kit } = now;
  const swing = kit.combo[combo - 1];
  if (!swing) return events;
  const isNew = combo !== before.combo;
  if (isNew) events.push({ type: "swing", seat, combo });

  const reaches = (swingTick: number) => {
    const progress = swingTick / swing.ticks;
    return now.swingProgress >= progress && (isNew || before.swingProgress < progress);
  };
  if (kit.boltTicks && reaches(swing.strikeTick - kit.boltTicks)) events.push({ type: "bolt", seat, combo });

  // A strike shows at once, before the server has put a number on it.
  const vulnerable =
    frame.stage === "fighting" ||
    (frame.stage === "sleeping" && frame.readyProgress === undefined && !frame.run);
  if (!vulnerable || !reaches(swing.strikeTick)) return events;
  for (const foe of enemiesHitBy(now, kit, targetableEnemies(frame)))
    events.push({ type: "strike", seat, combo, enemy: foe.id, backstab: isBackstab(now, kit, foe) });
  return events;
}

/** Creatures count their wounds by seat. The rest of a hero's damage went to the boss. */
function damageBetween(
  earlier: HeroFrame,
  { seat, damage, blocked, target }: HeroFrame,
  before: RaidFrame,
  now: RaidFrame,
): RaidEvent[] {
  const events: RaidEvent[] = [];
  if (blocked > earlier.blocked) events.push({ type: "blocked", seat, enemy: target ?? BOSS_ID });
  let rest = damage - earlier.damage;
  if (rest <= 0) return events;
  for (const { id, wounds } of now.creatures) {
    const amount =
      (wounds[seat] ?? 0) - (before.creatures.find((known) => known.id === id)?.wounds[seat] ?? 0);
    if (amount > 0) events.push({ type: "damage", seat, amount, enemy: id });
    rest -= amount;
  }
  if (rest > 0) events.push({ type: "damage", seat, amount: rest, enemy: BOSS_ID });
  return events;
}

function outcomesBetween(before: HeroFrame, now: HeroFrame): RaidEvent[] {
  const { seat } = now;
  const events: RaidEvent[] = [];
  // A change of difficulty or class moves health and its maximum together.
  const gained = now.maxHealth === before.maxHealth ? now.health - before.health : 0;
  if (gained < 0) events.push({ type: "hurt", seat, amount: -gained });
  if (gained < 0 && now.health === 0) events.push({ type: "down", seat });
  if (gained > 0)
    events.push(before.health === 0 ? { type: "revived", seat } : { type: "heal", seat, amount: gained });
  if (now.taunting && !before.taunting) events.push({ type: "taunt", seat });
  if (lookKey(now) !== lookKey(before)) events.push({ type: "look", seat });
  if (now.firings !== before.firings)
    now.kit.boons?.forEach((boon, place) => {
      if (firingsOf(now.firings, place) !== firingsOf(before.firings, place))
        events.push({ type: "boon", seat, boon });
    });
  if (now.dodges > before.dodges) events.push({ type: "dodge", seat });
  if (now.dodges + now.played > before.dodges + before.played)
    events.push({ type: "passed", seat, mechanic: now.lastPassed });
  if (now.perfects > before.perfects) events.push({ type: "perfect", seat });
  if (now.pushed && !before.pushed) events.push({ type: "pushed", seat });
  if (now.openedChest && !before.openedChest) events.push({ type: "chest", seat });
  return events;
}
