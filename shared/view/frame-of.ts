import { ARENA } from "../content/arena.ts";
import { HERO } from "../content/hero.ts";
import { headingTo, type Point } from "../math/geometry.ts";
import { clamp } from "../math/units.ts";
import { canReach, isDashing, isEvading, swingOf } from "../raid/hero-body.ts";
import { isBot } from "../raid/state.ts";
import { tallyOf } from "../raid/tally.ts";
import { yetiPosition } from "../raid/yeti-action.ts";
import type { HeroFrame, RaidFrame } from "./frame.ts";
import type { HeroSnapshot, RaidSnapshot } from "./snapshot.ts";

/** `enemy` is what a swing would turn towards. */
function heroFrame(hero: HeroSnapshot, enemy: Point | undefined): HeroFrame {
  const swing = swingOf(hero);
  return {
    seat: hero.seat,
    name: hero.name,
    colour: hero.colour,
    bot: isBot(hero),
    x: hero.x,
    y: hero.y,
    facing: swing && enemy && canReach(hero, enemy) ? headingTo(hero, enemy) : hero.heading,
    health: hero.health,
    maxHealth: hero.maxHealth,
    away: hero.away,
    idle: hero.idle,
    shielded: hero.shielded,
    combo: hero.combo,
    swingProgress: swing ? clamp(hero.swingTick / swing.ticks, 0, 1) : 0,
    dashing: isDashing(hero),
    invulnerable: isEvading(hero),
    dashCharge: 1 - hero.dashWait / HERO.dash.cooldownTicks,
    reviveProgress: hero.reviveTicks / HERO.revive.ticks,
    ...tallyOf(hero),
  };
}

/** What to show of a snapshot at `tick`. A live client first puts predicted and interpolated bodies into it. */
export function frameOf(snapshot: RaidSnapshot, tick = snapshot.tick): RaidFrame {
  const { stage, stageTick } = snapshot;
  const yeti = { ...snapshot.yeti, ...yetiPosition(snapshot.yeti.action, tick, snapshot.yeti) };
  const waiting = stage === "sleeping" && snapshot.waitsForParty;
  return {
    tick,
    round: snapshot.round,
    stage,
    stageTick,
    difficulty: snapshot.difficulty,
    phase: snapshot.phase,
    readyProgress: waiting ? snapshot.readyTicks / ARENA.readyCircle.ticks : undefined,
    fightTicks: stage === "fighting" ? Math.max(0, tick - stageTick) : snapshot.finalTicks,
    unchangedParty: snapshot.unchangedParty,
    againTick: snapshot.againTick,
    yeti,
    heroes: Object.values(snapshot.heroes)
      .map((hero) => heroFrame(hero, stage === "won" ? undefined : yeti))
      .sort((a, b) => a.colour - b.colour),
    telegraphs: Object.values(snapshot.telegraphs).filter((telegraph) => telegraph.startTick <= tick),
  };
}
