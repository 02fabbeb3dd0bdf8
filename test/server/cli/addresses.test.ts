import { syncBuiltinESMExports } from "node:module";
import os from "node:os";
import { afterEach, expect, test, vi } from "vitest";
import { startBanner } from "../../../server/cli/banner.ts";
import { invitationOrigin, phoneOrigin } from "../../../server/http/server-addresses.ts";

afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

const ipv4 = (address, more = {}) => [
  { family: "IPv4", address, internal: false, mac: "3c:22:fb:01:02:03", netmask: "255.255.255.0", ...more },
];
const SERVER = { port: 2567 };
const WSL = "5.15.167.4-microsoft-standard-WSL2";

function onMachine(interfaces, kernel = "6.1.0") {
  vi.spyOn(os, "networkInterfaces").mockReturnValue({
    lo: ipv4("127.0.0.1", { internal: true }),
    ...interfaces,
  });
  vi.spyOn(os, "release").mockReturnValue(kernel);
  syncBuiltinESMExports();
}

test.each([
  ["docker0", ipv4("172.17.0.1")],
  ["tun0", ipv4("10.8.0.2")],
  ["eth0", ipv4("169.254.3.3")],
  ["bridge100", ipv4("192.168.64.1")],
  ["vnic0", ipv4("192.168.99.1")],
  ["Ethernet 2", ipv4("192.168.56.1")],
  ["Ethernet 3", ipv4("192.168.57.5", { mac: "0a:00:27:00:00:0c" })],
  ["Ethernet 4", ipv4("192.168.200.14", { mac: "00:05:9a:3c:7a:00" })],
  ["vEthernet (WSL)", ipv4("192.168.176.9")],
  ["ProtonVPN", ipv4("10.2.0.2")],
  ["office", ipv4("192.168.9.2", { mac: "00:00:00:00:00:00" })],
  ["Work", ipv4("192.168.9.2", { netmask: "255.255.255.255" })],
  ["mesh", ipv4("100.101.2.3")],
])("the Wi-Fi comes before %s", (name, addresses) => {
  onMachine({ [name]: addresses, "Wi-Fi": ipv4("10.0.0.7") });
  expect(phoneOrigin(SERVER)).toBe("http://10.0.0.7:2567");
});

test("the terminal lists the other candidates, unless the host has chosen", () => {
  onMachine({ bridge100: ipv4("192.168.64.1"), "vEthernet (External)": ipv4("172.20.10.2") });
  expect(startBanner(SERVER, false)).toMatch(
    /On phones: +http:\/\/172.20.10.2:2567\n.*\n +http:\/\/192.168.64.1:2567 {2}\(bridge100\)\n.*PUBLIC_URL/s,
  );
  for (const choice of [{ host: "172.20.10.2" }, { publicUrl: "http://yeti.lan" }])
    expect(startBanner({ ...SERVER, ...choice }, false)).not.toContain("bridge100");
  onMachine({});
  expect(startBanner(SERVER, false)).toContain("this computer is on no network");
});

test("WSL's own network gets a remedy and no QR code, and a mirrored one is like any other", () => {
  onMachine({ eth0: ipv4("172.28.41.7", { mac: "00:15:5d:aa:bb:cc", netmask: "255.255.240.0" }) }, WSL);
  expect(phoneOrigin(SERVER)).toBeUndefined();
  expect(startBanner(SERVER, false)).toMatch(/WSL.*networkingMode=mirrored/s);
  onMachine({ eth0: ipv4("192.168.1.20") }, WSL);
  expect(phoneOrigin(SERVER)).toBe("http://192.168.1.20:2567");
});

test("an invitation names the LAN only if its page is at localhost, whatever a proxy makes of Host or Origin", () => {
  onMachine({ en0: ipv4("192.168.1.20") });
  const local = { host: "127.0.0.1:2567", origin: "http://127.0.0.1:2567" };
  expect(invitationOrigin(local, SERVER)).toBe("http://192.168.1.20:2567");
  for (const rewritten of [{ origin: "https://yeti.example" }, { referer: "https://yeti.example/r/BCDFG" }])
    expect(invitationOrigin({ ...local, ...rewritten }, SERVER)).toBeUndefined();
});
