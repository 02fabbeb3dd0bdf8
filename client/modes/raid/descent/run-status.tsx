import "./run.css";
import { useRef } from "preact/hooks";
import { RUN_RULES } from "../../../../shared/descent/rules.ts";
import { secondsToTicks } from "../../../../shared/math/units.ts";
import type { RaidFrame } from "../../../../shared/view/raid-frame.ts";
import type { RunView } from "../../../../shared/view/run-view.ts";
import { BOON_SOUNDS } from "../../../audio/raid/boon-sounds.ts";
import { sound } from "../../../audio/sound.ts";
import { bidiIsolate } from "../../../platform/language/index.ts";
import { useRaidFrame } from "../../../render/raid-frame-source.ts";
import { runLabel } from "../../../widgets/descent/result.ts";
import { descentTexts } from "../../../widgets/descent/texts.ts";
import { secondsUntil } from "./choices.tsx";

/** Eight heroes' boons fire many times a second. */
const SPECTATORS_GAP_TICKS = secondsToTicks(0.7);

/** A player hears their own boons, and a spectator a few of everyone's. */
export function useBoonSounds(seat: number | undefined): void {
  const heardAt = useRef(-Infinity);
  useRaidFrame(({ events, frame: { tick } }) => {
    for (const event of events) {
      if (event.type !== "boon") continue;
      if (seat === undefined ? Math.abs(tick - heardAt.current) < SPECTATORS_GAP_TICKS : event.seat !== seat)
        continue;
      heardAt.current = tick;
      sound.cue(BOON_SOUNDS[event.boon.does]);
    }
  });
}

/** Before a fight: which run it is, or what the boss is waiting for. */
export function RunStatus({ frame, run }: { frame: RaidFrame; run: RunView }) {
  const t = descentTexts();
  if (frame.stage !== "sleeping" || run.stage === "voting") return null;
  const picking = frame.heroes.filter(({ seat, absent }) => run.offers[seat] && !absent);
  const names = picking.map(({ name }) => bidiIsolate(name));
  const isNear = run.stage === "picking" && run.endTick - frame.tick <= RUN_RULES.countdownTicks;
  return (
    <p class="pill run-status" role="status" data-testid="run-status">
      {isNear
        ? t.wakesIn(secondsUntil(run.endTick, frame))
        : picking.length > 0
          ? t.stillPicking(picking.length > 2 ? t.heroes(picking.length) : names.join(", "))
          : runLabel(run)}
    </p>
  );
}
