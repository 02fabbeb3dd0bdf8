import { ARENA } from "../../../shared/content/arena.ts";
import { BOSS_RULES } from "../../../shared/content/enemy-rules.ts";
import { distance } from "../../../shared/math/geometry.ts";
import { clamp, metres } from "../../../shared/math/units.ts";
import { isDodgeable, mechanicOf } from "../../../shared/raid/mechanic.ts";
import { telegraphCovers } from "../../../shared/raid/telegraph.ts";
import type { HeroFrame, RaidFrame } from "../../../shared/view/raid-frame.ts";
import { headingToYaw, lerpAngle, toMetres } from "../../render/primitives/maths.ts";
import { hasChestDropped } from "../../render/raid/render-context.ts";
import type { FramingBounds } from "../../render/stage/fit-shot.ts";
import {
  boundsAt,
  creatureBounds,
  heroBounds,
  isAliveAndPresent,
  livingCreatures,
  bossBounds,
} from "./raid-bounds.ts";
import { importantTelegraphs } from "./telegraph-bounds.ts";

/** From the lowest priority to the highest. */
export const FOCUS_KINDS = [
  ...["wide", "melee", "lobby", "pack", "danger", "break", "revive", "fall"],
  ...["wake", "phase", "defeat", "kill", "chest"],
] as const;

export interface RaidFocus {
  kind: (typeof FOCUS_KINDS)[number];
  /** The hero that it is about. */
  seat?: number;
}

export const focusPriority = ({ kind }: RaidFocus): number => FOCUS_KINDS.indexOf(kind);

const LOW_HEALTH = 0.35;
/** Whoever is this near to the focused hero is framed too. */
const NEARBY_DISTANCE = metres(4.5);
/** The camera keeps to the side that the players see from, so that left stays left across a cut. */
const WIDEST_YAW = 0.85;

/** What the frame offers to focus on, the most urgent first. A fall is an event, so it is not among them. */
export function focusCandidates(frame: RaidFrame): RaidFocus[] {
  const { stage, boss, heroes, creatures } = frame;
  if (stage === "sleeping") return [{ kind: "lobby" }];
  if (stage === "lost") return [{ kind: "defeat" }];
  if (stage === "won") return [{ kind: hasChestDropped(frame) ? "chest" : "kill" }];

  const candidates: RaidFocus[] = [];
  if (boss.action.kind === "roar") candidates.push({ kind: frame.phase === 0 ? "wake" : "phase" });
  const { kind, startTick, endTick } = boss.action;
  if (kind === "stagger" && endTick - startTick >= BOSS_RULES.breakTicks) candidates.push({ kind: "break" });
  for (const { seat, health, reviveProgress } of heroes)
    if (health === 0 && reviveProgress > 0) candidates.push({ kind: "revive", seat });
  const telegraphs = importantTelegraphs(frame).filter((telegraph) =>
    isDodgeable(mechanicOf(frame.encounter, telegraph)),
  );
  for (const hero of heroes) {
    const isFrail = isAliveAndPresent(hero) && hero.health <= LOW_HEALTH * hero.maxHealth;
    if (isFrail && telegraphs.some((telegraph) => telegraphCovers(telegraph, hero)))
      candidates.push({ kind: "danger", seat: hero.seat });
  }
  if (creatures.some(({ action }) => action.kind === "arrive")) candidates.push({ kind: "pack" });
  return candidates;
}

const heroOf = ({ heroes }: RaidFrame, { seat }: RaidFocus): HeroFrame | undefined =>
  heroes.find((hero) => hero.seat === seat);

export function boundsToFrame(focus: RaidFocus, frame: RaidFrame): FramingBounds[] {
  const { boss, readyProgress } = frame;
  const heroes = frame.heroes.filter(({ away }) => !away);
  const creatures = livingCreatures(frame);
  const hero = heroOf(frame, focus);
  if (hero) {
    const isNear = (other: HeroFrame) => distance(hero, other) < NEARBY_DISTANCE;
    if (focus.kind === "melee") return [heroBounds(hero), bossBounds(frame)];
    const foe = distance(hero, boss) < NEARBY_DISTANCE ? [bossBounds(frame)] : [];
    return [heroBounds(hero), ...heroes.filter(isNear).map(heroBounds), ...foe];
  }
  if (["break", "wake", "phase", "kill", "chest", "defeat"].includes(focus.kind)) return [bossBounds(frame)];
  const { readyCircle } = ARENA;
  const circle = readyProgress === undefined ? [] : [boundsAt(readyCircle, toMetres(readyCircle.radius), 0)];
  return [bossBounds(frame), ...heroes.map(heroBounds), ...creatures.map(creatureBounds), ...circle];
}

const PITCHES: Record<RaidFocus["kind"], number> = {
  wide: 0.68,
  melee: 0.42,
  lobby: 0.36,
  pack: 0.6,
  danger: 0.58,
  break: 0.38,
  revive: 0.55,
  fall: 0.52,
  wake: 0.2,
  phase: 0.22,
  defeat: 0.25,
  kill: 0.28,
  chest: 0.4,
};

const inFront = (yaw: number): number => clamp(lerpAngle(0, yaw, 1), -WIDEST_YAW, WIDEST_YAW);

/** `side`, 1 or −1, alternates from one shot to the next. */
export function cameraAngleFor(
  focus: RaidFocus,
  frame: RaidFrame,
  side: number,
): { yaw: number; pitch: number } {
  const { boss } = frame;
  const pitch = PITCHES[focus.kind];
  const hero = heroOf(frame, focus);
  if (hero) {
    // Across the line from the boss to the hero, so that neither hides the other.
    const across = Math.atan((boss.y - hero.y) / (hero.x - boss.x || 1));
    return { pitch, yaw: inFront(across) };
  }
  const showsItsFace = ["break", "wake", "phase", "kill", "defeat"].includes(focus.kind);
  return { pitch, yaw: showsItsFace ? inFront(headingToYaw(boss.facing) + 0.3 * side) : 0.35 * side };
}
