import { parseSync, Visitor, type ESTree } from "vite";

/**
 * Gives the named functions, methods and classes a body that throws `message`. Returns the names that it did not find,
 * too. A name is as its source writes it, and a method's may start with its class: `Root.remove`.
 */
export function emptyFunctions(
  id: string,
  source: string,
  names: string[],
  message: string,
): { code: string; missing: string[] } {
  const throwing = `{ throw new Error("${message}"); }`;
  const textOf = (node: ESTree.Span | null) => (node ? source.slice(node.start, node.end) : "");
  const found: { name: string; body: ESTree.Span; replacement: string }[] = [];
  function consider(aliases: string[], node: ESTree.Node | null | undefined): void {
    const name = aliases.find((alias) => names.includes(alias));
    if (!name || !node) return;
    if (node.type === "ClassDeclaration")
      found.push({ name, body: node.body, replacement: `{ constructor() ${throwing} }` });
    else if (node.type.includes("Function") && "body" in node && node.body)
      found.push({ name, body: node.body as ESTree.Span, replacement: throwing });
  }

  new Visitor({
    FunctionDeclaration: (declared) => consider([textOf(declared.id)], declared),
    VariableDeclarator: ({ id: variable, init }) => consider([textOf(variable)], init),
    AssignmentExpression: ({ left, right }) =>
      consider([textOf(left), textOf(left).replace(/^this\./, "")], right),
    ClassDeclaration(declared) {
      consider([textOf(declared.id)], declared);
      for (const member of declared.body.body) {
        if (member.type !== "MethodDefinition" && member.type !== "PropertyDefinition") continue;
        const key = member.computed ? `[${textOf(member.key)}]` : textOf(member.key);
        consider([key, `${textOf(declared.id)}.${key}`], member.value);
      }
    },
  }).visit(parseSync(id, source).program);

  let [code, from] = ["", 0];
  for (const { body, replacement } of found.sort((a, b) => a.body.start - b.body.start)) {
    if (body.start < from) continue;
    code += source.slice(from, body.start) + replacement;
    from = body.end;
  }
  const missing = names.filter((name) => !found.some((each) => each.name === name));
  return { code: code + source.slice(from), missing };
}
