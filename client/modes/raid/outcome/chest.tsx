import { useRef } from "preact/hooks";
import { metres } from "../../../../shared/math/units.ts";
import { useRaidFrame } from "../../../render/raid-frames.ts";
import { texts } from "../../../platform/language/index.ts";
import { Button } from "../../../ui/button.tsx";
import { keptOnScreen, placeAt } from "../../../ui/anchor.ts";

const MARGIN = { x: 100, y: 140 };

/** A button over the chest in the scene. It stays on screen, however far the hero is. */
export function Chest({ onOpen }: { onOpen: () => void }) {
  const element = useRef<HTMLDivElement>(null);
  useRaidFrame(({ frame, project }) => {
    if (element.current) placeAt(element.current, keptOnScreen(project(frame.yeti, metres(0.6)), MARGIN));
  });
  return (
    <div class="marker" ref={element}>
      <Button look="primary" class="chest" testId="chest" repeats onPress={onOpen}>
        <span>
          <b>{texts.value.lootChest}</b>
          <small>{texts.value.tapToOpen}</small>
        </span>
      </Button>
    </div>
  );
}
