import { h, render } from "preact";
import { isSceneCovered } from "../../../../client/platform/scene-cover.ts";
import { BattleRenderer } from "../../../../client/render/battle/battle-renderer.ts";
import { BattleCanvas } from "../../../../client/widgets/battle/battle-canvas.tsx";
import * as shows from "../../../support/battle-logs.ts";
import { anyAngle } from "../stage/angles.ts";
import { counts, drawing } from "../stage/gl-spy.ts";
import * as skies from "./skies.ts";

const canvas = document.querySelector("canvas");

/** What tests drive a battle's scene with. Nothing runs by itself: every frame is stepped by hand. */
const ring = {
  ...shows,
  ...skies,
  anyAngle,
  canvas,
  counts,
  scene: undefined,
  isSceneCovered,

  mount(settings) {
    ring.scene = new BattleRenderer(canvas, { reducedMotion: false, reducedFlashes: false, ...settings });
  },

  /** The component, over the page's own canvas. Without props, it is taken away. */
  component(props) {
    drawing.muted = true;
    render(props && h(BattleCanvas, props), document.querySelector("main"));
  },

  /** Renders one instant, and says what it cost. */
  show(
    instant,
    { side = 0, highlighted = [], spectatorCamera, noCrowd, deltaSeconds = 1 / 30, muted = false } = {},
  ) {
    counts.drawCalls = counts.triangles = 0;
    drawing.muted = muted;
    ring.scene.render(instant, { side, highlighted, spectatorCamera, noCrowd }, deltaSeconds);
    return { ...counts };
  },
};

Object.assign(window, { ring });
