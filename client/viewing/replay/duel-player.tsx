import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { PlayableDuelReplay } from "../../../shared/replay/index.ts";
import { describeEnding } from "../../modes/duel/result-banner.tsx";
import { timeoutLogLines } from "../../modes/duel/timeout-log-lines.ts";
import { settings } from "../../platform/settings.ts";
import { fighterName, sideOfFighter } from "../../widgets/battle/fighter-lookup.ts";
import { battleHudTexts } from "../../widgets/battle/hud-texts.ts";
import { DuelSpectator } from "../hud/duel-spectator.tsx";
import { spectatorTexts } from "../hud/texts.ts";
import { ReplayControls } from "./controls.tsx";
import { DuelReplayFrames } from "./duel-frames.ts";
import { ReplayResult } from "./result.tsx";
import type { SeekBarMark } from "./seek-bar.tsx";
import { useReplayClock } from "./use-replay-clock.ts";

const SIDE_COLOURS = ["var(--frost)", "#ffab73"];

function marksOf(replay: PlayableDuelReplay): SeekBarMark[] {
  return replay.markers.map(({ ms, kind, fighter }) => {
    if (fighter === undefined) return { ms, kind, label: battleHudTexts().suddenDeath };
    const name = fighterName(replay.viewAt(0), fighter, replay.bestiary, settings.value.language);
    return {
      ms,
      kind,
      label: spectatorTexts().events.down([name]),
      colour: SIDE_COLOURS[sideOfFighter(fighter)],
    };
  });
}

interface Props {
  replay: PlayableDuelReplay;
  isStored: boolean;
  tools: ComponentChildren;
}

export function DuelReplayPlayer({ replay, isStored, tools }: Props) {
  const { log, players, duel, result, endedAt } = replay;
  const clock = useReplayClock(replay.durationMs, isStored);
  const [frames] = useState(() => new DuelReplayFrames(replay, clock));
  const marks = useMemo(() => marksOf(replay), [settings.value.language]);
  const { title, why } = describeEnding({ duel, side: undefined }, result);
  return (
    <DuelSpectator
      {...{ log, tools }}
      playback={frames}
      view={replay.viewAt(frames.shownEventCount.value)}
      owners={[players[0].name, players[1].name]}
      notes={timeoutLogLines({ duel, side: undefined })}
      verdict={result}
      footer={<ReplayControls {...{ clock, marks }} />}
    >
      <ReplayResult {...{ clock, title, endedAt }} detail={why} />
    </DuelSpectator>
  );
}
