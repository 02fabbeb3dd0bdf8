import type { Mechanic, RaidEncounter } from "../../../shared/content/bosses/types.ts";
import type { Point } from "../../../shared/math/geometry.ts";
import { secondsToTicks } from "../../../shared/math/units.ts";
import { mechanicOf } from "../../../shared/raid/mechanic.ts";
import { stanceAt } from "../../../shared/raid/stance.ts";
import { arenaThemeOf } from "../../../shared/view/attack-look.ts";
import { isFlyer } from "../../../shared/raid/traits.ts";
import type { RaidFrame } from "../../../shared/view/raid-frame.ts";
import { gainAndPanAt } from "../mix/spatial.ts";
import { createPools, type VoicePool, type VoicePoolLimits } from "../mix/voice-pool.ts";
import type { SampleBank } from "../synth/sample-bank.ts";
import type { SoundRecipe } from "../synth/sound.ts";
import { CRASH_SOUND, STANCE_SOUNDS, type StanceSounds } from "./stance-sounds.ts";
import { followsOn } from "./follows-on.ts";

const POOLS = {
  changes: { voices: 2 },
  stay: { voices: 3, variation: 0.1 },
} satisfies Record<string, VoicePoolLimits>;

/** Until then, the sound of leaving is heard alone. */
const LEAVING_TICKS = secondsToTicks(1);

function soundsFor(encounter: RaidEncounter, { from, look }: Mechanic): StanceSounds | undefined {
  if (!from) return undefined;
  if (from === "above") return STANCE_SOUNDS[isFlyer(encounter.boss.species) ? "wings" : "updraught"];
  return STANCE_SOUNDS[look?.element === "water" || arenaThemeOf(encounter) === "shrine" ? "water" : "earth"];
}

export const stanceSoundsOf = (encounter: RaidEncounter): SoundRecipe[] =>
  Object.values(encounter.mechanics).flatMap((mechanic) => {
    const sounds = soundsFor(encounter, mechanic);
    if (!sounds) return [];
    return [sounds.leave, sounds.stay, sounds.back, ...(mechanic.from === "above" ? [CRASH_SOUND] : [])];
  });

const stanceIn = ({ encounter, boss, tick }: RaidFrame) => stanceAt(encounter, boss.action, tick);
const mechanicIn = ({ encounter, boss }: RaidFrame) => mechanicOf(encounter, { attack: boss.action.kind });

/** A boss that takes to the air or goes under the ground. */
export class StanceAudio {
  private readonly pools: Record<keyof typeof POOLS, VoicePool>;
  private before: RaidFrame | undefined;
  private nextStayTick = 0;

  constructor(bank: SampleBank, output: AudioNode) {
    this.pools = createPools(bank, output, POOLS);
  }

  follow(frame: RaidFrame, listener: Point): void {
    const { before } = this;
    const { encounter, boss, tick } = frame;
    this.before = frame;
    if (!followsOn(before, frame)) {
      this.nextStayTick = tick;
      return;
    }
    const [was, is] = [stanceIn(before), stanceIn(frame)];
    const sounds = is && soundsFor(encounter, mechanicIn(frame));
    const place = gainAndPanAt(listener, boss);
    if (was !== is) {
      this.pools.changes.play(sounds ? sounds.leave : soundOfReturn(before, frame), place);
      this.nextStayTick = tick + LEAVING_TICKS;
    } else if (sounds && tick > this.nextStayTick) {
      this.pools.stay.play(sounds.stay, place);
      this.nextStayTick = tick + secondsToTicks(sounds.every);
    }
  }
}

function soundOfReturn(before: RaidFrame, { encounter, boss }: RaidFrame): SoundRecipe | undefined {
  const mechanic = mechanicIn(before);
  if (mechanic.from === "above") {
    if (boss.action.kind === "stagger" || boss.action.kind === "dead") return CRASH_SOUND;
    // A leap lands with its own blast.
    if (boss.action.startTick === before.boss.action.startTick) return undefined;
  }
  return soundsFor(encounter, mechanic)?.back;
}
