import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../../../../shared/math/geometry.ts";
import { metres } from "../../../../shared/math/units.ts";
import type { HeroFrame } from "../../../../shared/view/raid-frame.ts";
import type { ShownSignal } from "../../../net/room-session.ts";
import { deferUntilAsked } from "../../../platform/deferred.ts";
import { texts } from "../../../platform/language/index.ts";
import { healthBarHeight } from "../../../render/hero/hero-rig.ts";
import { useRaidFrame } from "../../../render/raid-frame-source.ts";
import { Icon } from "../../../ui/icon.tsx";
import { moveElementTo } from "../../../ui/screen-position.ts";
import { HeroName } from "./party-frames.tsx";

const titlesCode = deferUntilAsked("titles", () => import("../../../widgets/feats/texts.ts"));

/** In metres. */
const NAME_ABOVE_BAR = 0.25;
/** For the pointer over the viewer's hero, in metres. */
const OWN_HEADROOM = 1.3;

/** Where a name is written, in pixels. Of two that meet, the one of lower `rank` stays. */
export interface NameTagBounds extends Point {
  width: number;
  height: number;
  rank: number;
  isShown: boolean;
}

const covers = (one: NameTagBounds, other: NameTagBounds): boolean =>
  one.isShown &&
  one.rank < other.rank &&
  Math.abs(one.x - other.x) < (one.width + other.width) / 2 &&
  Math.abs(one.y - other.y) < one.height;

/** Whether a name would cover a hero, taken to be half as wide as tall. */
const liesOver = (name: NameTagBounds, feet: Point, top: Point): boolean =>
  name.y > top.y &&
  name.y - name.height < feet.y &&
  Math.abs(name.x - feet.x) < name.width / 2 + (feet.y - top.y) / 4;

interface Props {
  hero: HeroFrame;
  sent: ShownSignal | undefined;
  named: boolean;
  /** The seat of a viewer who is fighting beside this hero. The name is then faint, and keeps off their hero. */
  yieldsTo: number | undefined;
  isOwn: boolean;
  /** Shared by all the tags of a screen. */
  boxes: Set<NameTagBounds>;
}

export function NameTag({ hero, sent, named, yieldsTo, isOwn, boxes }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const box = useRef<NameTagBounds>({ x: 0, y: 0, width: 0, height: 0, rank: 0, isShown: false }).current;
  box.rank = isOwn ? -1 : hero.colour;

  useLayoutEffect(() => {
    const name = element.current?.querySelector<HTMLElement>(".hero-name");
    if (!name) return undefined;
    Object.assign(box, { width: name.offsetWidth, height: name.offsetHeight });
    boxes.add(box);
    return () => void boxes.delete(box);
  }, [named, hero.name, innerWidth, innerHeight]);

  useRaidFrame(({ frame, project }) => {
    const drawn = frame.heroes.find(({ seat }) => seat === hero.seat);
    if (!drawn || !element.current) return;
    Object.assign(box, project(drawn, metres(healthBarHeight(drawn) + NAME_ABOVE_BAR)));
    moveElementTo(element.current, box);
    const own = frame.heroes.find(({ seat }) => seat === yieldsTo);
    const isOverOwn =
      !!own && liesOver(box, project(own, 0), project(own, metres(healthBarHeight(own) + OWN_HEADROOM)));
    box.isShown = !isOverOwn && ![...boxes].some((other) => covers(other, box));
    element.current.toggleAttribute("data-crowded", !box.isShown);
  });

  return (
    <div class="marker" ref={element} data-seat={hero.seat}>
      <div class={`name-tag ${hero.away ? "absent" : ""} ${yieldsTo === undefined ? "" : "ally"}`}>
        {sent && (
          <p key={sent.at} class="pill bubble">
            <Icon name={sent.signal} /> {texts.value.signals[sent.signal]}
          </p>
        )}
        {named && <HeroName hero={hero} />}
        {named && yieldsTo === undefined && hero.title && (
          <small class="hero-title">{titlesCode().module.value?.titleName(hero.title)}</small>
        )}
      </div>
    </div>
  );
}
