// Replaces built-in methods.

export const { apply } = Reflect;

/**
 * Puts methods on an object as built-ins are: for…in does not list them.
 * @param {object} owner
 * @param {Record<string, Function>} methods
 */
export function mend(owner, methods) {
  for (const name of Object.keys(methods)) {
    Object.defineProperty(owner, name, { value: methods[name], writable: true, configurable: true });
  }
}
