import { schema, t, type SchemaType } from "@colyseus/schema";
import { heroBodySchemaFields } from "./body-schema.ts";
import { BOSS_KEY } from "./raid-state.ts";
import { RoomSchema } from "./room-schema.ts";

export const InputSchema = schema({ heading: t.uint8(), throttle: t.uint8(), buttons: t.uint8() }, "Input");
export type InputSchema = SchemaType<typeof InputSchema>;

const position = () => ({ x: t.int16(), y: t.int16() });

const HeroSchema = schema(
  {
    ...position(),
    ...heroBodySchemaFields(),
    seat: t.int32(),
    name: t.string(),
    colour: t.uint8(),
    race: t.string(),
    glow: t.string(),
    health: t.uint16(),
    maxHealth: t.uint16(),
    mendable: t.uint16(),
    taunting: t.boolean(),
    away: t.boolean(),
    idle: t.boolean(),
    shielded: t.boolean(),
    reviveTicks: t.uint8(),
    frost: t.uint8(),
    damage: t.uint32(),
    dodges: t.uint16(),
    revives: t.uint16(),
    gold: t.uint16(),
    openedChest: t.boolean(),
    wantsAgain: t.boolean(),
    absent: t.boolean(),
    idleIn: t.uint8(),
    kit: t.string(),
    pushId: t.uint32(),
    pushWait: t.int16(),
    pushTicks: t.uint8(),
    pushHeading: t.uint8(),
    perfects: t.uint16(),
    played: t.uint16(),
    lastPassed: t.string(),
    hurtBy: t.string(),
    blocked: t.uint16(),
    helm: t.string(),
    cloak: t.string(),
    pose: t.string(),
    title: t.string(),
    firings: t.uint32(),
    warded: t.boolean(),
    furious: t.boolean(),
  },
  "Hero",
);

const ScoreSchema = schema(
  {
    seat: t.int32(),
    name: t.string(),
    colour: t.uint8(),
    damage: t.uint32(),
    dodges: t.uint16(),
    revives: t.uint16(),
  },
  "Score",
);

const ActionSchema = schema(
  {
    kind: t.string(),
    startTick: t.uint32(),
    strikeTick: t.uint32(),
    settleTick: t.uint32(),
    endTick: t.uint32(),
    fromX: t.int16(),
    fromY: t.int16(),
    toX: t.int16(),
    toY: t.int16(),
    departTick: t.uint32(),
    arrivalTick: t.uint32(),
  },
  "Action",
);

const enemy = () => ({
  ...position(),
  facing: t.uint8(),
  health: t.uint32(),
  maxHealth: t.uint32(),
  action: ActionSchema,
});

const BossSchema = schema({ ...enemy(), burning: t.boolean() }, "Boss");

const CreatureSchema = schema(
  {
    ...enemy(),
    id: t.uint32(),
    species: t.string(),
    flying: t.boolean(),
    wounds: t.map("uint32"),
    burning: t.boolean(),
  },
  "Creature",
);

const RuneSchema = schema({ ...position(), seat: t.int32(), startTick: t.uint32() }, "Rune");

const TelegraphSchema = schema(
  {
    ...position(),
    id: t.uint32(),
    attack: t.string(),
    shape: t.string(),
    heading: t.uint8(),
    reach: t.uint16(),
    spread: t.uint16(),
    speed: t.uint16(),
    startTick: t.uint32(),
    blastTick: t.uint32(),
    inner: t.uint16(),
    lingerTick: t.uint32(),
    seat: t.int32(),
    follows: t.string(),
    linked: t.int32(),
    needs: t.uint8(),
    progress: t.uint8(),
    outcome: t.string(),
  },
  "Telegraph",
);

const RaidSchema = schema(
  {
    tick: t.uint32(),
    round: t.uint32(),
    stage: t.string(),
    stageTick: t.uint32(),
    difficulty: t.string(),
    waitsForParty: t.boolean(),
    phase: t.uint8(),
    readyTicks: t.uint8(),
    finalTicks: t.uint32(),
    unchangedParty: t.boolean(),
    againTick: t.uint32(),
    weather: t.string(),
    machineTick: t.uint32(),
    [BOSS_KEY]: BossSchema,
    heroes: t.map(HeroSchema),
    runes: t.map(RuneSchema),
    creatures: t.map(CreatureSchema),
    telegraphs: t.map(TelegraphSchema),
    noRecord: t.string(),
    noRecordSeat: t.int32(),
    departed: t.map(ScoreSchema),
    encounter: t.string(),
    gauge: t.uint8(),
    breaks: t.uint16(),
    recap: t.string(),
    audienceChoice: t.string(),
    run: t.string(),
    fires: t.map(RuneSchema),
  },
  "Raid",
);

const PlanSchema = schema(
  {
    /** The id of the boss that the host has chosen for the next round, if it is another. Otherwise empty. */
    nextBoss: t.string().default(""),
    /** The phase that a practice begins at, from 0. −1 in any other raid. */
    practicePhase: t.int8().default(-1),
    /** In a practice, what is wrong with the boss's file, one problem a line. The last good boss is still played. */
    problems: t.string().default(""),
  },
  "Plan",
);
/** What the room knows of a raid, and its rules do not. */
export type RaidPlan = Pick<SchemaType<typeof PlanSchema>, "nextBoss" | "practicePhase" | "problems">;

export const RaidRoomSchema = schema(
  {
    room: RoomSchema,
    /** The room's clock at tick 0, in milliseconds. It moves on when a stalled server skips time. */
    epoch: t.float64().default(0),
    raid: RaidSchema,
    plan: PlanSchema,
    party: t.map("string"),
    /** What the audience is being asked, as a `PollView`. Empty at other times. */
    poll: t.string().default(""),
  },
  "RaidRoom",
);
export type RaidRoomSchema = SchemaType<typeof RaidRoomSchema>;
