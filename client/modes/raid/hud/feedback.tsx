import { useRef, useState } from "preact/hooks";
import type { Point } from "../../../../shared/math/geometry.ts";
import { metres } from "../../../../shared/math/units.ts";
import { vibrateIfEnabled } from "../../../platform/haptics.ts";
import { bidiIsolate, texts } from "../../../platform/language/index.ts";
import { useRaidFrame } from "../../../render/raid-frame-source.ts";
import { toast } from "../../../ui/toast.tsx";
import { phaseTitle } from "../../../widgets/raid/mechanic-texts.ts";

/** In milliseconds, on and off by turns. The first that applies wins: a second call would cut it short. */
const VIBRATIONS = [
  ["hurt", 50],
  ["perfect", [20, 50, 20]],
  ["strike", 10],
] as const;
/** For this long after a perfect dodge, a hit does not cut its pattern short. */
const PERFECT_TICKS = 4;
const ABOVE_HEAD = metres(2.6);

/** A title as the boss wakes, at each change of phase, and when the break gauge staggers it. */
export function FightBanner() {
  const [banner, setBanner] = useState<{ text: string; tick: number; isBreak: boolean }>();
  useRaidFrame(({ frame: { encounter, phase, tick }, events, sought }) => {
    if (sought) setBanner(undefined);
    for (const event of events) {
      if (event.type === "break") setBanner({ text: texts.peek().broken, tick, isBreak: true });
      else if (event.type === "phase" || (event.type === "stage" && event.stage === "fighting"))
        setBanner({ text: phaseTitle(encounter, phase), tick, isBreak: false });
    }
  });
  if (!banner) return null;
  return (
    <h2 key={banner.tick} class={`banner ${banner.isBreak ? "break" : ""}`} aria-live="polite">
      {banner.text}
    </h2>
  );
}

/** Feedback for raid events outside the scene: vibration, a red edge, a word for a perfect dodge and a title. */
export function RaidEventFeedback({ seat }: { seat: number | undefined }) {
  const [wounds, setWounds] = useState(0);
  const [perfect, setPerfect] = useState<Point>();
  const perfectTick = useRef(-Infinity);

  useRaidFrame(({ frame, events, project }) => {
    if (events.length === 0) return;
    const heroIn = (wanted: number | undefined) => frame.heroes.find((hero) => hero.seat === wanted);
    const mine = (type: string) =>
      events.some((event) => event.type === type && "seat" in event && event.seat === seat);

    const [cause, pattern] = VIBRATIONS.find(([type]) => mine(type)) ?? [];
    if (pattern && (cause !== "strike" || frame.tick - perfectTick.current > PERFECT_TICKS))
      vibrateIfEnabled(pattern);
    if (cause === "hurt") setWounds((count) => count + 1);

    const dodger = mine("perfect") && heroIn(seat);
    if (dodger) {
      perfectTick.current = frame.tick;
      setPerfect(project(dodger, ABOVE_HEAD));
    }

    for (const event of events) {
      const newcomer = event.type === "joined" && heroIn(event.seat);
      if (newcomer && !newcomer.bot) toast(texts.peek().joined(bidiIsolate(newcomer.name)));
    }
  });

  return (
    <>
      {wounds > 0 && <div key={wounds} class="wound" />}
      {perfect && (
        <p
          key={`perfect ${perfectTick.current}`}
          class="perfect"
          style={{ left: `${perfect.x}px`, top: `${perfect.y}px` }}
        >
          {texts.value.perfectDodge}
        </p>
      )}
      <FightBanner />
    </>
  );
}
