// Pages are described with `h` and patched into place, which keeps focus, scrolling and animations.
// A string only ever becomes a text node or an attribute's value, so nobody's words can become markup.

/**
 * @typedef {Event & {target: HTMLInputElement}} FieldEvent
 * @typedef {{
 *   key?: string | number,
 *   class?: Record<string, unknown>,
 *   style?: Record<string, string | number>,
 *   drawn?(element: Element, isNew: boolean): void,
 *   onclick?(event: MouseEvent): unknown,
 *   onkeydown?(event: KeyboardEvent): unknown,
 *   onpointerdown?(event: PointerEvent): unknown,
 *   onpointermove?(event: PointerEvent): unknown,
 *   oninput?(event: FieldEvent): unknown,
 *   onchange?(event: FieldEvent): unknown,
 *   onsubmit?(event: SubmitEvent): unknown,
 *   [attribute: string]: unknown,
 * }} Props
 */

const SVG = "http://www.w3.org/2000/svg";
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+(?: +[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+)*/g;
const LIVE_PROPERTIES = ["value", "checked"];

export class VNode {
  /** @param {string} tag @param {Props} props @param {Child[]} children */
  constructor(tag, props, children) {
    this.tag = tag;
    this.props = props;
    this.children = children;
  }
}

/**
 * `h("p.note", {id: "x"}, "Some ", h("b", "text"))`. The props may be left out.
 * @param {string} selector @param {Props | Child} [first] @param {Child[]} children
 */
export function h(selector, first, ...children) {
  if (typeof first !== "object" || !first || first instanceof VNode || Array.isArray(first)) {
    return h(selector, {}, first, ...children);
  }
  const [tag, ...classes] = selector.split(".");
  const always = Object.fromEntries(classes.map((name) => [name, true]));
  return new VNode(tag, { ...first, class: { ...always, ...first.class } }, children);
}

let draw = () => {};
let isDue = false;

/** @param {Element} root @param {() => Child} describe */
export function mount(root, describe) {
  draw = () => {
    isDue = false;
    /** @type {(() => void)[]} */
    const afterwards = [];
    patchChildren(root, describe(), afterwards);
    for (const hook of afterwards) hook();
  };
  draw();
}

/** Event handlers need not call this. Whatever else changes the state does. */
export function redraw() {
  if (!isDue) queueMicrotask(() => draw());
  isDue = true;
}

/** @type {WeakMap<Node, {key: string, props: Props}>} */
const patched = new WeakMap();

/**
 * Without a `key`, a child is known by its place, in which absent children count too.
 * @param {Child} child @param {string} place @returns {[string, VNode | string][]}
 */
function keyed(child, place = "") {
  if (Array.isArray(child)) return child.flatMap((each, index) => keyed(each, `${place}.${index}`));
  if (child instanceof VNode) return [[`${child.tag} ${child.props.key ?? place}`, child]];
  return child || child === 0 ? [[place, String(child)]] : [];
}

/** @param {Element} parent @param {Child} children @param {(() => void)[]} afterwards */
function patchChildren(parent, children, afterwards) {
  const wanted = new Map(keyed(children));
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const key = patched.get(node)?.key;
    if (key !== undefined && wanted.has(key)) kept.set(key, node);
    else node.remove();
  }
  let next = parent.firstChild;
  for (const [key, child] of wanted) {
    const node = kept.get(key) ?? create(parent, child);
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    if (child instanceof VNode) patchElement(node, child, afterwards);
    else patchText(node, parent.localName === "bdi" ? child : isolated(child));
    patched.set(node, { key, props: child instanceof VNode ? child.props : {} });
  }
}

/** @param {Node} node @param {string} text */
function patchText(node, text) {
  if (node.nodeValue !== text) node.nodeValue = text;
}

/** Our sentences run from left to right, whichever way a name in them does. @param {string} text */
const isolated = (text) => text.replace(RIGHT_TO_LEFT, "\u2068$&\u2069");

/** @param {Element} parent @param {VNode | string} child */
function create(parent, child) {
  if (typeof child === "string") return document.createTextNode(child);
  return document.createElementNS(child.tag === "svg" ? SVG : parent.namespaceURI, child.tag);
}

/** @param {HTMLElement} element @param {VNode} node @param {(() => void)[]} afterwards */
function patchElement(element, { props, children }, afterwards) {
  const before = patched.get(element)?.props;
  for (const name of Object.keys({ ...before, ...props })) {
    if (name === "style") patchStyle(element, before?.style ?? {}, props.style ?? {});
    else if (name === "class") setAttribute(element, name, classNames(props.class ?? {}));
    else if (name.startsWith("on")) Reflect.set(element, name, redrawing(props[name]));
    else if (!["key", "drawn", ...LIVE_PROPERTIES].includes(name)) setAttribute(element, name, props[name]);
  }
  patchChildren(element, children, afterwards);
  for (const name of LIVE_PROPERTIES.filter((each) => each in props)) {
    if (String(Reflect.get(element, name)) !== String(props[name])) Reflect.set(element, name, props[name]);
  }
  if (props.drawn) afterwards.push(() => props.drawn?.(element, !before));
}

/** @param {Record<string, unknown>} classes */
function classNames(classes) {
  const names = Object.keys(classes).filter((name) => classes[name]);
  return names.join(" ") || null;
}

/** @param {Element} element @param {string} name @param {unknown} value */
function setAttribute(element, name, value) {
  const isSwitch = typeof value === "boolean" && !name.startsWith("aria-");
  if (isSwitch) element.toggleAttribute(name, value);
  else if (value === null || value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * The Content-Security-Policy forbids the `style` attribute, but not this.
 * @param {HTMLElement} element @param {Record<string, unknown>} before @param {Record<string, unknown>} now
 */
function patchStyle(element, before, now) {
  for (const name of Object.keys({ ...before, ...now })) {
    if (before[name] !== now[name]) element.style.setProperty(name, String(now[name] ?? ""));
  }
}

/** Controls whose last press is still being carried out, and which ignore another. */
const working = new WeakSet();

/** @param {unknown} handler */
function redrawing(handler) {
  if (typeof handler !== "function") return null;
  return (/** @type {Event} */ event) => {
    const control = /** @type {EventTarget} */ (event.currentTarget);
    const isPress = event.type === "submit" || event.type === "click";
    if (event.type === "submit") event.preventDefault();
    if (isPress && working.has(control)) return;
    const result = handler(event);
    if (result instanceof Promise) {
      if (isPress) working.add(control);
      result.finally(() => {
        working.delete(control);
        redraw();
      });
    }
    redraw();
  };
}
