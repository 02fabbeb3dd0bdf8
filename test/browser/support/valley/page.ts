import { h, render } from "preact";
import { ValleyCanvas } from "../../../../client/modes/wilds/valley-canvas.tsx";
import { ValleyRenderer } from "../../../../client/render/valley/valley-renderer.ts";
import { WalkControls } from "../../../../client/widgets/controls/walk-controls.tsx";
import { DEFAULT_LOOK } from "../../../../shared/content/looks.ts";
import { counts, drawing } from "../stage/gl-spy.ts";
import { loadLanguage } from "../../../../client/platform/language/index.ts";
import { settings } from "../../../../client/platform/settings.ts";

const canvas = document.querySelector("canvas");
const WAITING = { state: "waiting", beaten: false, watching: true };

/** What tests drive the valley's scene with. Nothing runs by itself: every frame is stepped by hand. */
const valley = {
  canvas,
  counts,
  content: undefined,
  scene: undefined,

  mount(content, settings) {
    valley.content = content;
    valley.scene = new ValleyRenderer(canvas, content, {
      reducedMotion: false,
      reducedFlashes: false,
      ...settings,
    });
  },

  /** A hero at a point, under a clear noon, with every target waiting and every herb grown but for `changes`. */
  pictureAt({ x, y }, { sky, standings, hero, ...changes } = {}) {
    const waiting = Object.keys(valley.content.targets).map((id) => [id, WAITING]);
    return {
      hero: { ...DEFAULT_LOOK, x, y, facing: 192, dashing: false, dashesReady: 1, dashCharge: 1, ...hero },
      sky: { climate: "polar", season: "spring", hour: 12, weather: "sunny", ...sky },
      standings: { ...Object.fromEntries(waiting), ...standings },
      grownHerbs: Object.keys(valley.content.valley.herbs),
      ...changes,
    };
  },

  /** Renders one picture, and says what it cost. */
  show(picture, { hovered, deltaSeconds = 1 / 30, muted = false } = {}) {
    counts.drawCalls = counts.triangles = 0;
    drawing.muted = muted;
    valley.scene.render(picture, hovered, deltaSeconds);
    return { ...counts };
  },

  /** The red, green and blue of each pixel within `reach` of a point of the picture just shown. */
  pixelsAround(x, y, reach) {
    const pen = new OffscreenCanvas(canvas.clientWidth, canvas.clientHeight).getContext("2d");
    pen.imageSmoothingEnabled = false;
    pen.drawImage(canvas, 0, 0, canvas.clientWidth, canvas.clientHeight);
    const { data } = pen.getImageData(x - reach, y - reach, 2 * reach, 2 * reach);
    return Array.from({ length: data.length / 4 }, (_, pixel) => data.slice(4 * pixel, 4 * pixel + 3));
  },

  /** The component under its controls, over the page's own canvas. Without props, both are taken away. */
  component(props) {
    drawing.muted = true;
    const walk = {
      heroClass: "warrior",
      dashes: () => undefined,
      throwLabel: "Throw",
      canThrow: true,
      ...props,
    };
    render(
      props && [h(ValleyCanvas, { content: valley.content, ...props }), h(WalkControls, walk)],
      document.querySelector("main"),
    );
  },
};

Object.assign(window, { valley });
window.languageLoaded = loadLanguage(settings.value.language);
