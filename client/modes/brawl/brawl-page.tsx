import { enterRoom } from "../../platform/navigation.ts";
import type { PageProps } from "../../ui/page.tsx";
import { RosterEditor } from "./editor/editor.tsx";

/** No room is opened until there is a roster to send to it. */
export default function BrawlPage({ onBack }: PageProps) {
  return <RosterEditor onBack={onBack} onReady={() => enterRoom({ kind: "brawl" })} />;
}
