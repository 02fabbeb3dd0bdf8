import { QuadBatch } from "../effects/quad-batch.ts";
import { ENVIRONMENT_GLSL, type Environment } from "../primitives/environment.ts";
import { RENDER_ORDER } from "../primitives/render-order.ts";

const VERTEX = /* glsl */ `
  varying vec2 spot, fromSun;
  void main() {
    spot = position.xy;
    float aspect = projectionMatrix[1][1] / projectionMatrix[0][0];
    fromSun = (spot - vec2(0.72, 1.45)) * vec2(aspect, 1.0) / max(1.0, aspect * 0.5);
    gl_Position = vec4(spot, 0.0, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  ${ENVIRONMENT_GLSL}
  varying vec2 spot, fromSun;
  void main() {
    float away = length(fromSun), angle = fromSun.x / (away - fromSun.y);
    float beams = sin(angle * 23.0 + clock * 0.21) + sin(angle * 41.0 - clock * 0.33 + 1.0) * 0.7;
    float rays = (0.12 + 0.6 * smoothstep(0.1, 0.6, beams) + 0.28 * smoothstep(1.0, 1.2, beams)) * (1.0 - smoothstep(0.2, 3.4, away));
    float ripples = sin(spot.y * 26.0 - clock * 3.0 + 2.0 * sin(fromSun.x * 5.0 + clock));
    float glare = 1.0 - smoothstep(0.3, 2.2, away);
    float haze = 0.62 * glare * glare + smoothstep(-0.7, 0.7, spot.y) * (0.1 + 0.04 * ripples);
    float strength = 0.34 * rays * env.rays + haze * env.heat;
    gl_FragColor = vec4(env.glow + 0.5 * glare * glare * env.day, 0.55) * strength;
  }
`;

/** The sun's rays and the heat's glare, drawn over the scene but under the health bars. */
export class SunGlareOverlay extends QuadBatch {
  constructor() {
    super({
      layer: RENDER_ORDER.glare,
      capacity: 1,
      fields: ["place"],
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      depthTest: false,
    });
  }

  draw({ rays, heat }: Environment): void {
    this.geometry.instanceCount = Number(rays + heat > 0.02);
  }
}
