import { parseSync, Visitor, type Plugin } from "vite";

const MARK = "/* glsl */ ";

/** Minifies the text between two placeholders of a template. What a placeholder holds is unknown, so its spaces stay. */
const minify = (glsl: string): string =>
  glsl
    .replace(/\/\/.*/g, "")
    .replace(/\s*\n\s*/g, "\n")
    .replace(/ ?([=,*/;{}<>?:]) ?/g, "$1")
    // Not beside another sign, which would make `--` or `++`.
    .replace(/(?<![+-]) ([+-]) ?(?=[\w(=])/g, "$1")
    // Not around a preprocessor line.
    .replace(/([;{}])\n(?=[\w}])/g, "$1")
    // 0.5 becomes .5, and 1.0 becomes 1.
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
