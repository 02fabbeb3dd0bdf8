import { ShowcaseRenderer } from "./showcase.ts";

/** After a stall, such as a hidden tab, a motion goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.1;

export interface OpenShowcase {
  showcase: ShowcaseRenderer;
  close(): void;
}

/** Draws on `canvas` on every frame in which it is on screen. Throws if there is no WebGL 2. */
export function openShowcase(canvas: HTMLCanvasElement): OpenShowcase {
  const showcase = new ShowcaseRenderer(canvas);
  let onScreen = true;
  const observer = new IntersectionObserver((changes) => (onScreen = changes.at(-1)?.isIntersecting ?? true));
  observer.observe(canvas);

  let last: number | undefined;
  let request = requestAnimationFrame(function draw(now) {
    request = requestAnimationFrame(draw);
    if (onScreen) showcase.render(Math.min((now - (last ?? now)) / 1000, LONGEST_FRAME_SECONDS));
    last = now;
  });

  return {
    showcase,
    close() {
      cancelAnimationFrame(request);
      observer.disconnect();
      showcase.dispose();
    },
  };
}
