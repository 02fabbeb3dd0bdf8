import { BufferAttribute, Matrix4, Vector3, type BufferGeometry } from "three";
import { createRandomRange, type RandomRange, type Vec3Tuple } from "./maths.ts";
import { lerpColour, type Rgb } from "./palette.ts";

export interface FacePaint {
  colour: Rgb;
  /** The colour fades to this towards the shape's far end. */
  tip?: Rgb;
  /** 1 is fully emissive. */
  glow?: number;
  /** 1 takes on the colour given to each instance, such as a party colour. */
  dye?: number;
  /** As `dye`, for the instance's second colour, such as a weapon's glow. A paint takes one or the other. */
  trim?: number;
  /** How much one face's brightness may differ from the next. */
  grain?: number;
  /** Bends the normals towards this direction, so that many small faces are shaded as one shape. */
  normalBias?: Vector3;
  /** Too small to show in a shadow, or hidden in that of its neighbours: the shadow pass skips it. */
  shadowless?: boolean;
}

export interface FaceVertex {
  at: Vector3;
  /** 0 takes the paint's colour, 1 its tip's. */
  along: number;
}

export const faceVertex = (at: Vec3Tuple, along = 0): FaceVertex => ({ at: new Vector3(...at), along });

const MIRROR = new Matrix4().makeScale(-1, 1, 1);
// Scratch vectors: some twenty thousand triangles are built before the first screen shows.
const PLACED = [new Vector3(), new Vector3(), new Vector3()] as const;
const [normal, centre, scratch] = [new Vector3(), new Vector3(), new Vector3()];

/** Collects painted, flat-shaded triangles, each fixed to one bone, into a single geometry. */
export class ModelBuilder {
  readonly random: RandomRange;
  /** The bone that new faces are fixed to. They are given in its own space. */
  bone = 0;
  /** Faces for which this holds are left out, since nothing can ever see them. */
  isHidden: (corners: readonly Vector3[], normal: Vector3) => boolean = () => false;
  /** For each triangle, whether its paint casts a shadow. */
  readonly casts: boolean[] = [];
  private placement = new Matrix4();
  private readonly attributes: Record<"position" | "normal" | "centre" | "colour" | "traits", number[]> = {
    position: [],
    normal: [],
    centre: [],
    colour: [],
    traits: [],
  };

  constructor(seed: number) {
    this.random = createRandomRange(seed);
  }

  /** Whatever `build` adds is moved by `matrix`. */
  placed(matrix: Matrix4, build: () => void): void {
    const outer = this.placement;
    this.placement = outer.clone().multiply(matrix);
    build();
    this.placement = outer;
  }

  /**
   * Marks what `build` adds as one prop, standing at `foot`. Scenery has no bones and does not dissolve, so those
   * attributes hold the prop's height and foot, with which the shader shrinks it out of a camera's way.
   */
  prop(foot: Vec3Tuple, build: () => void): void {
    const { position, centre: feet, traits } = this.attributes;
    const first = position.length;
    build();
    const top = Math.max(...position.slice(first).filter((_, index) => index % 3 === 1));
    for (let index = first; index < position.length; index += 3) {
      [feet[index], feet[index + 1], feet[index + 2]] = foot;
      traits[index] = top - foot[1];
    }
  }

  /** Builds the left side (+x), then its mirror image, which hangs on the following bone if `paired`. */
  mirrored(build: () => void, paired = false): void {
    build();
    if (paired) this.bone++;
    this.placed(MIRROR, build);
  }

  /** Adds a convex polygon that faces away from `inside`, so that callers can ignore winding. */
  face(corners: readonly FaceVertex[], inside: Vector3, paint: FacePaint): void {
    const [first, ...others] = corners;
    const shade = 1 + this.random(-1, 1) * (paint.grain ?? 0.04);
    others.forEach((second, index) => {
      const third = others[index + 1];
      if (first && third) this.triangle([first, second, third], inside, paint, shade);
    });
  }

  private triangle(corners: FaceVertex[], inside: Vector3, paint: FacePaint, shade: number): void {
    const { attributes, placement } = this;
    const [a, b, c] = PLACED;
    for (let index = 0; index < 3; index++)
      PLACED[index]?.copy(corners[index]?.at ?? inside).applyMatrix4(placement);
    normal.subVectors(b, a).cross(scratch.subVectors(c, a));
    if (normal.lengthSq() < 1e-12) return;
    centre.copy(a).add(b).add(c).divideScalar(3);
    const looksIn = normal.normalize().dot(scratch.copy(inside).applyMatrix4(placement).sub(centre)) > 0;
    if (looksIn) normal.negate();
    if (this.isHidden(PLACED, normal)) return;
    if (paint.normalBias)
      normal.lerp(scratch.copy(paint.normalBias).transformDirection(placement), 0.55).normalize();
    this.casts.push(!paint.shadowless);
    for (let turn = 0; turn < 3; turn++) {
      const index = looksIn ? 2 - turn : turn;
      const at = PLACED[index] ?? a;
      const colour = lerpColour(paint.colour, paint.tip ?? paint.colour, corners[index]?.along ?? 0);
      attributes.position.push(at.x, at.y, at.z);
      attributes.normal.push(normal.x, normal.y, normal.z);
      attributes.centre.push(centre.x, centre.y, centre.z);
      attributes.colour.push(colour[0] * shade, colour[1] * shade, colour[2] * shade);
      attributes.traits.push(this.bone, paint.glow ?? 0, paint.dye ?? -(paint.trim ?? 0));
    }
  }

  /**
   * Repaints the faces so far, but for those with at least `keptGlow`. Each keeps its brightness, lifted a little so
   * that a dark coat shows the colour too.
   */
  tint(tint: Rgb, share: number, keptGlow = Infinity): this {
    const { colour, traits } = this.attributes;
    for (let index = 0; index < colour.length; index += 3) {
      if ((traits[index + 1] ?? 0) >= keptGlow) continue;
      const own = colour.slice(index, index + 3) as [number, number, number];
      const tinted = lerpColour([0, 0, 0], tint, Math.sqrt(Math.max(...own)));
      lerpColour(own, tinted, share).forEach((part, channel) => (colour[index + channel] = part));
    }
    return this;
  }

  into<Geometry extends BufferGeometry>(geometry: Geometry): Geometry {
    for (const [name, values] of Object.entries(this.attributes))
      geometry.setAttribute(name, new BufferAttribute(new Float32Array(values), 3));
    return geometry;
  }
}
