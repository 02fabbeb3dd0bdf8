import { expect, test } from "vitest";
import { mechanicSoundsOf } from "../../../client/audio/raid/encounter-sounds.ts";
import { DEFAULT_ENCOUNTER } from "../../../shared/content/bosses/index.ts";
import { isChain, isRace, markerOf } from "../../../shared/raid/mechanic.ts";
import { lookOf } from "../../../shared/view/attack-look.ts";
import { eventsBetweenFrames } from "../../../shared/view/raid-events.ts";
import { CHEST_DROP_TICKS } from "../../../shared/view/raid-frame.ts";
import { fightFrames } from "../support/stage/frames.ts";
import { useSharedStage } from "../support/stage/use-stage.ts";

const evaluate = useSharedStage({ quality: "low", reducedMotion: true, reducedFlashes: true });

const OWN = { x: 0, y: 4500 };
const ASIDE = { x: 4000, y: 3500 };

/** An attack's warning, blast and outcome have the second test. The rest change the music or the wind, and the whole scene. */
const ELSEWHERE = ["action", "warning", "blast", "outcome", "phase", "weather", "stage"];

/** What comes with each event: its own fields, and what changes in the hero or the frame. */
const CUES = {
  joined: {},
  look: {},
  dash: { hero: { dashing: true, x: OWN.x + 800 } },
  taunt: {},
  dodge: {},
  perfect: {},
  passed: {},
  pushed: {},
  break: {},
  down: { hero: { health: 0 } },
  revived: {},
  chest: {},
  chestDrop: { scene: { stage: "won", stageTick: 0 }, frame: { stageTick: -CHEST_DROP_TICKS - 15 } },
  hurt: { event: { amount: 12 } },
  heal: { event: { amount: 12 } },
  strike: { event: { combo: 1, enemy: 0 } },
  damage: { event: { amount: 88, enemy: 0 } },
  swing: { hero: { combo: 1, swingProgress: 0.4 } },
  bolt: { before: { heroClass: "sorcerer" }, hero: { combo: 1, swingProgress: 0.5, target: 0 } },
  rune: { frame: { runes: [{ seat: 0, ...ASIDE, startTick: -30 }] } },
  creature: { species: "werewolf" },
};

const unseen = (pixels) => Object.keys(pixels).filter((cue) => pixels[cue] < 10);

test("each event of a raid that is heard is also seen, even with less motion and fewer flashes", async () => {
  const frames = [...fightFrames(3)];
  const happened = frames.flatMap((frame, tick) => eventsBetweenFrames(frames[tick - 1], frame));
  expect(happened.filter(({ type }) => !(type in CUES || ELSEWHERE.includes(type)))).toEqual([]);

  const pixels = {};
  for (const [type, cue] of Object.entries(CUES))
    pixels[type] = await evaluate(
      ([own, aside, type, { before, scene, hero, frame, event, species }]) => {
        const creatures = species ? [stage.creatureOf(species, "chase", aside)] : [];
        const base = stage.stillFight({ ...own, ...before }, scene);
        const after = stage.stillFight({ ...own, ...before, ...hero }, { ...scene, creatures, ...frame });
        return stage.difference(base, after, [
          { type, ...(type !== "break" && { seat: 0 }), creature: creatures[0], ...event },
        ]).length;
      },
      [OWN, ASIDE, type, cue],
    );
  expect(unseen(pixels)).toEqual([]);
});

test("each kind of attack that is heard winding up, or landing, is seen doing so", async () => {
  const heard = [...mechanicSoundsOf(DEFAULT_ENCOUNTER)].filter(([, { swells }]) => swells.length > 0);
  const oneOfEach = (kindOf) =>
    new Map(heard.map(([attack, { mechanic }]) => [kindOf(mechanic), attack])).values();
  const blastOf = (mechanic) => `${lookOf(mechanic).blast} ${isRace(mechanic) || isChain(mechanic)}`;
  const pixels = {};
  for (const [step, kindOf] of Object.entries({ "winds up": markerOf, lands: blastOf }))
    for (const attack of oneOfEach(kindOf))
      pixels[`${attack} ${step}`] = await evaluate(
        ([own, aside, attack, step]) => {
          const alone = stage.stillFight(own);
          // The other end of a chain.
          const base = { ...alone, heroes: [...alone.heroes, { ...alone.heroes[0], ...aside, seat: 1 }] };
          const telegraph = stage.telegraphOf(attack, { ...aside, startTick: -10 });
          if (step !== "lands") return stage.difference(base, { ...base, telegraphs: [telegraph] }).length;
          return stage.difference(base, base, [
            { type: "blast", telegraph },
            { type: "outcome", telegraph: { ...telegraph, outcome: "failed" } },
          ]).length;
        },
        [OWN, ASIDE, attack, step],
      );
  expect(unseen(pixels)).toEqual([]);
});
