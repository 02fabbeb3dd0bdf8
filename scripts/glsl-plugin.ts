import { parseSync, Visitor, type Plugin } from "vite";

const MARK = "/* glsl */ ";

/** Line ends stay, for the preprocessor. So do spaces beside signs and brackets, where they can change a meaning. */
const squeeze = (glsl: string): string =>
  glsl
    .replace(/\/\/.*/g, "")
    .replace(/\s*\n\s*/g, "\n")
    .replace(/ ?([=,*/;{}<>?:]) ?/g, "$1");

/** Takes the comments and the padding out of marked shader sources, which a minifier sees only as text. */
export const squeezeGlsl: Plugin = {
  name: "squeeze-glsl",
  apply: "build",
  enforce: "pre",
  transform: {
    filter: { id: /\/client\/.+\.ts$/, code: MARK },
    handler(source, id) {
      const spans: { start: number; end: number }[] = [];
      new Visitor({
        TemplateLiteral({ start, quasis }) {
          if (source.startsWith(MARK, start - MARK.length)) spans.push(...quasis);
        },
      }).visit(parseSync(id, source).program);

      let [code, done] = ["", 0];
      for (const { start, end } of spans.sort((one, other) => one.start - other.start)) {
        code += source.slice(done, start) + squeeze(source.slice(start, end));
        done = end;
      }
      return { code: code + source.slice(done), map: null };
    },
  },
};
