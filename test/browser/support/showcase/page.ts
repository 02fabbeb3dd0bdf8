import "../../../../client/ui/theme.css";
import { h, render } from "preact";
import { act } from "preact/test-utils";
import { changeSettings, settings } from "../../../../client/platform/settings.ts";
import { ModelView } from "../../../../client/widgets/model-view.tsx";
import { counts, drawing } from "../stage/gl-spy.ts";
import { loadLanguage } from "../../../../client/platform/language/index.ts";

// Animation frames come only when a test steps them.
const requests = new Map();
let [lastRequest, now] = [0, 0];
window.requestAnimationFrame = (callback) => (requests.set(++lastRequest, callback), lastRequest);
window.cancelAnimationFrame = (request) => requests.delete(request);

const FRAME_MS = 100;
const main = document.querySelector("main");
const canvas = () => main.querySelector("canvas");
const context = () => canvas().getContext("webgl2");

/** Only the last frame is drawn. */
function step(frames = 1) {
  for (let frame = 1; frame <= frames; frame++) {
    drawing.muted = frame < frames;
    now += FRAME_MS;
    const due = [...requests.values()];
    requests.clear();
    for (const callback of due) callback(now);
  }
}

/** Steps, then reads the canvas: how much of it is covered, how much of its border, and a digest of its colours. */
function look(frames = 1) {
  step(frames);
  const gl = context();
  const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
  const pixels = new Uint8Array(4 * width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  const mask = Array.from({ length: width * height }, (_, index) => pixels[4 * index + 3] > 0);
  const covered = mask.flatMap((solid, index) => (solid ? [[index % width, Math.floor(index / width)]] : []));
  const span = (axis, size) => new Set(covered.map((pixel) => pixel[axis])).size / size;
  return {
    mask: mask.map(Number).join(""),
    span: Math.max(span(0, width), span(1, height)),
    cropped: covered.some(([x, y]) => x === 0 || y === 0 || x === width - 1 || y === height - 1),
    digest: pixels.reduce((sum, value) => (Math.imul(sum, 31) + value) | 0, 0),
  };
}

/** Renders the view, or removes it, and runs its effects at once. */
const show = (props) =>
  act(() => render(props && h(ModelView, { label: "A model", class: "small", ...props }), main));

function resize(width, height) {
  Object.assign(main.firstChild.style, { width: `${width}px`, height: `${height}px` });
}

window.view = {
  show,
  step,
  look,
  resize,
  context,
  counts,
  changeSettings,
  pendingFrames: () => requests.size,
};
window.languageLoaded = loadLanguage(settings.value.language);
