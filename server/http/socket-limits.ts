import type { IncomingMessage } from "node:http";
import { SOCKETS_PER_ADDRESS } from "../../shared/protocol/limits.ts";
import type { Config } from "../config/config.ts";
import { TokenBucket } from "../util/token-bucket.ts";
import { requestSourceOf } from "./client-address.ts";
import { scaleAddressLimit } from "./rate-limiter.ts";

/** Counts each address's open sockets and its attempts at one. It answers at once, as an upgrade must. */
export class SocketLimits {
  private readonly addresses = new Map<string, { open: number; attempts: TokenBucket }>();
  private readonly maxOpen: number;
  private readonly attempts: { burst: number; perSecond: number };
  private pruneAtSize = 0;

  constructor(config: Config) {
    const { open, attempts } = SOCKETS_PER_ADDRESS;
    this.maxOpen = scaleAddressLimit(open, config);
    this.attempts = {
      burst: scaleAddressLimit(attempts.burst, config),
      perSecond: scaleAddressLimit(attempts.perSecond, config),
    };
  }

  admit(request: IncomingMessage): boolean {
    if (this.addresses.size >= this.pruneAtSize) this.pruneIdle();
    const { address } = requestSourceOf(request);
    const usage = this.addresses.get(address) ?? { open: 0, attempts: new TokenBucket(this.attempts) };
    this.addresses.set(address, usage);
    if (!usage.attempts.spend() || usage.open >= this.maxOpen || request.socket.destroyed) return false;
    usage.open++;
    request.socket.once("close", () => usage.open--);
    return true;
  }

  private pruneIdle(): void {
    for (const [address, { open, attempts }] of this.addresses)
      if (open === 0 && attempts.isFull) this.addresses.delete(address);
    this.pruneAtSize = 2 * this.addresses.size + 1;
  }
}
