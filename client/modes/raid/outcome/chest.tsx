import { useRef } from "preact/hooks";
import { metres } from "../../../../shared/math/units.ts";
import { useRaidFrame } from "../../../render/raid-frame-source.ts";
import { Button } from "../../../ui/button.tsx";
import { clampToScreen, moveElementTo } from "../../../ui/screen-position.ts";
import { outcomeTexts } from "./texts.ts";

const MARGIN = { x: 100, y: 140 };

/** A button over the chest in the scene. It stays on screen, however far the hero is. */
export function ChestButton({ onOpen }: { onOpen: () => void }) {
  const element = useRef<HTMLDivElement>(null);
  useRaidFrame(({ frame, project }) => {
    if (element.current)
      moveElementTo(element.current, clampToScreen(project(frame.boss, metres(0.6)), MARGIN));
  });
  return (
    <div class="marker" ref={element}>
      <Button look="primary" class="chest" testId="chest" repeats onPress={onOpen}>
        <span>
          <b>{outcomeTexts().lootChest}</b>
          <small>{outcomeTexts().tapToOpen}</small>
        </span>
      </Button>
    </div>
  );
}
