import nipplejs from "nipplejs";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ORIGIN } from "../../../shared/math/geometry.ts";
import { controls } from "../../platform/controls/controls.ts";
import { preventBrowserGestures } from "../../platform/controls/stray-press-guard.ts";

const STICK_STYLE = {
  size: 108,
  fadeTime: 80,
  color: { front: "radial-gradient(#fff, #bcd3f7)", back: "rgb(10 20 48 / 35%)" },
};

/** The stick appears wherever its half of the screen is touched. */
export function TouchStick() {
  const zone = useRef<HTMLDivElement>(null);

  // Rebuilt after each release, or nipplejs would keep waiting for a finger that has gone.
  useLayoutEffect(() => {
    if (!zone.current) return;
    const stick = nipplejs.create({ zone: zone.current, mode: "dynamic", follow: true, ...STICK_STYLE });
    const centre = () => void (controls.pointer.stick = ORIGIN);
    stick.on("move", ({ data: { vector } }) => void (controls.pointer.stick = { x: vector.x, y: -vector.y }));
    stick.on("end", centre);
    return () => {
      stick.destroy();
      centre();
    };
  }, [controls.releases.value]);

  // The mouse attacks and dashes, so it must not reach nipplejs.
  const ignoreMouse = (event: PointerEvent) => {
    if (event.pointerType === "mouse") event.stopPropagation();
  };
  return (
    <div class="stick-half" onPointerDownCapture={ignoreMouse} onTouchStart={preventBrowserGestures}>
      <div class="stick-zone" ref={zone} />
    </div>
  );
}
