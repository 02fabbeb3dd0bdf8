import type { BrawlFeed } from "../feed.ts";
import { brawlTexts } from "../texts.ts";

/** Shown once the fights have begun. Until then, `StartPanel` says it. */
export function HostAbsenceNotice({ feed }: { feed: BrawlFeed }) {
  const host = feed.host.value;
  if (host === "present" || !feed.playback.value?.displayedFight.value) return null;
  return (
    <p class="pill brawl-host-news" role="status" data-testid="host-news">
      {brawlTexts().arena.host[host]}
    </p>
  );
}
