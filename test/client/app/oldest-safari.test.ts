import { readdirSync, readFileSync } from "node:fs";
import { parse } from "acorn";
import postcss from "postcss";
import { expect, test } from "vitest";
import { unsupportedInScripts, unsupportedInStyles } from "../../support/safari-compat.ts";

const built = (pattern) =>
  readdirSync("dist/client", { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => readFileSync(`dist/client/${name}`, "utf8"));

const SCRIPTS_MAY_USE = [
  // client/platform/older-browsers/builtins.ts supplies these.
  ...[".at", ".findLast", ".findLastIndex", ".toReversed", ".toSorted", ".toSpliced", ".with"],
  ...["AbortSignal.timeout", "Object.hasOwn"],
  // client/platform/device.ts and the audio's unlocking do without these.
  ...[".requestFullscreen", "document.exitFullscreen", "document.fullscreenElement", "screen.orientation"],
  ...["navigator.userActivation", "userActivation.hasBeenActive", "navigator.vibrate"],
  ...["navigator.wakeLock", "wakeLock.request"],
  // Libraries look for these before they use them.
  ...[
    ".moveBefore",
    "Error.captureStackTrace",
    "Float16Array",
    "OffscreenCanvas",
    "Symbol.dispose",
    "VideoFrame",
  ],
  // three's textures of HTML, of which the game has none.
  ...[".getElementImageDefaultSize", ".requestPaint", ".texElementSubImage2D"],
  // Names of the game's and three's own, which newer built-ins share.
  ...[".dispose", ".drop", ".isVisible", ".resize", ".take", ".toArray", ".union"],
];

const STYLES_MAY_USE = [
  // scripts/older-css-plugin.ts gives these a fallback.
  /^(@container|container-type|overflow-wrap: anywhere|(align|justify|place)-\w+: end)$/,
  // Nothing is lost without these, but polish.
  /^(:focus-visible|accent-color|cursor: .*|lh|overflow-anchor|overscroll-behavior.*|resize|scrollbar-width)$/,
  /^(text-align-last|text-wrap|user-select: all|(align|justify|place)-\w+: start)$/,
];

/** Without the newer features that the build has put beside a fallback. */
const withoutCovered = (styles) =>
  styles
    .replace(/var\(--(\w+),\s?1\1\)/g, "1px")
    .replaceAll(":is(:has(", ":is(:is(")
    .replace(/color-mix\(in srgb, ?(?=var\([^%]* \d+%,)/g, "(");

test("the built scripts use nothing that Safari 15.0 lacks, but what is supplied or done without", () => {
  const found = unsupportedInScripts(built(/\.js$/));
  expect(found).toContain("Object.hasOwn");
  expect(found.filter((feature) => !SCRIPTS_MAY_USE.includes(feature))).toEqual([]);
});

test("the built styles use nothing that Safari 15.0 lacks, but what has a fallback or is only polish", () => {
  const found = unsupportedInStyles(withoutCovered(built(/\.css$/).join("")));
  expect(found).toContain(":focus-visible");
  expect(found.filter((feature) => !STYLES_MAY_USE.some((allowed) => allowed.test(feature)))).toEqual([]);
});

test("the script that says why the game did not start is ES5", () => {
  const [source] = built(/start-check.*\.js$/);
  expect(parse(source, { ecmaVersion: 5 }).body).toHaveLength(1);
});

test.each([
  ["class A { static {} }", "static block"],
  ["/(?<!a)b/", "lookbehind in (?<!a)b"],
  ["RegExp(`(?<=a)b`)", "lookbehind in (?<=a)b"],
  ["structuredClone(a)", "structuredClone"],
  ["new DecompressionStream(a)", "DecompressionStream"],
  ["requestIdleCallback(a)", "requestIdleCallback"],
  ["Object.groupBy(a, b)", "Object.groupBy"],
  ["AbortSignal.any(a)", "AbortSignal.any"],
  ["crypto.randomUUID()", "crypto.randomUUID"],
  ["a.isWellFormed()", ".isWellFormed"],
  ["a.roundRect()", ".roundRect"],
  ["a?.showPopover()", ".showPopover"],
])("the check finds %s", (source, feature) => {
  expect(unsupportedInScripts([source])).toEqual([feature]);
});

test.each(["/a/v", "await a", "using a = b"])("the check refuses %s", (source) => {
  expect(() => unsupportedInScripts([source])).toThrow(SyntaxError);
});

test.each([
  ["a:has(b){top:0}", ":has"],
  ["a{b{top:0}}", "nesting"],
  ["@layer a{}", "@layer"],
  ["@media (width<9px){}", "@media (width<9px)"],
  ["@media not (min-width:9px){}", "@media not (min-width:9px)"],
  ["a{height:9dvh}", "dvh"],
  ["a{color:color-mix(in oklab,var(--a),red)}", "color-mix()"],
  ["a{color:oklch(0 0 0)}", "oklch()"],
  ["a{overflow:clip}", "overflow: clip"],
  ["a{backdrop-filter:none}", "backdrop-filter"],
])("the check finds %s", (source, feature) => {
  expect(unsupportedInStyles(withoutCovered(source))).toEqual([feature]);
});

test("no built style is sized in vh, which on a phone counts what lies under the browser's bars", () => {
  const offenders = [];
  postcss.parse(built(/\.css$/).join("")).walkDecls((declaration) => {
    const { prop, value, parent } = declaration;
    const isOverridden = parent.nodes.findLast((other) => other.prop === prop) !== declaration;
    if (/\d(l?vh|vmin|vmax)\b/.test(value) && !isOverridden)
      offenders.push(`${parent.selector} { ${prop}: ${value} }`);
  });
  expect(offenders).toEqual([]);
});
