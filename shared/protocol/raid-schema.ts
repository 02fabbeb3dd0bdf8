import { schema, t, type MapSchema, type SchemaType } from "@colyseus/schema";
import type { CreatureSnapshot, RaidSnapshot } from "../view/raid-snapshot.ts";
import { assignChanges } from "./assign-changes.ts";
import { heroBodySchemaFields } from "./body-schema.ts";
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

const YetiSchema = schema(enemy(), "Yeti");

const CreatureSchema = schema(
  { ...enemy(), id: t.uint32(), species: t.string(), flying: t.boolean(), wounds: t.map("uint32") },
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
    yeti: YetiSchema,
    heroes: t.map(HeroSchema),
    runes: t.map(RuneSchema),
    creatures: t.map(CreatureSchema),
    telegraphs: t.map(TelegraphSchema),
    noRecord: t.string(),
    noRecordSeat: t.int32(),
    departed: t.map(ScoreSchema),
  },
  "Raid",
);

export const RaidRoomSchema = schema(
  {
    room: RoomSchema,
    /** The room's clock at tick 0, in milliseconds. It moves on when a stalled server skips time. */
    epoch: t.float64().default(0),
    raid: RaidSchema,
  },
  "RaidRoom",
);
export type RaidRoomSchema = SchemaType<typeof RaidRoomSchema>;

function copyMap<Entry extends object, Values extends object>(
  target: MapSchema<Entry>,
  source: Record<string, Values>,
  Entry: new () => Entry,
  copy: (entry: Entry, values: Values) => void = assignChanges,
): void {
  let count = 0;
  for (const key in source) {
    const known = target.get(key);
    const entry = known ?? new Entry();
    copy(entry, source[key] as Values);
    if (!known) target.set(key, entry);
    count++;
  }
  if (target.size > count) for (const key of target.keys()) if (!(key in source)) target.delete(key);
}

function copyEnemy(target: { action: object }, enemy: { action: object }): void {
  assignChanges(target, enemy);
  assignChanges(target.action, enemy.action);
}

function copyCreature(target: SchemaType<typeof CreatureSchema>, creature: CreatureSnapshot): void {
  copyEnemy(target, creature);
  for (const [seat, amount] of Object.entries(creature.wounds))
    if (target.wounds.get(seat) !== amount) target.wounds.set(seat, amount);
}

/** The one place where the game reaches the synced state. The schema sends only what differs. */
export function copyRaidToSchema(target: RaidRoomSchema["raid"], snapshot: RaidSnapshot): void {
  const { yeti, heroes, departed, runes, creatures, telegraphs } = snapshot;
  assignChanges(target, snapshot);
  copyEnemy(target.yeti, yeti);
  copyMap(target.heroes, heroes, HeroSchema);
  copyMap(target.departed, departed, ScoreSchema);
  copyMap(target.runes, runes, RuneSchema);
  copyMap(target.creatures, creatures, CreatureSchema, copyCreature);
  copyMap(target.telegraphs, telegraphs, TelegraphSchema);
}
