import type { SpeciesId } from "../../../shared/content/bestiary/species.ts";
import type { RaidEncounter } from "../../../shared/content/bosses/types.ts";
import type { Point } from "../../../shared/math/geometry.ts";
import { BOSS_ID } from "../../../shared/raid/aim.ts";
import { bossTakesFrom } from "../../../shared/raid/ground.ts";
import { mechanicOf } from "../../../shared/raid/mechanic.ts";
import { cancelsBlows } from "../../../shared/raid/traits.ts";
import { isArmoured } from "../../../shared/view/armour.ts";
import type { HeroFrame, RaidEvent, RaidFrame } from "../../../shared/view/raid-frame.ts";
import { gainAndPanAt } from "../mix/spatial.ts";
import { VoicePool } from "../mix/voice-pool.ts";
import {
  bellLayers,
  crackLayers,
  delayLayers,
  metalLayers,
  repeatLayers,
  sinePartials,
  thudLayers,
} from "../synth/layers.ts";
import type { SampleBank } from "../synth/sample-bank.ts";
import type { SoundRecipe } from "../synth/sound.ts";
import { grindLayers, steamLayers } from "../synth/textures.ts";
import { followsOn } from "./follows-on.ts";

export const ARMOUR_SOUNDS = {
  /** A blade meets armour, before it is known whether the blow went through. */
  touch: { peak: 0.36, layers: crackLayers([2600, 1500], 0.12) },
  /** A dull, hollow note, with none of a hit's noise or weight. It is over before the next blow. */
  clang: { peak: 0.5, crush: 1.3, layers: sinePartials(1, 1.13, 1.58)(392, 0.3) },
  // Bolts draw back, steam escapes, and two notes rise.
  open: {
    peak: 0.55,
    crush: 1.6,
    layers: [
      ...[700, 880, 1100].flatMap((pitch, index) => delayLayers(0.09 * index, metalLayers(pitch, 0.12))),
      ...delayLayers(0.25, steamLayers([1600, 4200, 5000], { attack: 0.08, hold: 0.35, decay: 0.8 }), 2.5),
      ...delayLayers(0.45, bellLayers(587, 0.8), 0.5),
      ...delayLayers(0.6, bellLayers(880, 1.1), 0.5),
    ],
  },
  // Plates slide, slam and lock.
  shut: {
    peak: 0.6,
    crush: 2,
    layers: [
      ...grindLayers([60, 35], [900, 450], { attack: 0.2, decay: 0.1 }),
      ...delayLayers(0.24, [...thudLayers(56, 0.45), ...metalLayers(311, 0.6)]),
      ...repeatLayers([0.55, 0.68], metalLayers(620, 0.08, 0.6)),
    ],
  },
} satisfies Record<string, SoundRecipe>;

export function armourSoundsOf({ boss, creatures = {}, mechanics }: RaidEncounter): SoundRecipe[] {
  const hasArmour =
    [boss.species, ...(Object.keys(creatures) as SpeciesId[])].some(cancelsBlows) ||
    Object.values(mechanics).some(({ bossTakes }) => bossTakes !== undefined);
  return hasArmour ? Object.values(ARMOUR_SOUNDS) : [];
}

function mayCancel(frame: RaidFrame, from: Point, id: number): boolean {
  const enemy = id === BOSS_ID ? frame.boss : frame.creatures.find((each) => each.id === id);
  return !!enemy && isArmoured(frame, enemy, from);
}

/** The ids of the areas that lay the boss open, and of those that guard it. */
function armourOf({ encounter, telegraphs, tick, boss }: RaidFrame): Record<"openings" | "guards", number[]> {
  const idsWhere = (holds: (takes: number) => boolean) =>
    telegraphs
      .filter(
        (each) =>
          tick <= each.blastTick &&
          each.progress < 100 &&
          holds(mechanicOf(encounter, each).bossTakes ?? 100),
      )
      .map(({ id }) => id);
  const isKnockedOpen = boss.action.kind === "stagger" && cancelsBlows(encounter.boss.species);
  return {
    openings: [...idsWhere((takes) => takes > 100), ...(isKnockedOpen ? [-1] : [])],
    guards: idsWhere((takes) => takes < 100),
  };
}

/** Blows that an enemy cancels, and a boss's armour as it opens and shuts. */
export class ArmourAudio {
  private readonly pool: VoicePool;
  /** By seat, the sound of the last blow that had to wait for the server. */
  private readonly heldHits = new Map<number, SoundRecipe>();
  private before: RaidFrame | undefined;

  constructor(bank: SampleBank, output: AudioNode) {
    this.pool = new VoicePool(bank, output, { voices: 1, gap: 1, variation: 0 });
  }

  /** A blow that may be cancelled keeps its `hit` for the verdict, or a cancelled one would be heard as both. */
  soundOfStrike(
    frame: RaidFrame,
    hero: HeroFrame,
    enemy: number,
    hit: SoundRecipe,
    isOwn: boolean,
  ): SoundRecipe | undefined {
    if (!mayCancel(frame, hero, enemy)) return hit;
    this.heldHits.set(hero.seat, hit);
    return isOwn ? ARMOUR_SOUNDS.touch : undefined;
  }

  soundOfVerdict(
    frame: RaidFrame,
    hero: HeroFrame,
    { type, enemy }: Extract<RaidEvent, { type: "damage" | "blocked" }>,
  ): SoundRecipe | undefined {
    // That blow has already been heard glancing off.
    if (enemy === BOSS_ID && bossTakesFrom(frame, hero) === 0) return undefined;
    if (type === "blocked") return ARMOUR_SOUNDS.clang;
    return mayCancel(frame, hero, enemy) ? this.heldHits.get(hero.seat) : undefined;
  }

  follow(frame: RaidFrame, listener: Point): void {
    const { before } = this;
    this.before = frame;
    if (!followsOn(before, frame) || frame.stage !== "fighting") return;
    const [was, is] = [armourOf(before), armourOf(frame)];
    const hasNew = (kind: keyof typeof is) => is[kind].some((id) => !was[kind].includes(id));
    const hasEnded = (kind: keyof typeof is) => was[kind].length > 0 && is[kind].length === 0;
    const place = gainAndPanAt(listener, frame.boss);
    if (hasNew("openings") || hasEnded("guards")) this.pool.play(ARMOUR_SOUNDS.open, place);
    else if (hasNew("guards") || hasEnded("openings")) this.pool.play(ARMOUR_SOUNDS.shut, place);
  }
}
