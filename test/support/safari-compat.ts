// Reads built scripts and styles for whatever MDN's compatibility data says that Safari on iOS 15.0 lacks.
import { createRequire } from "node:module";
import { parse } from "acorn";
import postcss from "postcss";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** In part will do. The `-webkit-` prefix counts only where the build adds it. */
const isOld = (feature, prefix?) =>
  [feature.__compat.support.safari_ios ?? []]
    .flat()
    .some(
      (support) =>
        parseFloat(String(support.version_added).replace("≤", "")) <= 15 &&
        [undefined, prefix].includes(support.prefix) &&
        !(support.flags || support.alternative_name || parseFloat(support.version_removed) <= 15),
    );
const isNewer = (feature, prefix?) => Boolean(feature?.__compat) && !isOld(feature, prefix);

const members = Object.entries({ ...api, ...javascript.builtins }).flatMap(([owner, features]) =>
  Object.entries(features)
    .filter(([key]) => key !== "__compat" && key !== owner && !key.endsWith("_event"))
    .map(([key, feature]) => ({ owner, name: key.replace("_static", ""), isNewer: isNewer(feature) })),
);
const oldNames = new Set(members.filter((member) => !member.isNewer).map(({ name }) => name));
const newer = members.filter((member) => member.isNewer);

const NEWER_GLOBALS = new Set([
  ...Object.entries({ ...api, ...javascript.builtins }).flatMap(([name, feature]) =>
    isNewer(feature) ? name : [],
  ),
  ...newer.filter(({ owner, name }) => owner === "Window" && !oldNames.has(name)).map(({ name }) => name),
]);
const NEWER_PATHS = new Set(newer.map(({ owner, name }) => `${owner}.${name}`.toLowerCase()));
/** Scripts carry no types, so a member is known by a name that nothing older has. */
const namesOn = (owners) =>
  new Set(
    newer
      .filter(({ owner, name }) => owners[owner] && isOld(owners[owner]) && !oldNames.has(name))
      .map(({ name }) => name),
  );
const NEWER_METHODS = namesOn(javascript.builtins);
const NEWER_MEMBERS = namesOn(api);

const LOOKBEHIND = /\(\?<[=!]/;

function tokensOf(source) {
  const tokens = [];
  // Safari 15 has all of ES2022's syntax but static blocks, and a top-level await that breaks on shared imports.
  const options = { ecmaVersion: 2022, allowImportExportEverywhere: true, onToken: tokens };
  parse(source, options);
  return tokens.map(({ type, value }) => ({ kind: type.label, value }));
}

/** The newer features in these scripts, which run together. Throws on syntax that is newer. */
export function unsupportedInScripts(sources) {
  const tokens = sources.flatMap(tokensOf);
  const [found, membersRead, own] = [new Set(), new Set(), new Set()];
  for (const [index, { kind, value }] of tokens.entries()) {
    const next = tokens[index + 1]?.kind;
    if (LOOKBEHIND.test(value?.pattern ?? value)) found.add(`lookbehind in ${value.pattern ?? value}`);
    if (kind !== "name") continue;
    if (value === "static" && next === "{") found.add("static block");
    if (![".", "?."].includes(tokens[index - 1]?.kind)) {
      own.add(value);
      if (NEWER_GLOBALS.has(value) && next !== ":") found.add(value);
      continue;
    }
    const path = `${tokens[index - 2].value}.${value}`;
    if (NEWER_PATHS.has(path.toLowerCase()) && tokens[index - 2].kind === "name") found.add(path);
    else if (NEWER_METHODS.has(value) && next === "(") found.add(`.${value}`);
    else if (next === "=") own.add(value);
    else if (NEWER_MEMBERS.has(value)) membersRead.add(value);
  }
  return [...found, ...[...membersRead].filter((name) => !own.has(name)).map((name) => `.${name}`)].sort();
}

const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

/** Every function and keyword under `css.types`, however deep. */
const typesIn = (features) =>
  Object.entries(features).flatMap(([name, feature]) =>
    name === "__compat" ? [] : [[name, feature], ...typesIn(feature)],
  );
const oldTypes = new Set(
  typesIn(css.types).flatMap(([name, feature]) => (feature.__compat && isOld(feature) ? name : [])),
);
const NEWER_FUNCTIONS = new Set(typesIn(css.types).flatMap(([name]) => (oldTypes.has(name) ? [] : name)));
const NEWER_UNITS = /\d([dsl]v(?:[whib]|min|max)|v[ib]|cq(?:[whib]|min|max)|r?lh|r?cap|r?ic|rex|rch)\b/g;

/** The newer features in a stylesheet. */
export function unsupportedInStyles(source) {
  const found = new Set();
  const root = postcss.parse(source);
  root.walkAtRules(({ name, params }) => {
    if (isNewer(css["at-rules"][name])) found.add(`@${name}`);
    if (name === "media" && /[<>=]|not \(|\(\(| or /.test(params)) found.add(`@media ${params}`);
  });
  root.walkRules(({ selector, parent }) => {
    if (parent.type === "rule") found.add("nesting");
    for (const name of matches(selector, /:([a-z-]+)/g))
      if (isNewer(css.selectors[name])) found.add(`:${name}`);
  });
  root.walkDecls(({ prop, value, parent }) => {
    const prefix = parent.some((other) => other.prop === `-webkit-${prop}`) ? "-webkit-" : undefined;
    const property = css.properties[prop];
    if (isNewer(property, prefix)) found.add(prop);
    else
      for (const word of value.split(/[ ,]/))
        if (isNewer(property?.[word], prefix)) found.add(`${prop}: ${word}`);
    for (const name of matches(value, /([a-z-]+)\(/g)) if (NEWER_FUNCTIONS.has(name)) found.add(`${name}()`);
    for (const unit of matches(value, NEWER_UNITS)) found.add(unit);
  });
  return [...found].sort();
}
