import { enterRoom } from "../../platform/navigation.ts";
import { Editor } from "./editor/editor.tsx";
import type { PageProps } from "../../ui/page.tsx";

/** No room is opened until there is a roster to send to it. */
export default function BrawlPage({ onBack }: PageProps) {
  return <Editor onBack={onBack} onReady={() => enterRoom({ kind: "brawl" })} />;
}
