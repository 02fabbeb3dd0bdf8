import type { IncomingHttpHeaders } from "node:http";
import { isIPv6 } from "node:net";
import { networkInterfaces, release, type NetworkInterfaceInfo } from "node:os";
import type { Config } from "../config/config.ts";

/** Containers, virtual machines and VPNs have addresses too, which no phone in the room can reach. */
const VIRTUAL_INTERFACE = {
  name: /^(docker|podman|cni|lx[cd]|br-|bridge\d|veth(?!ernet)|virbr|vmnet|vboxnet|u?tun|tap|ppp|ipsec|wg|zt|feth)|vmware|virtualbox|default switch|wsl|vpn|wireguard|nordlynx|tailscale|zerotier|hamachi/i,
  /** Windows may call any adapter "Ethernet 2". These are a tunnel's, VirtualBox's host-only one, and Cisco's VPN. */
  mac: /^(00:00:00:00:00:00|0a:00:27|00:05:9a)/,
  /** The usual networks of VirtualBox and of macOS's virtual machines, and the range of Tailscale and its like. */
  address: /^(192\.168\.(56|64)\.1$|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\.)/,
};

export const isLoopback = (host: string): boolean =>
  /^(localhost|.+\.localhost|127\.[\d.]+|\[?::1]?)$/.test(host);
export const isEveryInterface = (host: string): boolean => /^(0\.0\.0\.0|\[?::]?)$/.test(host);

export const httpOrigin = (host: string, port: number): string =>
  `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;

/** Lower is likelier to be the network that the phones are on. */
function interfaceRank(name: string, { address, mac, netmask }: NetworkInterfaceInfo): number {
  const isVirtual =
    VIRTUAL_INTERFACE.name.test(name) ||
    VIRTUAL_INTERFACE.mac.test(mac) ||
    VIRTUAL_INTERFACE.address.test(address);
  if (isVirtual || netmask === "255.255.255.255") return 3;
  // A real network's first address is its router's. A computer has it on networks of its own making.
  if (address.endsWith(".1")) return 2;
  return address.startsWith("192.168.") ? 0 : 1;
}

/** This machine's addresses, the likeliest first. */
export const lanAddresses = (interfaces = networkInterfaces()) =>
  Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses.map((info) => ({ ...info, name, rank: interfaceRank(name, info) })),
    )
    .filter(
      ({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."),
    )
    .sort((a, b) => a.rank - b.rank);

/** Unless it mirrors Windows's networks, WSL 2 is on a /20 of Hyper-V's, which only Windows itself can reach. */
export const isHiddenInWsl = (addresses = lanAddresses(), kernel = release()): boolean =>
  /microsoft-standard/i.test(kernel) &&
  addresses.some(({ mac, netmask }) => mac.startsWith("00:15:5d") && netmask === "255.255.240.0");

/** Then its own address, a container's for example, is not the one that players use. */
export const isBehindProxy = ({ trustedProxies = [] }: Config): boolean => trustedProxies.length > 0;

/** The address to give to other phones, if they can reach this server and it knows where. */
export function phoneOrigin(config: Config): string | undefined {
  const { publicUrl, host, port } = config;
  if (publicUrl !== undefined || isBehindProxy(config)) return publicUrl;
  const addresses = lanAddresses();
  if (isHiddenInWsl(addresses)) return undefined;
  const address = host === undefined || isEveryInterface(host) ? addresses[0]?.address : host;
  return address && !isLoopback(address) ? httpOrigin(address, port) : undefined;
}

/**
 * The address for invitations, if it is not the page's own: one made on the host's own machine must not say "localhost".
 * A proxy may rewrite any of these headers to look so, and seldom all three.
 */
export function invitationOrigin(
  { host, origin, referer }: IncomingHttpHeaders,
  config: Config,
): string | undefined {
  const isOwnMachine = [`http://${host ?? ""}`, origin, referer].every((address = "") => {
    if (!URL.canParse(address)) return true;
    const { hostname } = new URL(address);
    return isLoopback(hostname) || isEveryInterface(hostname);
  });
  return isOwnMachine ? phoneOrigin(config) : config.publicUrl;
}
