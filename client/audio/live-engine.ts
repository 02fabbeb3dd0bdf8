import { AudioEngine } from "./audio-engine.ts";
import type { Volumes } from "./mix/mixer.ts";
import { SampleBank } from "./synth/sample-bank.ts";

/** Builds the audio graph, and starts to render its sounds. Nothing in the first download may import what this does. */
export function startEngine(context: AudioContext, volumes: Volumes): AudioEngine {
  const engine = new AudioEngine(context, new SampleBank(), volumes);
  engine.load().catch((error: unknown) => console.warn("Some sounds could not be rendered.", error));
  return engine;
}
