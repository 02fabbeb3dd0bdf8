import { useRef, useState } from "preact/hooks";
import { partyColour } from "../../../shared/content/party-colours.ts";
import type { HeroFrame, RaidFrame } from "../../../shared/view/raid-frame.ts";
import { bidiIsolate, texts } from "../../platform/language/index.ts";
import { useRaidFrame } from "../../render/raid-frame-source.ts";
import { entriesFromFrames, inDisplayOrder, withNewEntries, type RaidLogEntry } from "./raid-log-entries.ts";
import { spectatorTexts } from "./texts.ts";

const LINES = 4;

function sentenceOf(entry: RaidLogEntry, nameOf: (hero: HeroFrame) => string): string {
  const t = spectatorTexts().events;
  if (entry.kind === "down") return t.down(entry.fallen.map(nameOf));
  if (entry.kind === "hurt") return t.hurt(nameOf(entry.hero), entry.amount);
  if (entry.kind === "joined") return texts.value.joined(nameOf(entry.hero));
  if (entry.kind === "slain") return (t.slain as Record<string, string>)[entry.species] ?? "";
  if (entry.kind === "phase") return texts.value.phases[entry.phase] ?? "";
  if ("hero" in entry) return t[entry.kind](nameOf(entry.hero));
  if (entry.kind === "won") return texts.value.yetiFell;
  return entry.kind === "lost" ? texts.value.partyFell : t[entry.kind];
}

interface Props {
  frame: RaidFrame;
  /** The frames that led to the one just sought. */
  history: (() => RaidFrame[]) | undefined;
}

/** What has just happened, in words. */
export function RaidEventLog({ frame: { heroes }, history }: Props) {
  const [feed, setFeed] = useState<readonly RaidLogEntry[]>([]);
  const round = useRef<number>(undefined);
  useRaidFrame(({ frame, events, sought }) => {
    if (sought || frame.round !== round.current) setFeed(entriesFromFrames(history?.() ?? []));
    else setFeed((before) => withNewEntries(before, frame, events));
    round.current = frame.round;
  });
  // A name may have been hidden since its line was written.
  const nameOf = (hero: HeroFrame) =>
    bidiIsolate((heroes.find(({ seat }) => seat === hero.seat) ?? hero).name);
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
            {sentenceOf(entry, nameOf)}
          </p>
        ))}
    </div>
  );
}
