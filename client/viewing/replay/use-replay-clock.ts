import { useEffect, useState } from "preact/hooks";
import { useAddressParam } from "../../platform/address-params.ts";
import { ReplayClock } from "./replay-clock.ts";

/** Safari throws once a page has changed its address 100 times in 30 seconds. */
const SAVE_EVERY_MS = 1000;

const readSeconds = (text: string) => (/^\d+$/.test(text) ? Number(text) : undefined);

/** A replay's clock. A stored one keeps its place in the address, as `?t=SECONDS`, until it has ended. */
export function useReplayClock(durationMs: number, isStored: boolean): ReplayClock {
  const [start, keep] = useAddressParam("t", readSeconds);
  const [transport] = useState(() => new ReplayClock(durationMs, isStored && start ? start * 1000 : 0));
  useEffect(() => {
    if (!isStored) return undefined;
    let kept = start;
    const timer = setInterval(() => {
      const seconds = Math.floor(transport.ms / 1000);
      const place = seconds > 0 && !transport.hasEnded ? seconds : undefined;
      if (place !== kept) keep((kept = place));
    }, SAVE_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return transport;
}
