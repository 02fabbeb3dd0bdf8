import { replayPath } from "../../../shared/protocol/pages.ts";
import { openReplay } from "../../platform/navigation.ts";
import { Icon } from "../../ui/icon.tsx";
import { recordTexts } from "./texts.ts";

/** A real link, to be copied or opened in another tab. Without a replay it only keeps its place in the row. */
export function ReplayLink({ id }: { id: string | null }) {
  if (!id) return <span class="replay-link" />;
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    openReplay(id);
  };
  const label = recordTexts().replay;
  return (
    <a
      class="replay-link"
      href={replayPath(id)}
      aria-label={label}
      title={label}
      data-testid="replay-link"
      onClick={follow}
    >
      <Icon name="replay" />
    </a>
  );
}
