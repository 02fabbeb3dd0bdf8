import { RedisPresence } from "@colyseus/redis-presence";

/** Where Colyseus sends its calls to a room, and to a process. */
const CALL_TOPIC = /^(\$|p:)/;
/** The reply that Colyseus reads as a timeout: its code for an error, and that error. */
const TIMED_OUT = [1, "ipc_timeout"];

type Listener = (...message: unknown[]) => void;

/**
 * Colyseus makes these calls without awaiting them, so in an outage each would be an unhandled rejection. Nothing is
 * lost by ignoring their errors: an unanswered call times out, and subscriptions are renewed on reconnecting.
 */
export class FaultTolerantPresence extends RedisPresence {
  override subscribe(topic: string, listener: Listener): Promise<this> {
    return super.subscribe(topic, listener).catch(() => this);
  }

  override unsubscribe(topic: string, listener?: Listener): Promise<this> {
    return super.unsubscribe(topic, listener).catch(() => this);
  }

  /**
   * A call to a room that has closed, or a process that has died, has no subscriber. Colyseus would wait out its timeout
   * all the same, and offers no way to cancel, so this forges the reply.
   */
  override async publish(topic: string, message: unknown = false): Promise<void> {
    const listeners = await this.pub.publish(topic, JSON.stringify(message)).catch(() => 0);
    if (listeners > 0 || !CALL_TOPIC.test(topic)) return;
    const [, callId] = message as [method: string, callId: string];
    this.subscriptions.emit(`ipc:${callId}`, TIMED_OUT);
  }

  /** Colyseus's count of rooms by process, which heartbeats replace. It would keep dead processes for ever. */
  override hset(): Promise<boolean> {
    return Promise.resolve(false);
  }

  override hdel(): Promise<boolean> {
    return Promise.resolve(false);
  }

  /** The base class sends QUIT, and so waits for a Redis that may not be there. */
  override shutdown(): void {
    this.sub.disconnect();
  }

  get connections() {
    return [this.pub, this.sub];
  }
}
