import { winningSide } from "../../../../shared/view/battle-winner.ts";
import type { BattleCameraInput } from "../../../render/battle/types.ts";
import type { CameraCommand } from "../../../render/stage/camera-rig.ts";
import { fitCameraShot } from "../../../render/stage/fit-shot.ts";

const ANGLE = { pitch: 0.22, fov: 34, pivot: { x: 0, y: 0, z: 0 }, closest: 0 };
const SIDE_MARGIN = 6;
/** In metres, over a cheering head. */
const RAISED_WEAPON = 0.9;

/** One steady shot, since the fighters change every few seconds. At the end it closes in on the winner. */
export function brawlCameraShot(
  { slots, fighters, frame }: BattleCameraInput,
  section: HTMLElement,
  clearArea: HTMLElement,
): CameraCommand {
  const side = winningSide(frame);
  const champion = fighters.get(frame.fighters.find((fighter) => fighter.side === side)?.id ?? -1);
  const size = { x: section.clientWidth, y: section.clientHeight };
  const top = clearArea.offsetTop;
  const margins = {
    top,
    bottom: size.y - top - clearArea.offsetHeight,
    left: SIDE_MARGIN,
    right: SIDE_MARGIN,
  };
  const angle = champion
    ? { ...ANGLE, yaw: -0.35 * Math.sign(champion.x), closest: 7 }
    : { ...ANGLE, yaw: 0 };
  const shot = fitCameraShot(
    champion ? [{ ...champion, height: champion.height + RAISED_WEAPON }] : slots,
    angle,
    size,
    margins,
  );
  return { shot, cut: false, glideSpeed: 0.6 };
}
