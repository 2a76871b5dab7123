/** @typedef {Map<unknown, any>} Branch */

/**
 * Remembers what `create` gives for up to four arguments. They lead through nested maps, because
 * joining or gathering them would make garbage at every call.
 * @template {(a?: any, b?: any, c?: any, d?: any) => object} Create
 * @param {Create} create
 */
export function memoize(create) {
  /** @type {Branch} */
  const root = new Map();
  /** @type {(a?: unknown, b?: unknown, c?: unknown, d?: unknown) => object} */
  const remembered = (a, b, c, d) => {
    const known = branch(branch(branch(root, a), b), c);
    return known.get(d) ?? add(known, d, create(a, b, c, d));
  };
  return /** @type {Create} */ (remembered);
}

/** @type {(parent: Branch, key: unknown) => Branch} */
function branch(parent, key) {
  return parent.get(key) ?? add(parent, key, new Map());
}

/** @type {<Value>(parent: Branch, key: unknown, value: Value) => Value} */
function add(parent, key, value) {
  parent.set(key, value);
  return value;
}
