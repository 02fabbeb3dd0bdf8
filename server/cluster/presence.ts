import { RedisPresence } from "@colyseus/redis-presence";

type Listener = (...message: unknown[]) => void;

/**
 * Colyseus makes these calls without awaiting them, so in an outage each would be an unhandled rejection. Nothing
 * is lost by hushing them: a call that goes unanswered times out, and subscriptions are renewed on reconnecting.
 */
export class HushedPresence extends RedisPresence {
  override subscribe(topic: string, listener: Listener): Promise<this> {
    return super.subscribe(topic, listener).catch(() => this);
  }

  override unsubscribe(topic: string, listener?: Listener): Promise<this> {
    return super.unsubscribe(topic, listener).catch(() => this);
  }

  override publish(topic: string, message: unknown): Promise<void> {
    return super.publish(topic, message).catch(() => undefined);
  }

  /** Colyseus's count of rooms by process, which the beats stand in for. It would keep dead processes for ever. */
  override hset(): Promise<boolean> {
    return Promise.resolve(false);
  }

  override hdel(): Promise<boolean> {
    return Promise.resolve(false);
  }

  /** Its own way says goodbye, and so waits for a Redis that may not be there. */
  override shutdown(): void {
    this.sub.disconnect();
  }

  get connections() {
    return [this.pub, this.sub];
  }
}
