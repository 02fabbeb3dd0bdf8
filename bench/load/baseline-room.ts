import { Room, type Client } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";

export const BASELINE = { name: "baseline", players: 4, inputsPerSecond: 30, patchesPerSecond: 20 };
const EDGE = 15_000;

const Input = schema({ heading: t.uint8(), throttle: t.uint8(), buttons: t.uint8() }, "Input");
const Body = schema({ x: t.int16().default(0), y: t.int16().default(0), heading: t.uint8() }, "Body");
const State = schema({ players: t.map(Body), boss: Body }, "State");

function move(body: InstanceType<typeof Body>, heading: number, distance: number): void {
  const angle = (heading * Math.PI) / 128;
  body.x = Math.round(body.x + distance * Math.cos(angle)) % EDGE;
  body.y = Math.round(body.y + distance * Math.sin(angle)) % EDGE;
  body.heading = heading;
}

/** Colyseus as it comes, with no game: four players and one moving body. */
export class BaselineRoom extends Room<{
  state: InstanceType<typeof State>;
  input: InstanceType<typeof Input>;
}> {
  override state = new State();
  override maxClients = BASELINE.players;
  override inputs = this.defineInput(Input);
  private ticks = 0;

  override onCreate(): void {
    this.setFixedTimestep(() => this.step(), BASELINE.inputsPerSecond);
    this.patchRate = 1000 / BASELINE.patchesPerSecond;
  }

  override onJoin({ sessionId }: Client): void {
    this.state.players.set(sessionId, new Body());
  }

  private step(): void {
    for (const [sessionId, body] of this.state.players)
      for (const { heading, throttle } of this.inputs.get(sessionId)) move(body, heading, 10 * throttle);
    move(this.state.boss, this.ticks++ % 256, 100);
  }
}
