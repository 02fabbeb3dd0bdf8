import { useEffect, useState } from "preact/hooks";
import { CHEERS, type Cheer } from "../../../shared/protocol/live.ts";
import { CHEER_SOUNDS } from "../../audio/cheer-sounds.ts";
import { sound } from "../../audio/sound.ts";
import type { RoomSession } from "../../net/room-session.ts";
import { settings } from "../../platform/settings.ts";

const SHOWN_MS = 3000;
/** A crowd that never stops must not drown the fight. */
const SOUND_EVERY_MS = 2000;

export interface CheerCount {
  cheer: Cheer;
  count: number;
}

/** Plays the audience's cheers, unless they are muted. Returns those still going, each counted since it began. */
export function useCheers({ cheers }: RoomSession): CheerCount[] {
  const [counts, setCounts] = useState<Partial<Record<Cheer, number>>>({});
  const isOn = settings.value.cheers;
  useEffect(() => {
    if (!isOn) return undefined;
    const timers = new Map<Cheer, ReturnType<typeof setTimeout>>();
    const old = cheers.peek();
    let soundedAt = -Infinity;
    const stop = cheers.subscribe((batch) => {
      const received = CHEERS.filter((cheer) => batch[cheer]).sort(
        (a, b) => (batch[b] ?? 0) - (batch[a] ?? 0),
      );
      if (batch === old || !received[0]) return;
      for (const cheer of received) {
        setCounts((last) => ({ ...last, [cheer]: (last[cheer] ?? 0) + (batch[cheer] ?? 0) }));
        clearTimeout(timers.get(cheer));
        timers.set(
          cheer,
          setTimeout(() => setCounts((last) => ({ ...last, [cheer]: 0 })), SHOWN_MS),
        );
      }
      if (performance.now() - soundedAt < SOUND_EVERY_MS) return;
      soundedAt = performance.now();
      sound.cue(CHEER_SOUNDS[received[0]]);
    });
    return () => {
      stop();
      timers.forEach(clearTimeout);
      setCounts({});
    };
  }, [cheers, isOn]);
  return CHEERS.map((cheer) => ({ cheer, count: counts[cheer] ?? 0 })).filter(({ count }) => count > 0);
}
