import { parseSync, Visitor, type Plugin } from "vite";

const MARK = "/* glsl */ ";

/**
 * Minifies the text between two placeholders of a template. A line end stays unless the line is a whole statement, for
 * the preprocessor. So do spaces beside signs and brackets, where they can change a meaning.
 */
const minify = (glsl: string): string =>
  glsl
    .replace(/\/\/.*/g, "")
    .replace(/\s*\n\s*/g, "\n")
    .replace(/ ?([=,*/;{}<>?:]) ?/g, "$1")
    .replace(/;\n(?=\w)/g, ";")
    .replace(/\b0(?=\.\d)|(?<=[1-9]\d*\.)0\b/g, "");

/** Minifies marked shader sources, which the JavaScript minifier sees only as strings. */
export const minifyGlsl: Plugin = {
  name: "minify-glsl",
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
        code += source.slice(done, start) + minify(source.slice(start, end));
        done = end;
      }
      return { code: code + source.slice(done), map: null };
    },
  },
};
