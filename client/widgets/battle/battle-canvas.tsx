import "./battle-canvas.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Side } from "../../../shared/battle/fighter.ts";
import type { BattleFrame, BattlePlaybackState } from "../../../shared/view/battle-frame.ts";
import { BattleAudio, playBattleCueSound, type BattleCue } from "../../audio/battle/battle-audio.ts";
import { sound } from "../../audio/sound.ts";
import { useSceneCover } from "../../platform/scene-cover.ts";
import { settings } from "../../platform/settings.ts";
import type { BattleScene, BattleViewOptions, FighterScreenPosition } from "../../render/battle/types.ts";

export type { BattleCue, BattlePlaybackState, FighterScreenPosition };

export interface DrawnBattleFrame {
  frame: BattleFrame;
  /** Undefined for a fighter off the field, and for all of them while there is no picture. */
  place: (id: number) => FighterScreenPosition | undefined;
}

interface Props extends Pick<BattleViewOptions, "direct" | "deserted"> {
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
  const canvas = useRef<HTMLCanvasElement>(null);
  const scene = useRef<BattleScene>(undefined);
  const [state, setState] = useState<"loading" | "shown" | "plain">("loading");
  const latest = useRef(props);
  latest.current = props;
  useSceneCover(true);

  useEffect(() => {
    import("../../render/battle/battle-renderer.ts")
      .then(({ BattleRenderer }) => {
        // There is no canvas if the screen has been left in the meantime.
        if (!canvas.current) return;
        scene.current = new BattleRenderer(canvas.current, settings.value);
        setState("shown");
      })
      .catch((error: unknown) => {
        console.warn("The battle could not be drawn.", error);
        setState("plain");
      });
    return () => scene.current?.dispose();
  }, []);

  useEffect(() => scene.current?.configure(settings.value), [settings.value]);

  useEffect(() => {
    const audio = new BattleAudio(sound);
    const place = (id: number) => scene.current?.place(id);
    let last: number | undefined;
    let request = requestAnimationFrame(function draw(now) {
      request = requestAnimationFrame(draw);
      const { side, next, onDrawn, highlighted = [], direct, deserted } = latest.current;
      const deltaMs = now - (last ?? now);
      last = now;
      const instant = next(deltaMs);
      scene.current?.render(instant, { side, highlighted, direct, deserted }, deltaMs / 1000);
      // A spectator has no side to hear a victory or a defeat for.
      audio.play(instant?.sought ? { ...instant, beats: [] } : instant, direct ? undefined : side);
      if (instant) onDrawn?.({ frame: instant.frame, place });
    });
    return () => {
      cancelAnimationFrame(request);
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
