import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import proxyAddress from "proxy-addr";

/** Where a request comes from, as far as this server can believe. */
export interface Source {
  /** What limits are counted by: an IPv4 address, or an IPv6 network. */
  address: string;
  /** A trusted proxy took it over HTTPS. */
  isSecure: boolean;
}

/** Anyone can write these, so nothing but this file gets to read them. */
const FORWARDING_HEADER = /^(forwarded|x-forwarded-.*|x-real-ip|x-client-ip)$/;
/** Some proxies add the client's port. */
const WITH_PORT = /^(?:([\d.]+):\d+|\[(.+)](?::\d+)?)$/;

/** A socket that has closed has no address. */
const withoutPort = (hop: string | undefined) => hop?.replace(WITH_PORT, "$1$2") ?? "";

const sources = new WeakMap<IncomingMessage, Source>();

function groupsOf(ipv6: string): number[] {
  // A URL writes every form of an address in the same way: in hexadecimal, with one gap at most.
  const written = new URL(`http://[${ipv6.replace(/%.*/, "")}]`).hostname.slice(1, -1);
  const [head = [], tail = []] = written.split("::").map((half) => half.split(":").filter(Boolean));
  const gap = Array<string>(8 - head.length - tail.length).fill("0");
  return [...head, ...gap, ...tail].map((group) => parseInt(group, 16));
}

/** One household is often given a whole /56 of IPv6 addresses, and could change among them at will. */
function networkOf(ip: string): string {
  if (isIP(ip) !== 6) return ip;
  const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0] = groupsOf(ip);
  if (a + b + c + d + e === 0 && f === 0xffff) return [g >> 8, g & 0xff, h >> 8, h & 0xff].join(".");
  return `${[a, b, c, d & 0xff00].map((group) => group.toString(16)).join(":")}::/56`;
}

/** Returns the function that notes where a request or a socket comes from, and drops its forwarded headers. */
export function sourceReader(trustedProxies: string[] = []): (request: IncomingMessage) => void {
  const isTrusted = proxyAddress.compile(trustedProxies);
  return (request) => {
    // From the nearest to the furthest: each is the word of the one before it.
    const hops = proxyAddress.all(request).map(withoutPort);
    const client = hops.findIndex((hop, index) => !isTrusted(hop, index) || !isIP(hops[index + 1] ?? ""));
    const protocol = String(request.headers["x-forwarded-proto"]).split(",")[0];
    sources.set(request, {
      address: networkOf(hops[client] ?? ""),
      isSecure: protocol === "https" && isTrusted(hops[0] ?? "", 0),
    });
    for (const name of Object.keys(request.headers)) {
      if (FORWARDING_HEADER.test(name)) Reflect.deleteProperty(request.headers, name);
    }
  };
}

export function sourceOf(request: IncomingMessage): Source {
  const source = sources.get(request);
  if (!source) throw new Error("This request has not passed the gate.");
  return source;
}
