import { ARENA } from "../content/arena.ts";
import type { RaidEncounter } from "../content/bosses/types.ts";
import { COMMON_CREATURE_RULES } from "../content/enemy-rules.ts";
import { headingTo } from "../math/geometry.ts";
import { clamp, metres } from "../math/units.ts";
import { isBackstab, nearestEnemyInReach, BOSS_ID, type TargetableEnemy } from "../raid/aim.ts";
import { enemyPositionAt, travelProgress } from "../raid/enemy-action.ts";
import {
  currentSwing,
  dashesReady,
  dashRechargeProgress,
  heroClassOf,
  isDashing,
  isInvulnerable,
} from "../raid/hero-movement.ts";
import { isBot } from "../raid/state.ts";
import { followingHero } from "../raid/telegraph.ts";
import type { CreatureFrame, HeroFrame, RaidFrame, BossFrame } from "./raid-frame.ts";
import type { CreatureSnapshot, HeroSnapshot, RaidSnapshot } from "./raid-snapshot.ts";
import { DIFFICULTIES, type DifficultyName } from "../content/difficulties.ts";
import { stanceAt } from "../raid/stance.ts";

const isInPlay = ({ health, action }: CreatureFrame, tick: number): boolean =>
  health > 0 && (action.kind !== "arrive" || tick >= action.endTick);

/** What an attack can turn towards. */
export function targetableEnemies({
  tick,
  stage,
  boss,
  creatures,
  encounter,
}: Pick<RaidFrame, "tick" | "stage" | "boss" | "creatures" | "encounter">): TargetableEnemy[] {
  if (stage !== "fighting") return stage === "won" ? [] : [boss];
  const inPlay = creatures.filter((creature) => isInPlay(creature, tick));
  return stanceAt(encounter, boss.action, tick) === "below" ? inPlay : [boss, ...inPlay];
}

function heroFrame(
  hero: HeroSnapshot,
  foes: readonly TargetableEnemy[],
  difficulty: DifficultyName,
): HeroFrame {
  const { kit } = hero;
  const swing = currentSwing(hero, kit);
  const target = swing && nearestEnemyInReach(hero, foes, kit.reach);
  return {
    seat: hero.seat,
    name: hero.name,
    colour: hero.colour,
    bot: isBot(hero),
    kit,
    race: hero.race,
    heroClass: heroClassOf(hero),
    glow: hero.glow,
    helm: hero.helm,
    cloak: hero.cloak,
    pose: hero.pose,
    title: hero.title,
    x: hero.x,
    y: hero.y,
    facing: target ? headingTo(hero, target) : hero.heading,
    health: hero.health,
    maxHealth: hero.maxHealth,
    mendable: hero.mendable,
    away: hero.away,
    absent: hero.absent,
    idle: hero.idle,
    idleIn: hero.idleIn,
    shielded: hero.shielded,
    combo: hero.combo,
    swingProgress: swing ? clamp(hero.swingTick / swing.ticks, 0, 1) : 0,
    target: target?.id,
    backstabbing: target !== undefined && isBackstab(hero, kit, target),
    taunting: hero.taunting,
    dashing: isDashing(hero, kit),
    pushed: hero.pushTicks > 0,
    invulnerable: isInvulnerable(hero),
    dashesReady: dashesReady(hero, kit),
    dashCharge: dashRechargeProgress(hero, kit),
    reviveProgress: hero.reviveTicks / DIFFICULTIES[difficulty].reviveTicks,
    frost: hero.frost,
    firings: hero.firings,
    warded: hero.warded,
    furious: hero.furious,
    damage: hero.damage,
    blocked: hero.blocked,
    dodges: hero.dodges,
    perfects: hero.perfects,
    played: hero.played,
    revives: hero.revives,
    lastPassed: hero.lastPassed,
    hurtBy: hero.hurtBy,
    gold: hero.gold,
    openedChest: hero.openedChest,
    wantsAgain: hero.wantsAgain,
  };
}

function altitudeOf({ action, flying }: CreatureSnapshot, dive: string | undefined, tick: number): number {
  const progress = clamp((tick - action.startTick) / Math.max(1, action.endTick - action.startTick), 0, 1);
  if (action.kind === "takeOff") return progress;
  if (action.kind === dive) return 1 - (travelProgress(action, tick) ?? 0);
  if (!flying) return 0;
  return action.kind === "dead"
    ? 1 - clamp((tick - action.startTick) / COMMON_CREATURE_RULES.fallTicks, 0, 1)
    : 1;
}

// Spelt out: V8 gives an object that adds to a spread a new hidden class each time, which slows all that reads it.
function creatureFrame(creature: CreatureSnapshot, encounter: RaidEncounter, tick: number): CreatureFrame {
  const { id, species, facing, health, maxHealth, flying, action, wounds, burning } = creature;
  const { x, y } = enemyPositionAt(action, tick, creature);
  const { radius = 0, dive } = encounter.creatures?.[species] ?? {};
  const altitude = altitudeOf(creature, dive, tick);
  return {
    id,
    species,
    radius: metres(radius),
    x,
    y,
    facing,
    health,
    maxHealth,
    flying,
    action,
    wounds,
    altitude,
    burning,
  };
}

function bossFrame({ boss, encounter }: RaidSnapshot, tick: number): BossFrame {
  const { facing, health, maxHealth, action, burning } = boss;
  const { x, y } = enemyPositionAt(action, tick, boss);
  return {
    x,
    y,
    facing,
    health,
    maxHealth,
    action,
    burning,
    id: BOSS_ID,
    radius: metres(encounter.boss.radius),
  };
}

export const heroInSnapshot = ({ heroes }: RaidSnapshot, seat: number): HeroSnapshot | undefined =>
  heroes.find((hero) => hero.seat === seat);

/** What to show of a snapshot at `tick`. A live client first puts predicted and interpolated bodies into it. */
export function snapshotToFrame(snapshot: RaidSnapshot, tick = snapshot.tick): RaidFrame {
  const { encounter, stage, stageTick } = snapshot;
  const boss = bossFrame(snapshot, tick);
  const creatures = snapshot.creatures.map((creature) => creatureFrame(creature, encounter, tick));
  const foes = targetableEnemies({ tick, stage, boss, creatures, encounter });
  const waiting = stage === "sleeping" && snapshot.waitsForParty && !snapshot.run?.depth;
  return {
    encounter,
    tick,
    round: snapshot.round,
    stage,
    stageTick,
    difficulty: snapshot.difficulty,
    phase: snapshot.phase,
    gauge: snapshot.gauge,
    breaks: snapshot.breaks,
    recap: snapshot.recap ?? undefined,
    audienceChoice: snapshot.audienceChoice ?? undefined,
    run: snapshot.run ?? undefined,
    readyProgress: waiting ? snapshot.readyTicks / ARENA.readyCircle.ticks : undefined,
    fightTicks: stage === "fighting" ? Math.max(0, tick - stageTick) : snapshot.finalTicks,
    unchangedParty: snapshot.unchangedParty,
    noRecord: snapshot.noRecord || undefined,
    noRecordSeat: snapshot.noRecordSeat,
    againTick: snapshot.againTick,
    sky:
      snapshot.weather === encounter.sky.weather
        ? encounter.sky
        : { ...encounter.sky, weather: snapshot.weather },
    machineTick: snapshot.machineTick,
    boss,
    heroes: snapshot.heroes
      .map((hero) => heroFrame(hero, foes, snapshot.difficulty))
      .sort((a, b) => a.colour - b.colour),
    departed: snapshot.departed.map((score) => ({ ...score })),
    creatures,
    runes: snapshot.runes,
    fires: snapshot.fires,
    telegraphs: snapshot.telegraphs
      .filter((telegraph) => telegraph.startTick <= tick)
      .map((telegraph) => followingHero(telegraph, heroInSnapshot(snapshot, telegraph.seat))),
  };
}
