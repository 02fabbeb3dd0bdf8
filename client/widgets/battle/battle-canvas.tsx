import "./battle-canvas.css";
import { useEffect, useRef } from "preact/hooks";
import type { Side } from "../../../shared/battle/fighter.ts";
import type { BattleFrame, BattlePlaybackState } from "../../../shared/view/battle-frame.ts";
import { BattleAudio, playBattleCueSound, type BattleCue } from "../../audio/battle/battle-audio.ts";
import { sound } from "../../audio/sound.ts";
import { onEveryFrame } from "../../platform/frame-loop.ts";
import type { BattleViewOptions, FighterScreenPosition } from "../../render/battle/types.ts";
import { useFullScreenScene } from "../use-full-screen-scene.ts";

export type { BattleCue, BattlePlaybackState, FighterScreenPosition };

export interface DrawnBattleFrame {
  frame: BattleFrame;
  /** Undefined for a fighter off the field, and for all of them while there is no picture. */
  place: (id: number) => FighterScreenPosition | undefined;
}

interface Props extends Pick<BattleViewOptions, "spectatorCamera" | "noCrowd"> {
  /** The viewer's side, which stands on the left. */
  side: Side;
  /** Called once an animation frame, with the real time since the last. Undefined draws an empty arena. */
  next: (deltaMs: number) => BattlePlaybackState | undefined;
  onDrawn?: (drawn: DrawnBattleFrame) => void;
  /** The ids of the fighters to mark on the ground. */
  highlighted?: readonly number[];
  /** A tap on a fighter. */
  onPick?: (id: number) => void;
}

/** A sound for the screen around a battle. It needs no canvas. */
export const playBattleCue = (name: BattleCue): void => playBattleCueSound(sound, name);

/** The picture and the sound of a turn-based battle, over the whole screen. */
export function BattleCanvas(props: Props) {
  const { canvas, scene, state } = useFullScreenScene(
    () => import("../../render/battle/battle-renderer.ts"),
    ({ BattleRenderer }, element, settings) => new BattleRenderer(element, settings),
  );
  const latest = useRef(props);
  latest.current = props;

  useEffect(() => {
    const audio = new BattleAudio(sound);
    const place = (id: number) => scene.current?.place(id);
    const stopDrawing = onEveryFrame("scene", (deltaSeconds, deltaMs) => {
      const { side, next, onDrawn, highlighted = [], spectatorCamera, noCrowd } = latest.current;
      const instant = next(deltaMs);
      scene.current?.render(instant, { side, highlighted, spectatorCamera, noCrowd }, deltaSeconds);
      // A spectator has no side to hear a victory or a defeat for.
      audio.play(instant?.sought ? { ...instant, beats: [] } : instant, spectatorCamera ? undefined : side);
      if (instant) onDrawn?.({ frame: instant.frame, place });
    });
    return () => {
      stopDrawing();
      audio.close();
    };
  }, []);

  function pick({ offsetX, offsetY }: MouseEvent): void {
    const id = scene.current?.pick(offsetX, offsetY);
    if (id !== undefined) props.onPick?.(id);
  }

  return (
    <canvas
      ref={canvas}
      class="battle-canvas"
      data-testid="battle-canvas"
      data-state={state}
      aria-hidden="true"
      onClick={pick}
    />
  );
}
