import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import GithubSlugger from "github-slugger";
import { marked } from "marked";
import { expect, test } from "vitest";

const FOLDERS = ".ci bench bin client deploy docs schemas scripts server shared test".split(" ");
/** A path from the repository's root: in one of its folders, or the name of a file at the top. */
const REPOSITORY_PATH = new RegExp(
  `^((${FOLDERS.join("|")})/[\\w./-]*|[\\w.-]+\\.(tsx?|css|md|yml|config\\.js))$`,
);

const pages = [
  ...readdirSync("."),
  ...FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
  ),
].filter((path) => path.endsWith(".md"));

function tokensOf(page, ...types) {
  const tokens = [];
  marked.walkTokens(marked.lexer(readFileSync(page, "utf8")), (token) => void tokens.push(token));
  return tokens.filter(({ type }) => types.includes(type));
}

function anchorsOf(page) {
  const slugger = new GithubSlugger();
  return tokensOf(page, "heading").map(({ text }) => slugger.slug(text));
}

function isBroken(page, href) {
  const [path, anchor] = href.split("#");
  const target = path ? join(dirname(page), path) : page;
  return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
}

test.each(pages)("the relative links of %s lead to a file and a heading", (page) => {
  const hrefs = tokensOf(page, "link", "image").map(({ href }) => href);
  expect(hrefs.filter((href) => !URL.canParse(href) && isBroken(page, href))).toEqual([]);
});

test.each(pages)("the repository's paths in %s exist", (page) => {
  const quoted = tokensOf(page, "codespan").map(({ text }) => text);
  expect(quoted.filter((text) => REPOSITORY_PATH.test(text) && !existsSync(text))).toEqual([]);
});
