import { isIP } from "node:net";
import { Redis, type RedisOptions } from "ioredis";
import { StartError } from "../config/config.ts";
import { watchTcpConnection } from "../library-patches/redis-socket.ts";

/** Commands fail at once, and the client keeps trying to connect: a command that waited out an outage would be stale. */
const FAIL_FAST = {
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  maxRetriesPerRequest: 0,
  commandTimeout: 2000,
  connectTimeout: 2000,
  retryStrategy: () => 250,
} satisfies RedisOptions;

const NO_TLS = "does not answer in TLS: if it has none, begin the address with redis://";
const NO_ANSWER =
  "takes the connection and does not answer: if it needs TLS, begin the address with rediss://";

const NO_ANSWER_CODES = [undefined, "ETIMEDOUT", "ECONNRESET", "EPIPE"];

/** By the code of the error. The first that matches is the cause. */
const TLS_ERRORS: [RegExp, string][] = [
  [/ALTNAME_INVALID/, "has a certificate for another host name"],
  [/CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/, "has a certificate that is out of date, by this machine's clock"],
  [
    /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/,
    "has a certificate from an authority that this machine does not trust: set NODE_EXTRA_CA_CERTS to that authority's file",
  ],
  [/ALERT_CERTIFICATE_REQUIRED/, "asks for a client certificate, which downWorld does not send"],
  [/WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG/, NO_TLS],
  [/SSL|TLS|CERT|EPROTO/, "failed the TLS handshake"],
];

/** Why a connection failed, in our own message: the driver's may quote a password. */
export function describeRedisError(error: unknown): string {
  const { code = "no answer", message = "" } = error as Partial<NodeJS.ErrnoException>;
  if (/NOAUTH|WRONGPASS|AUTH/.test(message)) return "refused the password";
  return `${TLS_ERRORS.find(([codes]) => codes.test(code))?.[1] ?? "cannot be reached"} (${code})`;
}

/** Resolves once Redis answers, or throws a `StartError`. */
export function connectToRedis(url: string): Promise<Redis> {
  const { protocol, hostname } = new URL(url);
  const hasTls = protocol === "rediss:";
  // Node sends no name unless it is given one, and hosted servers pick their certificate by it. An address is no name.
  const servername = isIP(hostname.replace(/^\[|]$/g, "")) ? undefined : hostname;
  const redis = new Redis(url, { ...FAIL_FAST, ...(hasTls && { tls: { servername } }) });

  return new Promise((resolve, reject) => {
    const isReached = watchTcpConnection(redis);
    function fail(error: NodeJS.ErrnoException = new Error()): void {
      redis
        .removeAllListeners()
        .on("error", () => undefined)
        .disconnect();
      // A port that differs on TLS gives no specific error: only no answer, or a reset.
      const isUnanswered = isReached() && error.name !== "ReplyError" && NO_ANSWER_CODES.includes(error.code);
      const cause = isUnanswered ? (hasTls ? NO_TLS : NO_ANSWER) : describeRedisError(error);
      reject(new StartError(`The Redis server in REDIS_URL ${cause}.`));
    }
    redis.on("error", fail).on("close", fail);
    redis.once("ready", () => resolve(redis.off("error", fail).off("close", fail)));
  });
}
