// What Safari 15 needs and the minifier's own lowering does not give it. client/platform/older-browsers/styles.ts does the rest.
import { atRule, type AtRule, type Declaration, type Plugin, type Rule } from "postcss";

/** Text whose brackets are balanced, two deep at most. */
const BALANCED = String.raw`(?:[^()]|\((?:[^()]|\([^()]*\))*\))*`;
const HAS = new RegExp(String.raw`([\w.#-]*):has\((${BALANCED})\)`, "g");
const MIX = new RegExp(String.raw`color-mix\(in srgb,\s*(${BALANCED}?) (\d+)%,\s*(${BALANCED})\)`, "g");

/** The minifier would write `not (min-width: …)`, which Safari reads only from 16.4. */
function lowerRanges(query: AtRule): void {
  query.params = query.params
    .replace(/\((width|height) ([<>]) (\d+)px\)/g, (_, side: string, sign: string, size: string) =>
      sign === "<" ? `(max-${side}: ${Number(size) - 0.02}px)` : `(min-${side}: ${size}.02px)`,
    )
    .replace(
      /\(aspect-ratio < (\d+) \/ (\d+)\)/g,
      (_, across: string, down: string) => `(max-aspect-ratio: ${Number(across) * 1000 - 1} / ${down}000)`,
    );
}

function lowerContainerQuery(query: AtRule): void {
  const limit = /^\(width < (\d+px)\)$/.exec(query.params)?.[1];
  if (!limit) throw query.error("For Safari 15, a container query can only be (width < …px).");
  query.walkRules((rule) => {
    const selectors = rule.selectors.map((selector) =>
      selector.replace(/(::[\w-]+)?$/, `:where([data-narrower~="${limit}"] *)$1`),
    );
    query.before(rule.clone({ selectors }));
  });
}

/** `:is()` passes over what a browser does not know. The inner one matches anything, and weighs what `:has()` does. */
function lowerHas(rule: Rule): void {
  rule.selector = rule.selector.replace(HAS, (_, anchor: string, list: string) => {
    const marked = list.split(/,\s*(?![^()]*\))/).map((relative) => {
      const relation = encodeURIComponent(`${anchor || "*"}|${relative}`);
      return `:where([data-has~="${relation}"]):is(*, ${relative.replace(/^[>~+]/, "")})`;
    });
    return `${anchor}:is(:has(${list}), ${marked.join()})`;
  });
}

function lowerUnits(declaration: Declaration): void {
  declaration.value = declaration.value.replace(
    /(-?[\d.]+)(dvh|cqw|cqh|cqmin)\b/g,
    "calc($1 * var(--$2, 1$2))",
  );
  if (declaration.prop === "container-type") declaration.cloneBefore({ prop: "--container" });
}

/** For a browser that fails a test of support, what takes a declaration's place. */
const FALLBACKS: Record<string, (declaration: Declaration) => { prop?: string; value: string } | false> = {
  // The colour that there is more of.
  "(color: color-mix(in srgb, red, red))": ({ value }) =>
    value.includes("color-mix(") && {
      value: value.replace(MIX, (_, one: string, share: string, other: string) =>
        Number(share) >= 50 ? one : other,
      ),
    },
  // Flex boxes learnt `end` in the same release.
  "(overflow-wrap: anywhere)": ({ prop, value }) =>
    prop === "overflow-wrap" && value === "anywhere"
      ? { prop: "word-break", value: "break-word" }
      : /^(align|justify|place)-/.test(prop) &&
        /(^| )end\b/.test(value) && { value: value.replace(/\bend/g, "flex-end") },
};

/** The whole rule is repeated, so that its later declarations still win over its earlier ones. */
function addFallbacks(rule: Rule): void {
  for (const [test, fallbackOf] of Object.entries(FALLBACKS)) {
    const copy = rule.clone();
    copy.walkDecls((declaration) => void declaration.assign(fallbackOf(declaration) || {}));
    if (copy.toString() !== rule.toString())
      rule.after(atRule({ name: "supports", params: `not ${test}` }).append(copy));
  }
}

export const olderCss: Plugin = {
  postcssPlugin: "older-css",
  OnceExit(root) {
    root.walkAtRules("media", lowerRanges);
    root.walkAtRules("container", lowerContainerQuery);
    root.walkDecls(lowerUnits);
    const rules: Rule[] = [];
    root.walkRules((rule) => void rules.push(rule));
    rules.forEach(lowerHas);
    rules.forEach(addFallbacks);
  },
};
