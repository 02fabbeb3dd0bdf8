import { Predict, type InputHandle, type Room } from "colyseus.js";
import type { Point } from "../../shared/math/geometry.ts";
import { clamp, metres, tickAt } from "../../shared/math/units.ts";
import { PATCH_MS, TICKS_PER_PATCH } from "../../shared/protocol/limits.ts";
import type { RaidRoomSchema } from "../../shared/protocol/raid-schema.ts";
import { blockersOn } from "../../shared/raid/arena-collision.ts";
import { NEUTRAL_INPUT, type HeroInput } from "../../shared/raid/hero-movement.ts";
import type { EnemyPose } from "../../shared/raid/pose-history.ts";
import type { RaidFrame } from "../../shared/view/raid-frame.ts";
import type { HeroSnapshot, RaidSnapshot } from "../../shared/view/raid-snapshot.ts";
import { heroInSnapshot, snapshotToFrame } from "../../shared/view/snapshot-to-frame.ts";
import { pairInputs } from "../library-patches/pair-inputs.ts";
import { resetClock } from "../library-patches/reset-clock.ts";
import { stampDrawnTime } from "../library-patches/stamp-drawn-time.ts";
import type { IntentSource } from "../platform/controls/intent-source.ts";
import { ClockSyncSchedule } from "./clock-sync.ts";
import { PredictedHero } from "./predicted-hero.ts";
import { BOSS_KEY, createSnapshotReader } from "../../shared/protocol/raid-state.ts";
import {
  type Surroundings,
  RAID_BODY_FIELDS,
  stepRaidBody,
  type RaidBody,
} from "../../shared/raid/raid-body.ts";
import type { ClassKit } from "../../shared/content/hero-attack-and-dash.ts";

/** Other bodies are drawn this far behind the newest state: one patch, and room for jitter. */
export const INTERPOLATION_MS = PATCH_MS + 45;
const INTERPOLATED = { mode: "lerp", fields: ["x", "y"], snap: metres(3) } as const;
const SNAPSHOTS_KEPT = 8;
const IMPOSSIBLY_EARLY_MS = 100;

/**
 * Turns one socket's synced state into frames, on three clocks. The player's hero is ahead, predicted. Telegraphs
 * and the enemies' moves are on the server's clock. Other bodies are slightly behind, interpolated.
 */
export class RaidFeed {
  own: PredictedHero<RaidBody> | undefined;

  private readonly predict: Predict<RaidRoomSchema>;
  private readonly input: InputHandle<HeroInput>;
  /** The newest first. */
  private snapshots: [RaidSnapshot, ...RaidSnapshot[]];
  private tick = 0;
  private lastFrameAt: number | undefined;
  private clockChecks = new ClockSyncSchedule();

  constructor(
    private readonly room: Room<unknown, RaidRoomSchema>,
    private readonly seat: number | undefined,
  ) {
    // The room patches from its tick, so the handshake could not say how often.
    room.clock.setPatchInterval?.(PATCH_MS);
    if (seat !== undefined) pairInputs(room);
    this.input = room.input<HeroInput>();
    Object.assign(this.input.data, NEUTRAL_INPUT);
    this.predict = Predict.get(room, { mode: "lerp", delay: INTERPOLATION_MS });
    this.predict.attach(room.state.raid[BOSS_KEY], INTERPOLATED);
    this.predict.attachAll(room.state.raid, "heroes", INTERPOLATED);
    this.predict.attachAll(room.state.raid, "creatures", INTERPOLATED);

    const read = createSnapshotReader();
    const snapshot = () => read(room.state.raid.toJSON());
    this.snapshots = [snapshot()];
    room.onStateChange(() => {
      this.resetStalledClock();
      this.snapshots = [snapshot(), ...this.snapshots.slice(0, SNAPSHOTS_KEPT - 1)];
    });
  }

  get latest(): RaidSnapshot {
    return this.snapshots[0];
  }

  /** Sends the inputs that are due, however long the frame was, and returns what to show. */
  frame(now: number, controls: IntentSource): RaidFrame {
    const { clock, state } = this.room;
    this.tick = Math.max(this.tick, tickAt(clock.serverNow(), state.epoch));
    if (this.seat === undefined) this.checkClock(now);
    else this.play(this.seat, now, controls);

    const [latest] = this.snapshots;
    const drawnTick = tickAt(clock.serverNow() - INTERPOLATION_MS - clock.smoothedRtt() / 2, state.epoch);
    const then = this.snapshots.find(({ tick }) => tick <= drawnTick) ?? this.snapshots.at(-1) ?? latest;
    const since = clamp(drawnTick - then.tick, 0, TICKS_PER_PATCH);
    const heroes = latest.heroes.map((hero) => this.drawnHero(hero, then, since));
    const boss = this.drawnEnemy(latest.boss, then.boss, state.raid[BOSS_KEY]);
    const creatures = latest.creatures.map((creature) => {
      const earlier = then.creatures.find(({ id }) => id === creature.id);
      return this.drawnEnemy(creature, earlier, state.raid.creatures.get(String(creature.id)));
    });
    return snapshotToFrame({ ...latest, heroes, boss, creatures }, this.tick);
  }

  /** State from the future means that this device's clock stood still. The SDK would take minutes to agree. */
  private resetStalledClock(): void {
    const { clock } = this.room;
    if (clock.lastServerTime() - clock.serverNow() < IMPOSSIBLY_EARLY_MS) return;
    resetClock(clock);
    this.clockChecks = new ClockSyncSchedule();
  }

  private checkClock(now: number): void {
    this.predict.tick(now);
    if (this.clockChecks.takeDue(now)) this.input.send();
  }

  private play(seat: number, now: number, controls: IntentSource): void {
    // The hero reaches the state a patch after its socket does.
    const synced = this.room.state.raid.heroes.get(String(seat));
    const kit = heroInSnapshot(this.latest, seat)?.kit;
    if (!synced || !kit) return;
    if (!this.own) {
      this.own = new PredictedHero<RaidBody>(this.predict, this.input, synced, RAID_BODY_FIELDS, () => {
        const around = this.surroundings(seat, kit);
        return (body, intent) => stepRaidBody(body, intent, around);
      });
      stampDrawnTime(this.input, this.room.clock, INTERPOLATION_MS);
    }
    this.own.pace(controls.peek(), now - (this.lastFrameAt ?? now));
    this.lastFrameAt = now;
    for (let due = this.predict.tick(now + this.own.leadMs); due > 0; due--) this.own.send(controls.take());
  }

  private surroundings(seat: number, firstKit: ClassKit): Surroundings {
    const { encounter, boss, telegraphs } = this.latest;
    const ground = { encounter, telegraphs, tick: Math.floor(this.tick) };
    const blockers = blockersOn(ground, boss.action, this.interpolated(this.room.state.raid[BOSS_KEY]));
    return {
      ...ground,
      seat,
      kit: heroInSnapshot(this.latest, seat)?.kit ?? firstKit,
      blockers,
      slackTicks: 0,
    };
  }

  private interpolated(body: Point): Point {
    return { x: this.predict.value(body, "x"), y: this.predict.value(body, "y") };
  }

  /** An enemy faces as it did where it is drawn, which is the moment that a backstab is judged against. */
  private drawnEnemy<Enemy extends EnemyPose>(enemy: Enemy, then: EnemyPose = enemy, synced?: Point): Enemy {
    const { x, y } = synced ? this.interpolated(synced) : enemy;
    return { ...enemy, x, y, facing: then.facing };
  }

  /** Health and scores are the newest known. A pose goes with the moment at which its body is drawn. */
  private drawnHero(hero: HeroSnapshot, then: RaidSnapshot, since: number): HeroSnapshot {
    if (hero.seat === this.seat && this.own) return { ...hero, ...this.own.drawn() };
    const { heading, dashWait, evasion, combo, swingTick } = heroInSnapshot(then, hero.seat) ?? hero;
    const { x, y } = this.interpolated(this.room.state.raid.heroes.get(String(hero.seat)) ?? hero);
    return { ...hero, x, y, heading, dashWait, evasion, combo, swingTick: swingTick + since };
  }
}
