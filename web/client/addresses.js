// A table's address is in the fragment, so an invite never reaches a server's log. Tokens are in no address.

/** @typedef {{game: string, seat?: number, invite?: string, isArbiter?: boolean}} Address */

/** @param {string} link @returns {Address | null} */
export function parseAddress(link) {
  const found = link.trim().match(/#\/game\/([\w-]+)(?:\/seat\/(\d+)|\/invite\/([\w.~-]+)|(\/arbiter))?/);
  return (
    found && {
      game: found[1],
      seat: found[2] ? Number(found[2]) : undefined,
      invite: found[3],
      isArbiter: Boolean(found[4]),
    }
  );
}

/** @param {Address} address */
export function fragment({ game, seat, invite, isArbiter }) {
  if (isArbiter) return `#/game/${game}/arbiter`;
  if (invite) return `#/game/${game}/invite/${invite}`;
  return seat === undefined ? `#/game/${game}` : `#/game/${game}/seat/${seat}`;
}

/** @param {Address} address */
export const fullLink = (address) => new URL(fragment(address), location.href).href;
