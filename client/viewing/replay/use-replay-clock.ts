import { useEffect, useState } from "preact/hooks";
import { useAddressParam } from "../../platform/address-params.ts";
import { ReplayClock } from "./replay-clock.ts";

/** Safari throws once a page has changed its address 100 times in 30 seconds. */
const SAVE_EVERY_MS = 1000;

const readCount = (text: string) => (/^\d+$/.test(text) ? Number(text) : undefined);

/**
 * A replay's clock. A stored one keeps its place in the address, as `?t=SECONDS`, until it has ended. A link from a
 * recap gives `?tick=` instead, which `msOfTick` turns into a place.
 */
export function useReplayClock(
  durationMs: number,
  isStored: boolean,
  msOfTick?: (tick: number) => number,
): ReplayClock {
  const [start, saveTime] = useAddressParam("t", readCount);
  const [tick, saveTick] = useAddressParam("tick", readCount);
  const [clock] = useState(() => {
    const startMs = tick !== undefined && msOfTick ? msOfTick(tick) : (start ?? 0) * 1000;
    return new ReplayClock(durationMs, isStored ? startMs : 0);
  });
  useEffect(() => {
    if (!isStored) return undefined;
    let savedTime = start;
    const timer = setInterval(() => {
      const seconds = Math.floor(clock.ms / 1000);
      const place = seconds > 0 && !clock.hasEnded ? seconds : undefined;
      if (place === savedTime) return;
      if (savedTime === start && tick !== undefined) saveTick(undefined);
      saveTime((savedTime = place));
    }, SAVE_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return clock;
}
