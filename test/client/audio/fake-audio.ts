import { vi } from "vitest";
import * as EXTRA_SOUNDS from "../../../client/audio/extra-sounds.ts";
import { soundsNeeded } from "../../../client/audio/raid/encounter-sounds.ts";
import { RaidAudio } from "../../../client/audio/raid/raid-audio.ts";
import { needsExtraSounds } from "../../../client/audio/request-extra-sounds.ts";
import { soundDuration } from "../../../client/audio/synth/sound.ts";
import { TICKS_PER_SECOND } from "../../../shared/math/units.ts";
import { eventsBetweenFrames } from "../../../shared/view/raid-events.ts";
import { snapshotOfRaid } from "../../../shared/view/raid-snapshot.ts";
import { snapshotToFrame } from "../../../shared/view/snapshot-to-frame.ts";

/**
 * Listens to a raid from `seat`, with nodes that only note what they are told. `played` gets each sound, with its
 * `gain`, `rate`, `skip`, and when it `starts` and `ends` in seconds. One that its encounter does not load throws.
 * With `downloads`, the extra sounds have arrived, if the encounter asks for them.
 */
export function listenTo(state, seat, { downloads = false } = {}) {
  const extras = downloads && needsExtraSounds(state.setup.encounter) ? EXTRA_SOUNDS : undefined;
  const played = [];
  const context = { currentTime: 0 };
  const loaded = new Set(soundsNeeded(state.setup.encounter, 0, extras));

  class FakeNode {
    context = context;
    connect(next) {
      return (this.next = next);
    }
  }
  vi.stubGlobal("StereoPannerNode", FakeNode);
  vi.stubGlobal(
    "GainNode",
    class extends FakeNode {
      constructor(_, { gain }) {
        super();
        this.loudest = gain;
        this.gain = { setTargetAtTime: (value) => (this.loudest = Math.max(this.loudest, value)) };
      }
    },
  );
  vi.stubGlobal(
    "AudioBufferSourceNode",
    class extends FakeNode {
      constructor(_, { buffer, playbackRate }) {
        super();
        this.note = { sound: buffer.sound, rate: playbackRate };
      }
      start(starts, skip) {
        const ends = starts + (soundDuration(this.note.sound) - skip) / this.note.rate;
        played.push(Object.assign(this.note, { starts, skip, ends, gain: this.next.loudest }));
      }
      stop(at) {
        this.note.ends = Math.min(this.note.ends, at);
      }
    },
  );

  const bank = {
    get(sound) {
      if (!loaded.has(sound)) throw new Error(`Never loaded: ${JSON.stringify(sound)}`);
      return { sound, duration: soundDuration(sound) };
    },
  };
  const audio = new RaidAudio(bank, new FakeNode());
  let before;

  /** Plays the raid as it is now, with any further events. Returns the events, and the sounds that started. */
  function hear(...more) {
    const frame = snapshotToFrame(snapshotOfRaid(state));
    const events = [...eventsBetweenFrames(before, frame), ...more];
    const count = played.length;
    context.currentTime = frame.tick / TICKS_PER_SECOND;
    audio.play(frame, events, seat, extras);
    before = frame;
    return { events, sounds: played.slice(count).map(({ sound }) => sound) };
  }

  hear();
  return { played, hear, of: (...sounds) => played.filter(({ sound }) => sounds.includes(sound)) };
}
