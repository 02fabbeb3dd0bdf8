import type { Ref } from "preact";
import { WILDS_RULES } from "../../../shared/content/wilds/rules.ts";
import type { WildsContent } from "../../../shared/content/wilds/types.ts";
import { distance } from "../../../shared/math/geometry.ts";
import { metres } from "../../../shared/math/units.ts";
import { encounterLevel } from "../../../shared/wilds/encounter.ts";
import { Icon } from "../../ui/icon.tsx";
import { moveElementTo } from "../../ui/screen-position.ts";
import { targetName } from "./display-names.ts";
import { layOutLabels } from "./label-layout.ts";
import { wildsTexts } from "./texts.ts";
import type { DrawnValleyFrame } from "./valley-canvas.tsx";
import { isTargetPresent } from "./valley-status.ts";
import type { WildsProps } from "./wilds-props.ts";

const NAMED_WITHIN = 1.5 * WILDS_RULES.throwRange;
const HERO_HEIGHT = metres(2.1);
const TOP_HUD = ".wilds-hud :is(.top > *, .weather-chip, .frost-meter)";

/** Follows the camera, which moves more often than a page should render. */
export function positionLabels(
  elementRef: HTMLElement | null,
  { labelPosition, project, picture }: DrawnValleyFrame,
): void {
  const labels = [...(elementRef?.querySelectorAll<HTMLElement>("[data-target]") ?? [])];
  if (labels.length === 0) return;
  // All is measured before anything moves, so that the page is laid out once.
  const hud = [...document.querySelectorAll(TOP_HUD)].map((part) => part.getBoundingClientRect());
  const [head, feet] = [project(picture.hero, HERO_HEIGHT), project(picture.hero, 0)];
  const reach = (feet.y - head.y) / 2;
  const hero = { left: feet.x - reach, right: feet.x + reach, top: head.y, bottom: feet.y };
  const shown = labels
    .flatMap((label) => {
      const place = labelPosition(label.dataset.target ?? "");
      return place ? { ...place, label, width: label.offsetWidth, height: label.offsetHeight } : [];
    })
    .sort((a, b) => a.y - b.y);
  const places = layOutLabels(shown, [...hud, hero], innerWidth);
  for (const label of labels) {
    const place = places[shown.findIndex((each) => each.label === label)];
    label.style.visibility = place ? "visible" : "hidden";
    if (place) moveElementTo(label, place);
  }
}

function Label({
  content,
  id,
  isMarked,
  isBeaten,
}: {
  content: WildsContent;
  id: string;
  isMarked: boolean;
  isBeaten?: boolean;
}) {
  const encounter = content.encounters[content.targets[id]?.encounter ?? ""];
  return (
    <div class={`label ${isMarked ? "marked" : ""}`} data-target={id}>
      <span>
        {isBeaten && <Icon name="check" />}
        {targetName(content, id)}{" "}
        {encounter && <small>{wildsTexts().level(encounterLevel(content, encounter))}</small>}
      </span>
    </div>
  );
}

/** The names of the targets that are near, or `marked`. */
export function TargetLabels(
  props: WildsProps & { elementRef: Ref<HTMLDivElement>; marked: (string | undefined)[] },
) {
  const { content, status, elementRef, marked } = props;
  const named = Object.entries(content.targets).filter(
    ([id, target]) =>
      isTargetPresent(status.standings[id]) &&
      (marked.includes(id) || distance(status.at, target) <= NAMED_WITHIN),
  );
  return (
    <div class="target-labels" ref={elementRef}>
      {named.map(([id]) => (
        <Label
          key={id}
          {...{ content, id }}
          isMarked={marked.includes(id)}
          isBeaten={status.standings[id]?.beaten}
        />
      ))}
    </div>
  );
}
