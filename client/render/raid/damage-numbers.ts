import type { Vector3Like } from "three";
import { isLastComboHit } from "../../../shared/content/hero-attack-and-dash.ts";
import { distance, type Point } from "../../../shared/math/geometry.ts";
import { metres } from "../../../shared/math/units.ts";
import { distanceToBody } from "../../../shared/raid/aim.ts";
import type { HeroFrame, RaidEvent } from "../../../shared/view/raid-frame.ts";
import type { VisualEffects } from "../effects/effects.ts";
import { ARMOUR_COLOUR, FROST_BLUE, hexToRgb, WHITE } from "../primitives/palette.ts";
import { enemyChestHeight, findEnemy, hitPointOnEnemy, type EnemyFrame } from "./enemies.ts";
import { scenePointAround, toScenePoint, type RaidRenderContext } from "./render-context.ts";
import type { StrikeEvent, VerdictEvent } from "./strike-effects.ts";

type Damage = Extract<RaidEvent, { type: "damage" }>;

const MELEE_REACH = metres(2);
const SHOULDERS_BEHIND = metres(3.5);
const ALLY_DAMAGE = hexToRgb("#9fb0d0");
/** Seven allies land some twenty hits a second. Their damage is summed, and shown at most this often. */
const ALLY_GAP_SECONDS = { player: 0.4, spectator: 0.22 };
/** Successive numbers fly off this many pixels to the side, so that each has room to be read. */
const OWN_LANES = [-38, 38, -14, 46, -46, 14];
const ALLY_LANES = [-62, 58, -44, 72, -76, 42];

/** A creature this near would have its numbers fall on the viewer's hero, so they go over both their heads. */
const CROWDING = metres(2.8);

/** Moves a point straight up the screen, until it is at least as far from the camera as `other`. */
function levelWith(point: Point, other: Point, yaw: number): Point {
  const [x, y] = [Math.sin(yaw), Math.cos(yaw)];
  const nearer = Math.max(0, (point.x - other.x) * x + (point.y - other.y) * y);
  return { x: point.x - nearer * x, y: point.y - nearer * y };
}

function overCreature(creature: EnemyFrame, { own, yaw }: RaidRenderContext): Vector3Like {
  const height = enemyChestHeight(creature) + 1.3;
  if (!own || distance(own, creature) > CROWDING) return toScenePoint(creature, height);
  return toScenePoint(levelWith(creature, own, yaw), Math.max(height, 3.8));
}

/** Above the hero's head or the boss's shoulders, whichever is higher on screen: never over the hero. */
function overBoss(hero: HeroFrame, boss: EnemyFrame, { yaw }: RaidRenderContext): Vector3Like {
  // On the screen, the boss's shoulders are over the ground behind it.
  const behind = {
    x: boss.x - Math.sin(yaw) * SHOULDERS_BEHIND,
    y: boss.y - Math.cos(yaw) * SHOULDERS_BEHIND,
  };
  if (distanceToBody(hero, boss) > MELEE_REACH && distance(hero, behind) > CROWDING)
    return toScenePoint(boss, 3);
  const spot = levelWith(hero, boss, yaw);
  return toScenePoint(spot, distance(spot, hero) === 0 ? 3.8 : 3);
}

/**
 * The numbers for damage done, each at its enemy: large for the viewer's own blows, small and sparse for the rest.
 * A cancelled blow has a shield instead.
 */
export class DamageNumbers {
  /** In order of arrival. Damage to the boss is summed by seat, and damage to a creature all together. */
  private readonly waiting = new Map<string, Damage>();
  private lastOwnStrike: StrikeEvent | undefined;
  private lastAllyClock = -Infinity;
  private ownShown = 0;
  private alliesShown = 0;

  constructor(private readonly effects: VisualEffects) {}

  /** A number comes just after its strike, which says what kind of blow it was. */
  expect(ownStrike: StrikeEvent): void {
    this.lastOwnStrike = ownStrike;
  }

  add(damage: VerdictEvent, hero: HeroFrame, context: RaidRenderContext): void {
    const { own, frame } = context;
    const enemy = findEnemy(frame, damage.enemy);
    if (!enemy) return;
    const isCreature = "species" in enemy;
    const over = isCreature ? overCreature(enemy, context) : overBoss(hero, enemy, context);
    if (damage.type === "blocked") {
      if (hero === own) return this.effects.number(over, "#", 34, ARMOUR_COLOUR, this.nextOwnLane());
      return this.effects.number(hitPointOnEnemy(frame, hero, enemy), "#", 12, ARMOUR_COLOUR, 0);
    }
    if (hero !== own) {
      const key = isCreature ? `creature ${enemy.id}` : `seat ${hero.seat}`;
      this.waiting.set(key, { ...damage, amount: damage.amount + (this.waiting.get(key)?.amount ?? 0) });
      return;
    }
    const { combo = 1, backstab = false } = this.lastOwnStrike ?? {};
    // A cleave's hit on an enemy other than its target.
    const isGlancing = hero.target !== undefined && hero.target !== enemy.id;
    this.effects.number(
      over,
      `${damage.amount}${backstab ? "!" : ""}`,
      (isLastComboHit(combo) ? 31 : 23) * (isGlancing ? 0.65 : 1),
      backstab ? FROST_BLUE : WHITE,
      this.nextOwnLane(),
    );
  }

  private nextOwnLane(): number {
    return OWN_LANES[this.ownShown++ % OWN_LANES.length] ?? 0;
  }

  draw(context: RaidRenderContext): void {
    const { frame, own, clock, jumped, yaw } = context;
    if (jumped) this.waiting.clear();
    const [next] = this.waiting;
    if (!next || clock - this.lastAllyClock < ALLY_GAP_SECONDS[own ? "player" : "spectator"]) return;
    const [key, damage] = next;
    this.waiting.delete(key);
    const enemy = findEnemy(frame, damage.enemy);
    if (!enemy) return;
    this.lastAllyClock = clock;
    const lane = ALLY_LANES[this.alliesShown++ % ALLY_LANES.length] ?? 0;
    const at =
      "species" in enemy
        ? overCreature(enemy, context)
        : scenePointAround(enemy, -yaw, lane * 0.058, 2.6 + (this.alliesShown % 3) * 0.9);
    this.effects.number(at, `${damage.amount}`, own ? 11 : 13, ALLY_DAMAGE, lane / 3);
  }
}
