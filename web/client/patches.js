// The part of RFC 6902 that the server uses.

/** Changes `document` in place. Throws if the patch is not for it. @param {object} document @param {Api["PatchOperation"][]} patch */
export function applyPatch(document, patch) {
  for (const { op, path, value } of patch) {
    const names = path.split("/").map((name) => name.replaceAll("~1", "/").replaceAll("~0", "~"));
    const last = names.pop() ?? "";
    const parent = names.slice(1).reduce(member, document);
    if (op !== "add") member(parent, last);
    if (Array.isArray(parent))
      parent.splice(Number(last), op === "add" ? 0 : 1, ...(op === "remove" ? [] : [value]));
    else if (op === "remove") Reflect.deleteProperty(parent, last);
    else Object.defineProperty(parent, last, { value, enumerable: true, writable: true, configurable: true });
  }
}

/** @param {object} parent @param {string} name @returns {object} */
function member(parent, name) {
  if (!Object.hasOwn(parent, name)) throw new Error(`The view has no ${name} to patch.`);
  return Reflect.get(parent, name);
}
