import type { ComponentChildren } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import { partyColour } from "../../../shared/content/party-colours.ts";
import { FLOORS } from "../../../shared/descent/rules.ts";
import { TICK_MS } from "../../../shared/math/units.ts";
import type { PlayableRaidReplay, RaidMarker } from "../../../shared/replay/index.ts";
import { bidiIsolate, formatDuration, texts } from "../../platform/language/index.ts";
import { useFrameSource } from "../../render/raid-frame-source.ts";
import { runLabel } from "../../widgets/descent/result.ts";
import { descentTexts } from "../../widgets/descent/texts.ts";
import { RaidSpectator } from "../hud/raid-spectator.tsx";
import { spectatorTexts } from "../hud/texts.ts";
import { ReplayControls } from "./controls.tsx";
import { RaidReplayFrames } from "./raid-frames.ts";
import type { SeekBarMark } from "./seek-bar.tsx";
import { replayTexts } from "./texts.ts";
import { useReplayClock } from "./use-replay-clock.ts";
import { bossName, phaseTitle } from "../../widgets/raid/mechanic-texts.ts";
import type { Moment } from "../../../shared/view/recap-findings.ts";
import { bossHealthLeft } from "../../modes/raid/outcome/outcome.tsx";
import { useAddressParam } from "../../platform/address-params.ts";
import { Button } from "../../ui/button.tsx";
import { msBeforeTick } from "./moment.ts";
import { RaidReplayResult } from "./raid-result.tsx";
import { bossTexts } from "../../widgets/bosses/texts.ts";
import { isPracticeFight } from "../../../shared/view/raid-frame.ts";

interface Props {
  replay: PlayableRaidReplay;
  isStored: boolean;
  tools: ComponentChildren;
  /** A frame could not be read. */
  onFault: (error: unknown) => void;
}

/** A bot's is negative. */
const readSeat = (text: string) => (/^-?\d+$/.test(text) ? Number(text) : undefined);

const titleOf = (replay: PlayableRaidReplay): string =>
  ({
    won:
      replay.run?.depth === FLOORS.length - 1 ? descentTexts().won : texts.value.bossFell(bossName(replay)),
    lost: texts.value.partyFell,
    abandoned: replayTexts().abandoned,
  })[replay.result.outcome];

function markOf(replay: PlayableRaidReplay, { ms, kind, seat, phase = 0 }: RaidMarker): SeekBarMark {
  // Each floor of a run has its own boss.
  const frame = replay.frameAt(ms);
  const ending = frame.stage === "won" ? texts.value.bossFell(bossName(frame)) : titleOf(replay);
  if (kind !== "death")
    return { ms, kind: "phase", label: kind === "end" ? ending : phaseTitle(frame.encounter, phase) };
  const hero = frame.heroes.find((each) => each.seat === seat);
  const label = spectatorTexts().events.down([bidiIsolate(hero?.name ?? "?")]);
  return { ms, kind, label, colour: hero && partyColour(hero.colour) };
}

export function RaidReplayPlayer({ replay, isStored, tools, onFault }: Props) {
  const t = texts.value;
  // A damaged frame must not stop the loop, which the whole game shares.
  function catchingFaults<Value>(read: () => Value, otherwise: Value): Value {
    try {
      return read();
    } catch (error) {
      onFault(error);
      return otherwise;
    }
  }
  const msOfTick = (tick: number) => catchingFaults(() => msBeforeTick(replay, tick), 0);
  const clock = useReplayClock(replay.durationMs, isStored, msOfTick);
  const [frames] = useState(() => new RaidReplayFrames(replay, clock));
  const next = useCallback(
    (seconds: number) => catchingFaults(() => frames.next(seconds * 1000), undefined),
    [],
  );
  useFrameSource(next);
  const marks = useMemo(
    () => catchingFaults(() => replay.markers.map((marker) => markOf(replay, marker)), []),
    [t],
  );

  const [linkedSeat, saveSeat] = useAddressParam("hero", readSeat);
  const [follows, setFollows] = useState({ seat: isStored ? linkedSeat : undefined });
  function watch({ tick, seat }: Moment): void {
    clock.playFrom(msOfTick(tick));
    setFollows({ seat });
    if (isStored) saveSeat(seat);
  }

  const frame = frames.frame.value;
  const { run } = replay;
  const { outcome, difficulty, fightMs } = replay.result;
  // A victory's title names the boss already.
  const boss = outcome !== "won" && (replay.recap ? bidiIsolate(bossName(replay)) : bossHealthLeft(frame));
  const detail = [
    run ? runLabel(run) : t.difficulties[difficulty],
    formatDuration((fightMs + (run?.earlierTicks ?? 0) * TICK_MS) / 1000),
    boss,
    isPracticeFight(frame) && bossTexts().practice,
  ]
    .filter(Boolean)
    .join(" · ");
  return (
    <RaidSpectator
      {...{ frame, tools, follows }}
      history={() => catchingFaults(() => frames.history(), [])}
      footer={
        <ReplayControls {...{ clock, marks }}>
          <Button
            look="bare"
            icon="trophy"
            label={replayTexts().recap}
            testId="to-recap"
            onPress={() => clock.seek(replay.durationMs)}
          />
        </ReplayControls>
      }
    >
      <RaidReplayResult
        {...{ clock, detail, frame }}
        onWatch={watch}
        title={titleOf(replay)}
        endedAt={replay.endedAt}
      />
    </RaidSpectator>
  );
}
