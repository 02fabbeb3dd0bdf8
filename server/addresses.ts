import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import type { Config } from "./config.ts";

/** Containers, virtual machines and VPNs have addresses too, which no phone in the room can reach. */
const VIRTUAL_INTERFACE =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|tun|utun|tap|wg|zt|tailscale)|vmware|virtualbox/i;
const HOME_NETWORK = /^192\.168\./;

export const isLoopback = (host: string): boolean =>
  /^(localhost|.+\.localhost|127\.[\d.]+|\[?::1]?)$/.test(host);
export const isEveryInterface = (host: string): boolean => /^(0\.0\.0\.0|\[?::]?)$/.test(host);

export const originOf = (host: string, port: number): string =>
  `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;

export function lanAddress(interfaces = networkInterfaces()): string | undefined {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(
          ({ family, internal, address }) =>
            family === "IPv4" && !internal && !address.startsWith("169.254."),
        )
        .map(({ address }) => ({
          address,
          rank: VIRTUAL_INTERFACE.test(name) ? 2 : HOME_NETWORK.test(address) ? 0 : 1,
        })),
    )
    .sort((a, b) => a.rank - b.rank)[0]?.address;
}

/** Then its own address, a container's for example, is not the one that players use. */
export const isBehindProxy = ({ trustedProxies = [] }: Config): boolean => trustedProxies.length > 0;

/** The address to give to other phones, if they can reach this server and it knows where. */
export function phoneOrigin(config: Config): string | undefined {
  const { publicUrl, host, port } = config;
  if (publicUrl !== undefined || isBehindProxy(config)) return publicUrl;
  const address = host === undefined || isEveryInterface(host) ? lanAddress() : host;
  return address && !isLoopback(address) ? originOf(address, port) : undefined;
}
