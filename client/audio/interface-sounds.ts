import { arpeggio, crack, metal, shifted } from "./synth/kit.ts";
import type { Layer, Sound } from "./synth/sound.ts";

const buzz = (pitch: number): Layer[] => [{ wave: "square", pitch, lowpass: 1400, hold: 0.06, decay: 0.08 }];

export const INTERFACE_SOUNDS = {
  click: { peak: 0.45, crush: 1.5, layers: [...metal(1900, 0.1), ...crack(4200, 0.015, 2)] },
  ping: { peak: 0.35, layers: arpeggio([1175, 1760], 0.08, 0.5) },
  refused: { peak: 0.2, layers: [...buzz(392), ...shifted(0.12, buzz(277))] },
} satisfies Record<string, Sound>;

export type InterfaceCue = keyof typeof INTERFACE_SOUNDS;
