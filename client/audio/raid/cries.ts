import type { SpeciesId } from "../../../shared/content/bestiary/species.ts";
import type { RaidEncounter } from "../../../shared/content/bosses/types.ts";
import { getOwn } from "../../../shared/content/get-own.ts";
import type { ExtraSounds } from "../request-extra-sounds.ts";
import { delayLayers, explosionLayers, thudLayers, whooshLayers, type Envelope } from "../synth/layers.ts";
import type { SoundRecipe } from "../synth/sound.ts";
import { scaled, SPECIES_VOICES, type SpeciesVoice } from "./species-voices.ts";

/** It roars at each new phase, and reels when it is staggered. */
export type BossCries = Record<
  "sleep" | "entrance" | "roar" | "attack" | "step" | "pain" | "reel" | "howl" | "gloat" | "death",
  SoundRecipe
>;
export type CreatureCries = Record<"arrive" | "attack" | "death", SoundRecipe>;

/** A summoned creature is higher and quieter than a boss, so that the boss's warnings come through. */
const SUMMONED = { pitch: 1.7, mouth: 1.25 };

const crier =
  (voice: SpeciesVoice, size = { pitch: 1, mouth: 1 }) =>
  (pitch: number[], mouth: number[], envelope: Envelope) =>
    voice.throat(scaled(pitch, voice.pitch * size.pitch), scaled(mouth, voice.mouth * size.mouth), envelope);

function bossCries(voice: SpeciesVoice): BossCries {
  const cry = crier(voice);
  const laugh = cry([92, 70], [620, 450], { attack: 0.04, hold: 0.1, decay: 0.3 });
  const cries = {
    sleep: {
      peak: 0.4,
      layers: [
        {
          wave: "sawtooth",
          pitch: scaled([26, 36, 30], voice.pitch),
          rasp: 150,
          bands: [scaled([340, 520, 440], voice.mouth), 950 * voice.mouth],
          q: 4,
          attack: 0.7,
          hold: 0.4,
          decay: 0.5,
        },
        ...delayLayers(1.6, whooshLayers(scaled([900, 400], voice.mouth), 0.3, 1.2, 0.8)),
      ],
    },
    roar: {
      peak: 0.65,
      crush: 2.5,
      layers: cry([52, 88, 84, 70, 50, 40], [340, 720, 760, 620, 400, 320], {
        attack: 0.55,
        hold: 1.05,
        decay: 1.1,
      }),
    },
    attack: {
      peak: 0.48,
      crush: 2.2,
      layers: cry([56, 80, 62, 46], [380, 660, 480, 340], { attack: 0.1, hold: 0.4, decay: 0.6 }),
    },
    step: { peak: 0.32, crush: 2, layers: voice.step },
    pain: {
      peak: 0.42,
      crush: 2.2,
      layers: cry([112, 90, 62, 50], [760, 600, 400, 340], { attack: 0.04, hold: 0.25, decay: 0.55 }),
    },
    howl: {
      peak: 0.55,
      crush: 2.2,
      layers: cry([80, 150, 165, 160, 120], [380, 520, 560, 480], { attack: 0.3, hold: 0.7, decay: 0.5 }),
    },
    gloat: {
      peak: 0.48,
      crush: 2.2,
      layers: [0, 0.32, 0.64, 1].flatMap((at) => delayLayers(at, laugh, 1 - at / 3)),
    },
    death: {
      peak: 0.65,
      crush: 2.5,
      layers: [
        ...cry([98, 104, 72, 48, 30], [700, 780, 520, 360, 280], { attack: 0.08, hold: 1.1, decay: 1.3 }),
        ...delayLayers(1.1, explosionLayers(45, 1.2), 0.7),
        ...delayLayers(0.8, whooshLayers([1500, 6000], 0.7, 1.1, 0.8)),
      ],
    },
  } satisfies Partial<BossCries>;
  return { ...cries, entrance: cries.roar, reel: cries.pain };
}

function creatureCries(voice: SpeciesVoice): CreatureCries {
  const cry = crier(voice, SUMMONED);
  return {
    arrive: {
      peak: 0.3,
      layers: cry([95, 150, 155, 148, 115], [380, 600, 440], { attack: 0.12, hold: 0.5, decay: 0.45 }),
    },
    attack: {
      peak: 0.2,
      layers: cry([60, 90, 75], [380, 600, 480], { attack: 0.08, hold: 0.15, decay: 0.3 }),
    },
    death: {
      peak: 0.34,
      layers: [
        ...cry([200, 135, 75], [620, 500, 340], { attack: 0.05, hold: 0.12, decay: 0.45 }),
        ...delayLayers(0.4, [...thudLayers(95, 0.25), ...whooshLayers([2000, 5500], 0.2, 0.6, 1.2)], 0.5),
      ],
    },
  };
}

const CRIES = Object.fromEntries(
  Object.entries(SPECIES_VOICES).map(([species, voice]) => [
    species,
    { boss: bossCries(voice), creature: creatureCries(voice) },
  ]),
);

/** Undefined for a hero's class, which the encounter's schema refuses as an enemy. */
export const criesOf = (species: SpeciesId) => getOwn(CRIES, species);

export const bossCriesOf = ({ boss }: RaidEncounter, extras?: ExtraSounds): BossCries | undefined =>
  extras?.BOSS_CRIES[boss.species] ?? criesOf(boss.species)?.boss;

export const WINGBEAT_SOUND: SoundRecipe = { peak: 0.24, layers: whooshLayers([350, 750, 320], 0.1, 0.3) };
