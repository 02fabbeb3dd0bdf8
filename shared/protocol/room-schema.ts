import { schema, t, type SchemaType } from "@colyseus/schema";

/** What every type of room shows of its seats. The code is not here: a watch key must not reveal it. */
export const RoomSchema = schema(
  {
    private: t.boolean().default(false),
    /** −1 when there is no host: an open room has none. */
    hostSeat: t.int32().default(-1),
    locked: t.boolean().default(false),
    codeHidden: t.boolean().default(false),
    spectators: t.uint16().default(0),
  },
  "Room",
);
export type RoomSchema = SchemaType<typeof RoomSchema>;

export type RoomInfo = Pick<RoomSchema, "private" | "hostSeat" | "locked" | "codeHidden" | "spectators">;
