import { useRef, useState } from "preact/hooks";
import { partyColour } from "../../../shared/content/party-colours.ts";
import type { HeroFrame, RaidFrame } from "../../../shared/view/raid-frame.ts";
import { bidiIsolate, texts } from "../../platform/language/index.ts";
import { useRaidFrame } from "../../render/raid-frames.ts";
import { entriesFromFrames, inDisplayOrder, withNewEntries, type RaidLogEntry } from "./raid-log-entries.ts";
import { spectatorTexts } from "./texts.ts";

const LINES = 4;

function sentenceOf(news: RaidLogEntry, nameOf: (hero: HeroFrame) => string): string {
  const t = spectatorTexts().news;
  if (news.kind === "down") return t.down(news.fallen.map(nameOf));
  if (news.kind === "hurt") return t.hurt(nameOf(news.hero), news.amount);
  if (news.kind === "joined") return texts.value.joined(nameOf(news.hero));
  if (news.kind === "slain") return t.slain[news.species];
  if (news.kind === "phase") return texts.value.phases[news.phase] ?? "";
  if ("hero" in news) return t[news.kind](nameOf(news.hero));
  if (news.kind === "won") return texts.value.yetiFell;
  return news.kind === "lost" ? texts.value.partyFell : t[news.kind];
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
        .map((news) => (
          <p
            key={news.key}
            style={"hero" in news ? { "--tint": partyColour(news.hero.colour) } : {}}
            class={news.kind}
          >
            {sentenceOf(news, nameOf)}
          </p>
        ))}
    </div>
  );
}
