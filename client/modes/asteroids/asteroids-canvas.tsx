import { useLayoutEffect, useRef } from "preact/hooks";
import { headingVector, type Point } from "../../../shared/math/geometry.ts";
import { MAX_STICK_TILT } from "../../../shared/raid/hero-movement.ts";
import { controls } from "../../platform/controls/controls.ts";
import { onEveryFrame } from "../../platform/frame-loop.ts";
import type { AsteroidsGame } from "./asteroids-game.ts";
import { FlightRenderer } from "./flight-renderer.ts";

function readStick(): Point {
  // Without WebGL, the game's own loop is not there to do it.
  controls.poll();
  const { heading, throttle } = controls.peek();
  const { x, y } = headingVector(heading);
  return { x: (x * throttle) / MAX_STICK_TILT, y: (y * throttle) / MAX_STICK_TILT };
}

/** The canvas, and the loop that runs the game on it. */
export function AsteroidsCanvas({ game }: { game: AsteroidsGame }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const ctx = canvas.current?.getContext("2d", { alpha: false });
    const renderer = ctx && new FlightRenderer(ctx);
    return onEveryFrame("scene", (seconds) => {
      const events = game.advance(readStick(), seconds);
      renderer?.paint(game.flight, events, game.stage.peek() === "paused" ? 0 : seconds);
    });
  }, [game]);
  return <canvas ref={canvas} data-testid="asteroid-field" />;
}
