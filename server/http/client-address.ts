import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import proxyAddress from "proxy-addr";
import { isLoopback } from "./server-addresses.ts";

/** Where a request comes from, as far as this server can believe. */
export interface RequestSource {
  /** What limits are counted by: an IPv4 address, or an IPv6 network. */
  address: string;
  /** A trusted proxy took it over HTTPS. */
  isSecure: boolean;
  /** The host that a trusted proxy was asked for. */
  forwardedHost?: string;
  /** Where its page may be: at Host, at that one, or at PUBLIC_URL. */
  hosts: string[];
  /** It shows signs of a proxy. A visitor can forge them, so they only serve to explain. */
  isProxied: boolean;
  /** `address` seems to be a proxy's, and so that of all its players. */
  isShared: boolean;
  /** The other end of the connection. It is near if it is this machine, or on a private network. */
  peer: { address: string; isTrusted: boolean; isNear: boolean };
}

/** Anyone can write these, so nothing but this file gets to read them. */
const FORWARDING_HEADER = /^(forwarded|x-forwarded-.*|x-real-ip|x-client-ip)$/;
/** Some proxies add the client's port. */
const WITH_PORT = /^(?:([\d.]+):\d+|\[(.+)](?::\d+)?)$/;

/** A socket that has closed has no address. */
const withoutPort = (hop: string | undefined) => hop?.replace(WITH_PORT, "$1$2") ?? "";

/** The last range is that of Tailscale and its like. */
const isPrivate = proxyAddress.compile(["loopback", "linklocal", "uniquelocal", "100.64.0.0/10"]);

const sources = new WeakMap<IncomingMessage, RequestSource>();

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

/** A proxy may add no header. But this server speaks no TLS, and a page on this machine would have its port. */
function pageShowsProxy({ headers: { origin = "" }, socket }: IncomingMessage, peer: string): boolean {
  if (!URL.canParse(origin)) return false;
  const { protocol, hostname, port } = new URL(origin);
  const isElsewhere = !isLoopback(hostname) && Number(port || 80) !== socket.localPort;
  return protocol === "https:" || (isLoopback(peer) && isElsewhere);
}

/** Returns the function that notes where a request or a socket comes from, and drops its forwarded headers. */
export function createSourceReader(
  trustedProxies: string[] = [],
  publicUrl?: string,
): (request: IncomingMessage) => void {
  const isTrusted = proxyAddress.compile(trustedProxies);
  const publicHost = publicUrl && new URL(publicUrl).host;
  return (request) => {
    // From the nearest to the furthest: each is only as trustworthy as the one before it.
    const hops = proxyAddress.all(request).map(withoutPort);
    const client = hops.findIndex((hop, index) => !isTrusted(hop, index) || !isIP(hops[index + 1] ?? ""));
    const [nearest = ""] = hops;
    const peer = {
      address: nearest.replace(/^::ffff:/, ""),
      isTrusted: isTrusted(nearest, 0),
      isNear: isPrivate(nearest, 0) || nearest === request.socket.localAddress,
    };
    const forwarded = (name: string) =>
      peer.isTrusted ? request.headers[`x-forwarded-${name}`]?.toString().split(",")[0] : undefined;
    const forwardedHost = forwarded("host");
    const forwarding = Object.keys(request.headers).filter((name) => FORWARDING_HEADER.test(name));
    const isProxied = forwarding.length > 0 || pageShowsProxy(request, peer.address);
    sources.set(request, {
      address: networkOf(hops[client] ?? ""),
      isSecure: forwarded("proto") === "https",
      forwardedHost,
      hosts: [...new Set([request.headers.host, forwardedHost, publicHost])].filter(
        (host) => host !== undefined,
      ),
      ...{ isProxied, isShared: isProxied && client === 0, peer },
    });
    for (const name of forwarding) Reflect.deleteProperty(request.headers, name);
  };
}

export function requestSourceOf(request: IncomingMessage): RequestSource {
  const source = sources.get(request);
  if (!source) throw new Error("This request has not passed the gate.");
  return source;
}
