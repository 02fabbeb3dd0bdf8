import type { Point } from "../../../shared/math/geometry.ts";
import { clamp, toMetres } from "../../../shared/math/units.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { wildsTexts } from "./texts.ts";
import type { WildsProps } from "./wilds-props.ts";

const centre = ({ x, y }: Point) => ({ cx: toMetres(x), cy: toMetres(y) });

/** A little more than the mean width of a letter on the map, in metres. */
const LETTER_WIDTH = 3.25;

/** Centred on `x`, unless that would take the name over the map's edge. */
function PlaceName({ name, x, y, edge }: Point & { name: string; edge: number }) {
  const reach = Math.max(0, edge - (name.length * LETTER_WIDTH) / 2);
  return (
    <text x={clamp(x, -reach, reach)} y={y}>
      {name}
    </text>
  );
}

/** The valley from above, in metres, the way up that the camera has it. */
export function ValleyMap({ content: { valley, targets }, status }: WildsProps) {
  const [x, y] = [toMetres(valley.halfSize.x), toMetres(valley.halfSize.y)];
  const places = Object.entries(valley.places);
  const goal = targets[status.goal ?? ""];
  return (
    <svg
      class="valley-map"
      viewBox={`${-x} ${-y} ${2 * x} ${2 * y}`}
      role="img"
      aria-label={wildsTexts().journal.map}
    >
      {places.map(([id, place]) => (
        <circle key={id} class={`area ${place.biome}`} {...centre(place)} r={toMetres(place.radius)} />
      ))}
      <polyline points={valley.route.map((bend) => `${toMetres(bend.x)},${toMetres(bend.y)}`).join(" ")} />
      {[valley.camp, ...valley.braziers].map((fire, index) => (
        <path key={index} class="fire" d={`M${toMetres(fire.x)} ${toMetres(fire.y) - 1.5}l1.3 2.6h-2.6z`} />
      ))}
      {Object.entries(targets).map(([id, target]) => {
        const { state, beaten } = status.standings[id] ?? {};
        return (
          <circle
            key={id}
            class={beaten ? "won" : state === "locked" ? "locked" : "open"}
            {...centre(target)}
            r={1.1}
          />
        );
      })}
      {places.map(([id, place]) => (
        <PlaceName
          key={id}
          name={inLanguage(place.names)}
          x={toMetres(place.x)}
          y={toMetres(place.y - place.radius * 0.75)}
          edge={x}
        />
      ))}
      {goal && <circle class="goal" {...centre(goal)} r={2.8} />}
      <circle class="me" {...centre(status.at)} r={2} />
    </svg>
  );
}
