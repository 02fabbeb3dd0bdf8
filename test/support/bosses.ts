import { vi } from "vitest";
import { dropSocket, openRoom } from "../../client/net/open-room.ts";
import { BossCatalogue } from "../../server/content/boss-catalogue.ts";
import { encounterOf } from "./families.ts";
import { newGuest } from "./guests.ts";
import { seatRequest } from "./test-server.ts";

/** A host's boss, with a second phase below half of its health. */
export function hostsBoss(boss = {}, id = "ogre") {
  const encounter = encounterOf(["area"], boss);
  const [first] = encounter.phases;
  return {
    ...encounter,
    id,
    names: { en: "The Ogre", fr: "L’Ogre" },
    phases: [first, { ...first, below: 50 }],
  };
}

/** Starts a test server, and adds the means to set its host's bosses and to ask for a raid against one. */
export async function withBosses(start, options?) {
  const listening = vi.spyOn(BossCatalogue.prototype, "onChange");
  const world = await start(options);
  const [catalogue] = listening.mock.contexts;
  const askFor = (route, fields?) => world.post(`/api/raids${route}`, seatRequest(fields));
  return {
    ...{ ...world, askFor },
    setBosses: (bosses) =>
      catalogue.update(new Map(Object.entries(bosses).map(([id, boss]) => [id, { problems: [], ...boss }]))),
    async enterRaid(route, fields, { token } = newGuest()) {
      const grant = await askFor(route, { ...fields, token });
      // A server that is stopping waits for every reservation.
      dropSocket(await world.settle(openRoom(world.origin, grant, 10_000)));
      return world.join(grant.code, { token });
    },
  };
}
