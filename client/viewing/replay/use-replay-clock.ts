import { useEffect, useState } from "preact/hooks";
import { useAddressParam } from "../../platform/address-params.ts";
import { ReplayClock } from "./replay-clock.ts";

/** Safari throws once a page has changed its address 100 times in 30 seconds. */
const SAVE_EVERY_MS = 1000;

const readSeconds = (text: string) => (/^\d+$/.test(text) ? Number(text) : undefined);

/** A replay's clock. A stored one keeps its place in the address, as `?t=SECONDS`, until it has ended. */
export function useReplayClock(durationMs: number, isStored: boolean): ReplayClock {
  const [start, saveTime] = useAddressParam("t", readSeconds);
  const [clock] = useState(() => new ReplayClock(durationMs, isStored && start ? start * 1000 : 0));
  useEffect(() => {
    if (!isStored) return undefined;
    let savedTime = start;
    const timer = setInterval(() => {
      const seconds = Math.floor(clock.ms / 1000);
      const place = seconds > 0 && !clock.hasEnded ? seconds : undefined;
      if (place !== savedTime) saveTime((savedTime = place));
    }, SAVE_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return clock;
}
