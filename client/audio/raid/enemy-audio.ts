import { distance, ORIGIN, type Point } from "../../../shared/math/geometry.ts";
import { metres, secondsToTicks } from "../../../shared/math/units.ts";
import { BOSS_ID } from "../../../shared/raid/aim.ts";
import { findMechanic } from "../../../shared/raid/mechanic.ts";
import type { CreatureFrame, RaidEvent, RaidFrame } from "../../../shared/view/raid-frame.ts";
import { lookOf } from "../../../shared/view/attack-look.ts";
import { gainAndPanAt } from "../mix/spatial.ts";
import { createPools, type VoicePool, type VoicePoolLimits } from "../mix/voice-pool.ts";
import type { SampleBank } from "../synth/sample-bank.ts";
import { criesOf, WINGBEAT_SOUND, type BossCries, type CreatureCries } from "./cries.ts";

const POOLS = {
  boss: { voices: 1, variation: 0.09 },
  steps: { voices: 2 },
  creatures: { voices: 3, gap: 0.2, variation: 0.1 },
  wings: { voices: 1 },
} satisfies Record<string, VoicePoolLimits>;

const STRIDE = metres(1.6);
const WINGBEAT_TICKS = secondsToTicks(0.55);
/** A boss is struck all the time, and cries out only now and then. */
const TICKS_BETWEEN_PAINS = secondsToTicks(5);
/** Seconds of quiet before it cries out in pain, or snores. */
const QUIET_SECONDS = 0.7;

const BOSS_CRY_OF_ACTION = new Map<string, keyof BossCries>([
  ["roar", "roar"],
  ["stagger", "reel"],
  ["gloat", "gloat"],
  ["dead", "death"],
]);
const CREATURE_CRY_OF_ACTION = new Map<string, keyof CreatureCries>([
  ["arrive", "arrive"],
  ["takeOff", "arrive"],
  ["dead", "death"],
]);

/** The voices, steps and wings of the boss and its creatures. */
export class EnemyAudio {
  private readonly pools: Record<keyof typeof POOLS, VoicePool>;
  private cries: BossCries | undefined;
  private lastFootprint: Point = ORIGIN;
  private lastPainTick = -Infinity;
  private lastBeat = 0;

  constructor(bank: SampleBank, output: AudioNode) {
    this.pools = createPools(bank, output, POOLS);
  }

  play(frame: RaidFrame, events: readonly RaidEvent[], listener: Point, cries: BossCries | undefined): void {
    this.cries = cries;
    const isEntrance = events.some((each) => each.type === "stage" && each.stage === "fighting");
    for (const event of events) {
      if (event.type === "action")
        this.cry(
          isEntrance && event.kind === "roar" ? "entrance" : bossCryFor(event.kind, frame),
          frame,
          listener,
        );
      else if (event.type === "creature") this.cryAsCreature(event.creature, frame, listener);
      else if (event.type === "damage" && event.enemy === BOSS_ID) this.cryInPain(frame, listener);
    }
    this.followBoss(frame, listener);
    this.followWings(frame, listener);
  }

  private cry(name: keyof BossCries | undefined, { boss }: RaidFrame, listener: Point): void {
    const pool = name === "step" ? this.pools.steps : this.pools.boss;
    pool.play(name && this.cries?.[name], gainAndPanAt(listener, boss));
  }

  private cryAsCreature(creature: CreatureFrame, { encounter }: RaidFrame, listener: Point): void {
    const { kind } = creature.action;
    const name = findMechanic(encounter, kind) ? "attack" : CREATURE_CRY_OF_ACTION.get(kind);
    this.pools.creatures.play(
      name && criesOf(creature.species)?.creature[name],
      gainAndPanAt(listener, creature),
    );
  }

  private cryInPain(frame: RaidFrame, listener: Point): void {
    // Absolute, since the tick count restarts in another room.
    const sinceLast = Math.abs(frame.tick - this.lastPainTick);
    if (this.pools.boss.quietFor < QUIET_SECONDS || sinceLast < TICKS_BETWEEN_PAINS) return;
    this.lastPainTick = frame.tick;
    this.cry("pain", frame, listener);
  }

  private followBoss(frame: RaidFrame, listener: Point): void {
    const { boss } = frame;
    const { kind } = boss.action;
    if (kind === "sleep" && this.pools.boss.quietFor > QUIET_SECONDS) this.cry("sleep", frame, listener);
    if (kind === "chase") {
      if (distance(this.lastFootprint, boss) < STRIDE) return;
      this.cry("step", frame, listener);
    }
    this.lastFootprint = { x: boss.x, y: boss.y };
  }

  private followWings({ creatures, tick }: RaidFrame, listener: Point): void {
    const flyer = creatures.find(({ flying, health }) => flying && health > 0);
    const beat = Math.floor(tick / WINGBEAT_TICKS);
    if (flyer && beat !== this.lastBeat) this.pools.wings.play(WINGBEAT_SOUND, gainAndPanAt(listener, flyer));
    this.lastBeat = beat;
  }
}

function bossCryFor(kind: string, { encounter }: RaidFrame): keyof BossCries | undefined {
  const mechanic = findMechanic(encounter, kind);
  if (!mechanic) return BOSS_CRY_OF_ACTION.get(kind);
  if (mechanic.from === "below") return undefined;
  return lookOf(mechanic).pose === "howl" ? "howl" : "attack";
}
