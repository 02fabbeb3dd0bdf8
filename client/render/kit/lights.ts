import { AmbientLight, Color, DirectionalLight } from "three";
import { WINTER_NIGHT } from "./air.ts";

export const createSkylight = (): AmbientLight => new AmbientLight(new Color(...WINTER_NIGHT.ambient), 1);

/** `reach` is half the width of the square that its shadows cover, in metres. */
export function createMoon(reach: number): DirectionalLight {
  const moon = new DirectionalLight(new Color(...WINTER_NIGHT.light), 1);
  moon.position.set(...WINTER_NIGHT.source);
  moon.castShadow = true;
  Object.assign(moon.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, far: 120 });
  return moon;
}
