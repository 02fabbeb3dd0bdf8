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
  /** A big screen: the director alone, no buttons, and sized to be read across a room. */
  unattended?: boolean;
  /** Over the picture, and under the tools and the footer. */
  children?: ComponentChildren;
}

interface Props extends SpectatorSlots, Record<"top" | "left" | "right" | "feed", ComponentChildren> {
  kind: "raid" | "duel";
  operator: CameraController;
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

function CameraButtons({ operator }: { operator: CameraController }) {
  const t = spectatorTexts();
  const { name } = operator.mode.value;
  return (
    <nav class="camera-buttons scaled" aria-label={t.camera}>
      <Button
        icon="back"
        label={t.previous}
        testId="follow-previous"
        repeats
        onPress={() => operator.step(-1)}
      />
      <Button
        label={name === "director" ? t.toFree : t.toDirector}
        pressed={name === "director"}
        testId="camera-mode"
        onPress={() => operator.choose({ name: name === "director" ? "free" : "director" })}
      >
        <ExtraIcon name={name} />
        <small>{t.modes[name]}</small>
      </Button>
      <Button label={t.next} testId="follow-next" repeats onPress={() => operator.step(1)}>
        <ExtraIcon name="next" />
      </Button>
    </nav>
  );
}

/** The frame of a spectator's screen, raid or duel. It tells the camera which part its panels leave clear. */
export function SpectatorLayout({ kind, operator, unattended = false, ...parts }: Props) {
  const clear = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = clear.current as HTMLDivElement;
    function measure(): void {
      const { top, left, right, bottom } = element.getBoundingClientRect();
      const strip = STRIP_PIXELS * Number(getComputedStyle(element).getPropertyValue("--zoom"));
      operator.size = { x: innerWidth, y: innerHeight };
      operator.margins = {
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
  }, [operator]);

  function followNearest({ x, y }: Point): void {
    const [nearest] = [...parts.places()]
      .map(([fighter, place]) => ({ fighter, away: Math.hypot(place.x - x, place.y - y) }))
      .sort((a, b) => a.away - b.away);
    if (nearest && nearest.away <= TAP_REACH) operator.choose({ name: "follow", fighter: nearest.fighter });
  }

  const { name } = operator.mode.value;
  return (
    <div
      class={`gallery of-${kind} ${unattended ? "unattended" : ""}`}
      data-testid={`${kind}-spectator`}
      data-camera={operator.followed ?? name}
    >
      {parts.under}
      {!unattended && <CameraGestures operator={operator} onTap={followNearest} />}
      {!unattended && <CameraButtons operator={operator} />}
      <div class="gallery-top scaled">{parts.top}</div>
      <div class="gallery-left scaled">{parts.left}</div>
      <div class="gallery-right scaled">{parts.right}</div>
      <div class="gallery-clear" ref={clear}>
        <div class="scaled">{parts.over}</div>
        <div class="gallery-feed scaled">
          {name === "free" && (
            <p class="camera-hint">
              {spectatorTexts().hints[controls.device.value === "touch" ? "touch" : "mouse"]}
            </p>
          )}
          {parts.feed}
        </div>
      </div>
      {parts.children}
      <nav class="gallery-tools">{parts.tools}</nav>
      <footer class="gallery-footer">{parts.footer}</footer>
    </div>
  );
}

interface FighterTileProps {
  operator: CameraController;
  fighter: string;
  class: string;
  /** In place of following the fighter. */
  onPress?: () => void;
  children: ComponentChildren;
}

/** A fighter's bar, which a tap follows. */
export const FighterTile = ({ operator, fighter, onPress, ...props }: FighterTileProps) => (
  <Button
    look="bare"
    class={`tile ${props.class}`}
    pressed={operator.followed === fighter}
    testId={`bar-${fighter}`}
    onPress={onPress ?? (() => operator.toggle(fighter))}
  >
    {props.children}
  </Button>
);
