import { useRef, useState } from "preact/hooks";
import { partyColour } from "../../../shared/content/party-colours.ts";
import type { HeroFrame, RaidFrame } from "../../../shared/view/raid-frame.ts";
import { bidiIsolate, texts } from "../../platform/language/index.ts";
import { useRaidFrame } from "../../render/raid-frame-source.ts";
import { entriesFromFrames, inDisplayOrder, withNewEntries, type RaidLogEntry } from "./raid-log-entries.ts";
import { spectatorTexts } from "./texts.ts";
import { bossName, phaseTitle } from "../../widgets/raid/mechanic-texts.ts";
import { speciesName } from "../../platform/language/heroes.ts";

const LINES = 4;

function sentenceOf(entry: RaidLogEntry, frame: RaidFrame, nameOf: (hero: HeroFrame) => string): string {
  const t = spectatorTexts().events;
  if (entry.kind === "down") return t.down(entry.fallen.map(nameOf));
  if (entry.kind === "hurt") return t.hurt(nameOf(entry.hero), entry.amount);
  if (entry.kind === "joined") return texts.value.joined(nameOf(entry.hero));
  if (entry.kind === "slain") return t.slain(speciesName(entry.species));
  if (entry.kind === "phase") return phaseTitle(frame.encounter, entry.phase);
  if ("hero" in entry) return t[entry.kind](nameOf(entry.hero));
  if (entry.kind === "lost") return texts.value.partyFell;
  return (entry.kind === "won" ? texts.value.bossFell : t[entry.kind])(bossName(frame));
}

interface Props {
  frame: RaidFrame;
  /** The frames that led to the one just sought. */
  history: (() => RaidFrame[]) | undefined;
}

/** What has just happened, in words. */
export function RaidEventLog({ frame, history }: Props) {
  const [feed, setFeed] = useState<readonly RaidLogEntry[]>([]);
  const round = useRef<number>(undefined);
  useRaidFrame(({ frame: drawn, events, sought }) => {
    if (sought || drawn.round !== round.current) setFeed(entriesFromFrames(history?.() ?? []));
    else setFeed((before) => withNewEntries(before, drawn, events));
    round.current = drawn.round;
  });
  // A name may have been hidden since its line was written.
  const nameOf = (hero: HeroFrame) =>
    bidiIsolate((frame.heroes.find(({ seat }) => seat === hero.seat) ?? hero).name);
  return (
    <div class="feed" role="log" aria-label={spectatorTexts().feed} data-testid="feed">
      {inDisplayOrder(feed)
        .slice(-LINES)
        .map((entry) => (
          <p
            key={entry.key}
            style={"hero" in entry ? { "--tint": partyColour(entry.hero.colour) } : {}}
            class={entry.kind}
          >
            {sentenceOf(entry, frame, nameOf)}
          </p>
        ))}
    </div>
  );
}
