// The page's half of scripts/older-css-plugin.ts: it sets the attributes and variables that the fallbacks go by.

function* rulesIn(parent: CSSStyleSheet | CSSMediaRule): Generator<CSSStyleRule> {
  for (const rule of parent.cssRules) {
    if (rule instanceof CSSStyleRule) yield rule;
    else if (rule instanceof CSSMediaRule) yield* rulesIn(rule);
  }
}

/** The `:has()` selectors and container widths that the stylesheets use. Screens that load on demand add more. */
function readFallbackSelectors() {
  const rules = [...document.styleSheets].flatMap((sheet) => [...rulesIn(sheet)]);
  const selectors = rules.map(({ selectorText }) => selectorText).join();
  const valuesOf = (pattern: RegExp) => [
    ...new Set([...selectors.matchAll(pattern)].map(([, value = ""]) => value)),
  ];
  return {
    relations: valuesOf(/data-has~="([^"]+)"/g),
    widths: valuesOf(/data-narrower~="([^"]+)"/g),
    containers: rules.filter(({ style }) => style.getPropertyValue("--container")),
  };
}

/** `relative` may start with a combinator, as in `:has()`. */
function has(element: Element, relative: string): boolean {
  const parent = element.parentElement;
  if (!parent) return Boolean(document.querySelector(`:root ${relative}`));
  const place = [...parent.children].indexOf(element) + 1;
  return Boolean(parent.querySelector(`:scope > :nth-child(${place}) ${relative}`));
}

function markHasMatches(relations: string[]): void {
  const marks = new Map([...document.querySelectorAll("[data-has]")].map((element) => [element, ""]));
  for (const relation of relations) {
    const [anchor = "", relative = ""] = decodeURIComponent(relation).split("|");
    for (const element of document.querySelectorAll(anchor))
      if (has(element, relative)) marks.set(element, `${marks.get(element) ?? ""} ${relation}`);
  }
  for (const [element, mark] of marks)
    if (element.getAttribute("data-has") !== mark) element.setAttribute("data-has", mark);
}

function measureContainer({ target, contentRect: { width, height } }: ResizeObserverEntry, widths: string[]) {
  const { style, dataset } = target as HTMLElement;
  for (const [unit, size] of Object.entries({ cqw: width, cqh: height, cqmin: Math.min(width, height) }))
    style.setProperty(`--${unit}`, `${size / 100}px`);
  dataset.narrower = widths.filter((limit) => width < parseFloat(limit)).join(" ");
}

/** Stands in for `dvh` and `:has()` before Safari 15.4, and for container queries before 16. */
export function polyfillStyles(): void {
  if (!CSS.supports("height: 1dvh")) {
    const measure = () => document.documentElement.style.setProperty("--dvh", `${innerHeight / 100}px`);
    // A phone reports its new size late after a rotation, and the fixed body follows it.
    new ResizeObserver(measure).observe(document.body);
  }

  const knowsHas = CSS.supports("selector(:has(*))");
  const knowsContainers = CSS.supports("container-type: size");
  if (knowsHas && knowsContainers) return;

  let questions = readFallbackSelectors();
  const sizes = new ResizeObserver((entries) =>
    entries.forEach((entry) => measureContainer(entry, questions.widths)),
  );
  function answer(): void {
    if (!knowsHas) markHasMatches(questions.relations);
    if (knowsContainers) return;
    for (const { selectorText } of questions.containers)
      for (const container of document.querySelectorAll(selectorText))
        if (!container.hasAttribute("data-narrower")) sizes.observe(container);
  }

  new MutationObserver((changes) => {
    // The HUD sets styles on every frame, and no selector reads them.
    if (changes.some(({ attributeName }) => attributeName !== "style" && attributeName !== "data-has"))
      answer();
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
  document.addEventListener("change", answer, true);
  document.head.addEventListener(
    "load",
    () => {
      questions = readFallbackSelectors();
      answer();
    },
    true,
  );
}
