import type { IncomingMessage } from "node:http";
import { SOCKETS_PER_ADDRESS } from "../../shared/protocol/limits.ts";
import type { Config } from "../config/config.ts";
import { TokenBucket } from "../util/token-bucket.ts";
import { requestSourceOf } from "./client-address.ts";
import { scaleAddressLimit } from "./rate-limiter.ts";

/** Counts each address's open sockets and its attempts at one. It answers at once, as an upgrade must. */
export class SocketLimits {
  private readonly addresses = new Map<string, { open: number; attempts: TokenBucket }>();
  private readonly mostOpen: number;
  private readonly attempts: { burst: number; perSecond: number };
  private tidyAt = 0;

  constructor(config: Config) {
    const { open, attempts } = SOCKETS_PER_ADDRESS;
    this.mostOpen = scaleAddressLimit(open, config);
    this.attempts = {
      burst: scaleAddressLimit(attempts.burst, config),
      perSecond: scaleAddressLimit(attempts.perSecond, config),
    };
  }

  admit(request: IncomingMessage): boolean {
    if (this.addresses.size >= this.tidyAt) this.forgetQuiet();
    const { address } = requestSourceOf(request);
    const use = this.addresses.get(address) ?? { open: 0, attempts: new TokenBucket(this.attempts) };
    this.addresses.set(address, use);
    if (!use.attempts.spend() || use.open >= this.mostOpen || request.socket.destroyed) return false;
    use.open++;
    request.socket.once("close", () => use.open--);
    return true;
  }

  private forgetQuiet(): void {
    for (const [address, { open, attempts }] of this.addresses)
      if (open === 0 && attempts.isFull) this.addresses.delete(address);
    this.tidyAt = 2 * this.addresses.size + 1;
  }
}
