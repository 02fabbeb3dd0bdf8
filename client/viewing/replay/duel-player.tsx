import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { DuelReplay } from "../../../shared/replay/index.ts";
import { hudTexts } from "../../widgets/battle/hud-texts.ts";
import { fighterName, sideOfId } from "../../widgets/battle/roster.ts";
import { timeoutNotes } from "../../modes/duel/timeout-notes.ts";
import { verdictOf } from "../../modes/duel/verdict.tsx";
import { settings } from "../../platform/settings.ts";
import { DuelSpectator } from "../hud/duel-spectator.tsx";
import { spectateTexts } from "../hud/texts.ts";
import { Controls } from "./controls.tsx";
import { DuelReel } from "./duel-reel.ts";
import { ReplayResult } from "./result.tsx";
import type { Mark } from "./seek-bar.tsx";
import { useTransport } from "./use-transport.ts";

const SIDE_COLOURS = ["var(--frost)", "#ffab73"];

function marksOf(replay: DuelReplay): Mark[] {
  return replay.markers.map(({ ms, kind, fighter }) => {
    if (fighter === undefined) return { ms, kind, label: hudTexts().suddenDeath };
    const name = fighterName(replay.viewAt(0), fighter, settings.value.language);
    return { ms, kind, label: spectateTexts().news.down([name]), colour: SIDE_COLOURS[sideOfId(fighter)] };
  });
}

interface Props {
  replay: DuelReplay;
  isStored: boolean;
  tools: ComponentChildren;
}

export function DuelPlayer({ replay, isStored, tools }: Props) {
  const { log, players, duel, result, endedAt } = replay;
  const transport = useTransport(replay.durationMs, isStored);
  const [reel] = useState(() => new DuelReel(replay, transport));
  const marks = useMemo(() => marksOf(replay), [settings.value.language]);
  const { title, why } = verdictOf({ duel, side: undefined }, result);
  return (
    <DuelSpectator
      {...{ log, tools }}
      show={reel}
      view={replay.viewAt(reel.told.value)}
      owners={[players[0].name, players[1].name]}
      notes={timeoutNotes({ duel, side: undefined })}
      verdict={result}
      footer={<Controls {...{ transport, marks }} />}
    >
      <ReplayResult {...{ transport, title, endedAt }} detail={why} />
    </DuelSpectator>
  );
}
