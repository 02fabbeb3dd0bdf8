import { COMBO } from "../content/hero.ts";
import { seconds } from "../math/units.ts";
import { canReach } from "../raid/hero-body.ts";
import { CHEST_DROP_TICKS, type HeroFrame, type RaidEvent, type RaidFrame } from "./frame.ts";

/** Frames further apart than this are a jump (a reconnection, a hidden tab), with nothing to act out. */
const LONGEST_GAP = seconds(2);

/** Events are read off two frames. None travels over the wire, so none can be lost, doubled or missed by a latecomer. */
export function eventsBetween(before: RaidFrame | undefined, now: RaidFrame): RaidEvent[] {
  if (before?.round !== now.round || Math.abs(now.tick - before.tick) > LONGEST_GAP) return [];
  const passed = (tick: number) => before.tick < tick && tick <= now.tick;
  const events: RaidEvent[] = [];

  if (now.stage !== before.stage) events.push({ type: "stage", stage: now.stage });
  if (now.phase !== before.phase) events.push({ type: "phase", phase: now.phase });
  const { kind, startTick } = now.yeti.action;
  if (startTick !== before.yeti.action.startTick) events.push({ type: "action", kind });
  if (now.stage === "won" && passed(now.stageTick + CHEST_DROP_TICKS)) events.push({ type: "chestDrop" });
  for (const telegraph of now.telegraphs)
    if (passed(telegraph.blastTick)) events.push({ type: "blast", telegraph });

  for (const hero of now.heroes) {
    const earlier = before.heroes.find(({ seat }) => seat === hero.seat);
    if (!earlier) events.push({ type: "joined", seat: hero.seat });
    else events.push(...movesBetween(earlier, hero, now), ...outcomesBetween(earlier, hero));
  }
  return events;
}

function movesBetween(before: HeroFrame, now: HeroFrame, frame: RaidFrame): RaidEvent[] {
  const { seat, combo } = now;
  const events: RaidEvent[] = [];
  if (now.dashing && !before.dashing) events.push({ type: "dash", seat });

  const swing = COMBO[combo - 1];
  if (!swing) return events;
  const isNew = combo !== before.combo;
  if (isNew) events.push({ type: "swing", seat, combo });

  // A strike shows at once, before the server has put a number on it.
  const contact = swing.strikeTick / swing.ticks;
  const connects = now.swingProgress >= contact && (isNew || before.swingProgress < contact);
  const vulnerable =
    frame.stage === "fighting" || (frame.stage === "sleeping" && frame.readyProgress === undefined);
  if (connects && vulnerable && canReach(now, frame.yeti)) events.push({ type: "strike", seat, combo });
  return events;
}

function outcomesBetween(before: HeroFrame, now: HeroFrame): RaidEvent[] {
  const { seat } = now;
  const events: RaidEvent[] = [];
  // A change of difficulty moves health and its maximum together.
  const gained = now.maxHealth === before.maxHealth ? now.health - before.health : 0;
  if (gained < 0) events.push({ type: "hurt", seat, amount: -gained });
  if (gained < 0 && now.health === 0) events.push({ type: "down", seat });
  if (gained > 0)
    events.push(before.health === 0 ? { type: "revived", seat } : { type: "heal", seat, amount: gained });
  if (now.damage > before.damage) events.push({ type: "damage", seat, amount: now.damage - before.damage });
  if (now.dodges > before.dodges) events.push({ type: "dodge", seat });
  if (now.openedChest && !before.openedChest) events.push({ type: "chest", seat });
  return events;
}
