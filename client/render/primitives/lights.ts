import { AmbientLight, Color, DirectionalLight } from "three";
import { DEFAULT_ENVIRONMENT } from "./environment.ts";

export const createAmbientLight = (): AmbientLight =>
  new AmbientLight(new Color(...DEFAULT_ENVIRONMENT.ambient), 1);

/** `reach` is half the width of the square that its shadows cover, in metres. */
export function createMoonLight(reach: number): DirectionalLight {
  const moon = new DirectionalLight(new Color(...DEFAULT_ENVIRONMENT.light), 1);
  moon.position.set(...DEFAULT_ENVIRONMENT.lightFrom);
  moon.castShadow = true;
  Object.assign(moon.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, far: 120 });
  return moon;
}
