import { enter } from "../app/navigation.ts";
import type { PageProps } from "../app/pages.ts";
import { Editor } from "./editor/editor.tsx";

/** No room is opened until there is a roster to send to it. */
export default function BrawlPage({ onBack }: PageProps) {
  return <Editor onBack={onBack} onReady={() => enter({ kind: "brawl" })} />;
}
