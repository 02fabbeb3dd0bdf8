import type { BrawlFeed } from "../feed.ts";
import { brawlTexts } from "../texts.ts";

/** Once the fights have begun. Until then, the gathering says it. */
export function HostAbsenceNotice({ feed }: { feed: BrawlFeed }) {
  const host = feed.host.value;
  if (host === "present" || !feed.show.value?.staged.value) return null;
  return (
    <p class="pill brawl-host-news" role="status" data-testid="host-news">
      {brawlTexts().arena.host[host]}
    </p>
  );
}
