import "./spectator-layout.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../../../shared/math/geometry.ts";
import { controls } from "../../platform/controls/controls.ts";
import { Button } from "../../ui/button.tsx";
import { ExtraIcon } from "../../ui/extra-icon.tsx";
import type { CameraController } from "../camera/camera-controller.ts";
import { CameraGestures } from "../camera/gestures.tsx";
import { spectatorTexts } from "./texts.ts";

/** What the caller of a spectator's view adds to it. */
export interface SpectatorSlots {
  /** Buttons, in the top corner. */
  tools?: ComponentChildren;
  /** A strip along the bottom. */
  footer?: ComponentChildren;
  /** For the TV: the automatic camera, no buttons, and sized to be read across a room. */
  isTv?: boolean;
  /** Over the picture, and under the tools and the footer. */
  children?: ComponentChildren;
}

interface Props extends SpectatorSlots, Record<"top" | "left" | "right" | "feed", ComponentChildren> {
  kind: "raid" | "duel";
  controller: CameraController;
  /** Over the top of the picture's clear part. */
  over?: ComponentChildren;
  /** Under everything: what follows the scene. */
  under?: ComponentChildren;
  /** Where each fighter is on screen. */
  places: () => Iterable<readonly [string, Point]>;
}

/** A tap counts within this many pixels of a fighter's middle. */
const TAP_REACH = 44;
/** The feed and the creatures' bars lie over the picture. This much of each, unscaled, is kept clear of the fight. */
const STRIP_PIXELS = 16;

function CameraButtons({ controller }: { controller: CameraController }) {
  const t = spectatorTexts();
  const { name } = controller.mode.value;
  return (
    <nav class="camera-buttons scaled" aria-label={t.camera}>
      <Button
        icon="back"
        label={t.previous}
        testId="follow-previous"
        repeats
        onPress={() => controller.step(-1)}
      />
      <Button
        label={name === "director" ? t.toFree : t.toDirector}
        pressed={name === "director"}
        testId="camera-mode"
        onPress={() => controller.choose({ name: name === "director" ? "free" : "director" })}
      >
        <ExtraIcon name={name} />
        <small>{t.modes[name]}</small>
      </Button>
      <Button label={t.next} testId="follow-next" repeats onPress={() => controller.step(1)}>
        <ExtraIcon name="next" />
      </Button>
    </nav>
  );
}

/** The layout of a spectator's screen, raid or duel. It tells the camera which part its panels leave clear. */
export function SpectatorLayout({ kind, controller, isTv = false, ...parts }: Props) {
  const clear = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = clear.current as HTMLDivElement;
    function measure(): void {
      const { top, left, right, bottom } = element.getBoundingClientRect();
      const strip = STRIP_PIXELS * Number(getComputedStyle(element).getPropertyValue("--zoom"));
      controller.size = { x: innerWidth, y: innerHeight };
      controller.margins = {
        top: top + (parts.over ? strip : 0),
        left,
        right: innerWidth - right,
        bottom: innerHeight - bottom + strip,
      };
    }
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [controller]);

  function followNearest({ x, y }: Point): void {
    const [nearest] = [...parts.places()]
      .map(([fighter, place]) => ({ fighter, away: Math.hypot(place.x - x, place.y - y) }))
      .sort((a, b) => a.away - b.away);
    if (nearest && nearest.away <= TAP_REACH) controller.choose({ name: "follow", fighter: nearest.fighter });
  }

  const { name } = controller.mode.value;
  return (
    <div
      class={`spectator-layout of-${kind} ${isTv ? "on-tv" : ""}`}
      data-testid={`${kind}-spectator`}
      data-camera={controller.followed ?? name}
    >
      {parts.under}
      {!isTv && <CameraGestures controller={controller} onTap={followNearest} />}
      {!isTv && <CameraButtons controller={controller} />}
      <div class="spectator-top scaled">{parts.top}</div>
      <div class="spectator-left scaled">{parts.left}</div>
      <div class="spectator-right scaled">{parts.right}</div>
      <div class="spectator-clear" ref={clear}>
        <div class="scaled">{parts.over}</div>
        <div class="spectator-feed scaled">
          {name === "free" && (
            <p class="camera-hint">
              {spectatorTexts().hints[controls.device.value === "touch" ? "touch" : "mouse"]}
            </p>
          )}
          {parts.feed}
        </div>
      </div>
      {parts.children}
      <nav class="spectator-tools">{parts.tools}</nav>
      <footer class="spectator-footer">{parts.footer}</footer>
    </div>
  );
}

interface FighterTileProps {
  controller: CameraController;
  fighter: string;
  class: string;
  /** In place of following the fighter. */
  onPress?: () => void;
  children: ComponentChildren;
}

/** A fighter's bar, which a tap follows. */
export const FighterTile = ({ controller, fighter, onPress, ...props }: FighterTileProps) => (
  <Button
    look="bare"
    class={`tile ${props.class}`}
    pressed={controller.followed === fighter}
    testId={`bar-${fighter}`}
    onPress={onPress ?? (() => controller.toggle(fighter))}
  >
    {props.children}
  </Button>
);
