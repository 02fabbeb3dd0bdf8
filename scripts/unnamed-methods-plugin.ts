import { parseSync, Visitor, type ESTree, type Plugin, type Rolldown } from "vite";

/** These build no method's name from parts, which would hide its use. */
const LIBRARIES = /node_modules\/(three|colyseus\.js|@colyseus\/schema)\//;
/** The language or the browser calls these. */
const CALLED_IMPLICITLY = /^(toJSON|toString|valueOf|then|next|return|throw|handleEvent|on[a-z]+)$/;

interface Named extends ESTree.Span {
  name: string;
}

/** The methods that some code defines, and every place where it names a property. */
function scan(code: string): { methods: Named[]; uses: Named[] } {
  const [methods, uses]: [Named[], Named[]] = [[], []];
  const definingKeys = new Set<ESTree.Node>();
  function note(list: Named[], key: ESTree.Node, { start, end }: ESTree.Span = key): void {
    if (key.type === "Identifier" && !definingKeys.has(key)) list.push({ name: key.name, start, end });
  }
  const { program, errors } = parseSync("module.js", code);
  if (errors[0]) throw new Error(errors[0].message);
  new Visitor({
    MethodDefinition(method) {
      if (method.kind === "method" && !method.computed) note(methods, method.key, method);
    },
    // As three's renderer defines its own: `this.name = function () {}`.
    ExpressionStatement(statement) {
      const { expression } = statement;
      if (expression.type !== "AssignmentExpression" || expression.right.type !== "FunctionExpression")
        return;
      const { left } = expression;
      if (left.type !== "MemberExpression" || left.object.type !== "ThisExpression" || left.computed) return;
      note(methods, left.property, statement);
      definingKeys.add(left.property);
    },
    MemberExpression: ({ property }) => note(uses, property),
    ObjectPattern: ({ properties }) =>
      properties.forEach((each) => each.type === "Property" && note(uses, each.key)),
    Literal: ({ value, start, end }) =>
      typeof value === "string" && void uses.push({ name: value, start, end }),
  }).visit(program);
  return { methods, uses };
}

/** The libraries' methods that no code names, other than such methods themselves. */
export function findUnnamedMethods(modules: { id: string; code: string }[]): Set<string> {
  const named = new Set<string>();
  const namedBy = new Map<string, string[]>();
  for (const { id, code } of modules) {
    const { methods, uses } = scan(code);
    const removable = LIBRARIES.test(id) ? methods.filter(({ name }) => !CALLED_IMPLICITLY.test(name)) : [];
    for (const { name } of removable) namedBy.set(name, namedBy.get(name) ?? []);
    for (const use of uses) {
      const user = removable.findLast(({ start, end }) => start <= use.start && use.end <= end);
      if (user) namedBy.get(user.name)?.push(use.name);
      else named.add(use.name);
    }
  }
  for (const name of named) for (const next of namedBy.get(name) ?? []) named.add(next);
  return new Set([...namedBy.keys()].filter((name) => !named.has(name)));
}

export function removeMethods(code: string, names: Set<string>): string {
  let [kept, from] = ["", 0];
  for (const { name, start, end } of scan(code).methods) {
    if (!names.has(name) || start < from) continue;
    kept += `${code.slice(from, start)};`;
    from = end;
  }
  return kept + code.slice(from);
}

const modulesOf = ({ modules }: Rolldown.RenderedChunk) =>
  Object.entries(modules).map(([id, { code }]) => ({ id, code: code ?? "" }));

/**
 * A bundler keeps every method of a class. This removes those of the libraries whose names are nowhere in the build,
 * so a method is back as soon as the game calls it.
 */
export function dropUnnamedMethods(): Plugin {
  let unnamed: Set<string> | undefined;
  return {
    name: "drop-unnamed-methods",
    apply: "build",
    applyToEnvironment: ({ name }) => name === "client",
    renderChunk(code, chunk, _options, { chunks }) {
      if (!chunk.moduleIds.some((id) => LIBRARIES.test(id))) return undefined;
      unnamed ??= findUnnamedMethods(Object.values(chunks).flatMap(modulesOf));
      return { code: removeMethods(code, unnamed), map: null };
    },
  };
}
