import { AmbientLight, Color, DirectionalLight } from "three";
import { rgb } from "./palette.ts";

export const createSkylight = (): AmbientLight => new AmbientLight(new Color(...rgb("#5b70a0")), 1);

/** `reach` is half the width of the square that its shadows cover, in metres. */
export function createMoon(reach: number): DirectionalLight {
  const moon = new DirectionalLight(new Color(...rgb("#9fa29e")), 1);
  moon.position.set(-22, 30, 12);
  moon.castShadow = true;
  Object.assign(moon.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, far: 120 });
  return moon;
}
