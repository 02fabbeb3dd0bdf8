import { arpeggioLayers, crackLayers, delayLayers, metalLayers } from "./synth/layers.ts";
import type { SoundLayer, SoundRecipe } from "./synth/sound.ts";

const buzz = (pitch: number): SoundLayer[] => [
  { wave: "square", pitch, lowpass: 1400, hold: 0.06, decay: 0.08 },
];

export const INTERFACE_SOUNDS = {
  click: { peak: 0.45, crush: 1.5, layers: [...metalLayers(1900, 0.1), ...crackLayers(4200, 0.015, 2)] },
  ping: { peak: 0.35, layers: arpeggioLayers([1175, 1760], 0.08, 0.5) },
  refused: { peak: 0.2, layers: [...buzz(392), ...delayLayers(0.12, buzz(277))] },
} satisfies Record<string, SoundRecipe>;

export type InterfaceCue = keyof typeof INTERFACE_SOUNDS;
