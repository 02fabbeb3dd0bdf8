import type { Point } from "../../shared/math/geometry.ts";
import { metres } from "../../shared/math/units.ts";
import { inLanguage } from "../i18n/in-language.ts";
import type { Scope } from "./scope.ts";
import { wildsTexts } from "./texts.ts";

const inMetres = (length: number): number => length / metres(1);
const centre = ({ x, y }: Point) => ({ cx: inMetres(x), cy: inMetres(y) });

/** The valley from above, in metres, the way up that the camera has it. */
export function ValleyMap({ content: { valley, targets }, outlook }: Scope) {
  const [x, y] = [inMetres(valley.halfSize.x), inMetres(valley.halfSize.y)];
  const places = Object.entries(valley.places);
  const goal = targets[outlook.goal ?? ""];
  return (
    <svg
      class="valley-map"
      viewBox={`${-x} ${-y} ${2 * x} ${2 * y}`}
      role="img"
      aria-label={wildsTexts().journal.map}
    >
      {places.map(([id, place]) => (
        <circle key={id} class={`area ${place.biome}`} {...centre(place)} r={inMetres(place.radius)} />
      ))}
      <polyline points={valley.route.map((bend) => `${inMetres(bend.x)},${inMetres(bend.y)}`).join(" ")} />
      {[valley.camp, ...valley.braziers].map((fire, index) => (
        <path key={index} class="fire" d={`M${inMetres(fire.x)} ${inMetres(fire.y) - 1.5}l1.3 2.6h-2.6z`} />
      ))}
      {Object.entries(targets).map(([id, target]) => {
        const { state, beaten } = outlook.standings[id] ?? {};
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
        <text key={id} x={inMetres(place.x)} y={inMetres(place.y - place.radius * 0.75)}>
          {inLanguage(place.names)}
        </text>
      ))}
      {goal && <circle class="goal" {...centre(goal)} r={2.8} />}
      <circle class="me" {...centre(outlook.at)} r={2} />
    </svg>
  );
}
