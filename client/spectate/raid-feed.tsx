import { useRef, useState } from "preact/hooks";
import { partyColour } from "../../shared/content/colours.ts";
import type { RaidFrame } from "../../shared/view/frame.ts";
import { useFrame } from "../app/frames.ts";
import { isolated, texts } from "../i18n/index.ts";
import { newsOver, withNews, type News } from "./raid-news.ts";
import { spectateTexts } from "./texts.ts";

const LINES = 4;

function sentenceOf(news: News): string {
  const t = spectateTexts().news;
  if (news.kind === "hurt") return t.hurt(isolated(news.hero.name), news.amount);
  if (news.kind === "joined") return texts.value.joined(isolated(news.hero.name));
  if (news.kind === "slain") return t.slain[news.species];
  if (news.kind === "phase") return texts.value.phases[news.phase] ?? "";
  if ("hero" in news) return t[news.kind](isolated(news.hero.name));
  if (news.kind === "won") return texts.value.yetiFell;
  return news.kind === "lost" ? texts.value.partyFell : t[news.kind];
}

interface Props {
  frame: RaidFrame;
  /** The frames that led to the one just sought. */
  history: (() => RaidFrame[]) | undefined;
}

/** What has just happened, in words. */
export function RaidFeed({ frame: { heroes }, history }: Props) {
  const [feed, setFeed] = useState<readonly News[]>([]);
  const round = useRef<number>(undefined);
  useFrame(({ frame, events, sought }) => {
    if (sought || frame.round !== round.current) setFeed(newsOver(history?.() ?? []));
    else setFeed((before) => withNews(before, frame, events));
    round.current = frame.round;
  });
  // A name may have been hidden since its line was written.
  const renamed = (news: News): News =>
    "hero" in news
      ? { ...news, hero: heroes.find(({ seat }) => seat === news.hero.seat) ?? news.hero }
      : news;
  return (
    <div class="feed" role="log" aria-label={spectateTexts().feed} data-testid="feed">
      {feed.slice(-LINES).map((news) => (
        <p key={news.key} style={"hero" in news ? { "--tint": partyColour(news.hero.colour) } : {}}>
          {sentenceOf(renamed(news))}
        </p>
      ))}
    </div>
  );
}
