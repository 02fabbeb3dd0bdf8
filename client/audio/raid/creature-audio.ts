import { distance, type Point } from "../../../shared/math/geometry.ts";
import { metres, secondsToTicks, TICKS_PER_SECOND } from "../../../shared/math/units.ts";
import type { CreatureFrame, RaidFrame } from "../../../shared/view/raid-frame.ts";
import { gainAndPanAt } from "../mix/spatial.ts";
import { VoicePool } from "../mix/voice-pool.ts";
import type { SampleBank } from "../synth/sample-bank.ts";
import { WIND_UP_SOUNDS } from "./attack-sounds.ts";
import { CREATURE_CRIES, WINGBEAT_SOUND } from "./creature-sounds.ts";

/** A creature further away than this winds up silently. */
const EARSHOT = metres(7);
const WINGBEAT_TICKS = secondsToTicks(0.55);

/** The called creatures' cries, warnings and wings. */
export class CreatureAudio {
  private readonly cries: VoicePool;
  private readonly warning: VoicePool;
  private readonly wings: VoicePool;
  /** Only one warning plays at a time: this creature's. */
  private warningCreatureId: number | undefined;
  private lastBeat = 0;

  constructor(bank: SampleBank, output: AudioNode) {
    this.cries = new VoicePool(bank, output, { voices: 3, gap: 0.2, variation: 0.1 });
    this.warning = new VoicePool(bank, output, { voices: 1, variation: 0 });
    this.wings = new VoicePool(bank, output, { voices: 1 });
  }

  begin(creature: CreatureFrame, listener: Point, tick: number): void {
    const { kind, startTick } = creature.action;
    const place = gainAndPanAt(listener, creature);
    // It has died or fled, so its attack is cancelled.
    if (creature.id === this.warningCreatureId) this.warning.stop();
    if (kind === "arrive" || kind === "dead")
      this.cries.play(CREATURE_CRIES[creature.species]?.[kind], place);
    else if (kind === "takeOff") this.cries.play(CREATURE_CRIES[creature.species]?.arrive, place);
    else if (kind !== "chase" && kind !== "vanish" && distance(listener, creature) < EARSHOT) {
      this.warningCreatureId = creature.id;
      this.warning.play(WIND_UP_SOUNDS[kind], {
        pan: place.pan,
        skip: Math.max(0, tick - startTick) / TICKS_PER_SECOND,
      });
    }
  }

  follow({ creatures, tick }: RaidFrame, listener: Point): void {
    const flyer = creatures.find(({ flying, health }) => flying && health > 0);
    const beat = Math.floor(tick / WINGBEAT_TICKS);
    if (flyer && beat !== this.lastBeat) this.wings.play(WINGBEAT_SOUND, gainAndPanAt(listener, flyer));
    this.lastBeat = beat;
  }
}
