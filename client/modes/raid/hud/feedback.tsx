import { useState } from "preact/hooks";
import { vibrateIfEnabled } from "../../../platform/haptics.ts";
import { bidiIsolate, texts } from "../../../platform/language/index.ts";
import { useRaidFrame } from "../../../render/raid-frame-source.ts";
import { toast } from "../../../ui/toast.tsx";

const VIBRATION_MS = { hurt: 50, strike: 10 };

/** A title as the Yeti wakes, and at each change of phase. */
export function PhaseBanner() {
  const [banner, setBanner] = useState<{ phase: number; tick: number }>();
  useRaidFrame(({ frame, events, sought }) => {
    if (sought) setBanner(undefined);
    if (
      events.some((event) => event.type === "phase" || (event.type === "stage" && event.stage === "fighting"))
    )
      setBanner({ phase: frame.phase, tick: frame.tick });
  });
  if (!banner) return null;
  return (
    <h2 key={banner.tick} class="banner" aria-live="polite">
      {texts.value.phases[banner.phase]}
    </h2>
  );
}

/** Feedback for raid events outside the scene: vibration, a red edge and a title. */
export function RaidEventFeedback({ seat }: { seat: number | undefined }) {
  const [wounds, setWounds] = useState(0);

  useRaidFrame(({ frame, events }) => {
    const mine = (type: string) =>
      events.some((event) => event.type === type && "seat" in event && event.seat === seat);
    // The longer one wins: a second call would cut the first short.
    const vibration = (["hurt", "strike"] as const).find(mine);
    if (vibration) vibrateIfEnabled(VIBRATION_MS[vibration]);
    if (vibration === "hurt") setWounds((count) => count + 1);

    for (const event of events) {
      const newcomer =
        event.type === "joined" ? frame.heroes.find((hero) => hero.seat === event.seat) : undefined;
      if (newcomer && !newcomer.bot) toast(texts.peek().joined(bidiIsolate(newcomer.name)));
    }
  });

  return (
    <>
      {wounds > 0 && <div key={wounds} class="wound" />}
      <PhaseBanner />
    </>
  );
}
