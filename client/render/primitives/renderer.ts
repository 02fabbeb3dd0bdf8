import { LinearSRGBColorSpace, WebGLRenderer, type Camera, type Scene } from "three";
import { reportLostContextFrame } from "./context-loss.ts";

/** Throws if there is no WebGL 2. */
export function createRenderer(canvas: HTMLCanvasElement, antialias: boolean, alpha = false): WebGLRenderer {
  // Asked for here, because three reports a missing context on the console as well as throwing.
  const context = canvas.getContext("webgl2", { antialias, alpha, stencil: false });
  if (!context) throw new Error("WebGL 2 is not available");
  const renderer = new WebGLRenderer({ canvas, context });
  renderer.outputColorSpace = LinearSRGBColorSpace;
  renderer.shadowMap.enabled = true;
  return renderer;
}

export function drawFrame(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
  if (renderer.getContext().isContextLost()) reportLostContextFrame();
  renderer.render(scene, camera);
}

/**
 * A page may have only a few contexts, and losing this one frees all its resources. The canvas cannot be used
 * again.
 */
export function releaseRenderer(renderer: WebGLRenderer): void {
  renderer.dispose();
  renderer.getContext().getExtension("WEBGL_lose_context")?.loseContext();
}
