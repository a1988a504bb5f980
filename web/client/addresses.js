// A table's address is in the fragment, so that an invite, or a token on its way, never reaches a server's log.

/** @typedef {{game: string, seat?: number, invite?: string, isArbiter?: boolean, arbiterToken?: string, moving?: string}} Address */

/** @param {string} link @returns {Address | null} */
export function parseAddress(link) {
  const found = link
    .trim()
    .match(
      /#\/game\/([\w-]+)(?:\/seat\/(\d+)|\/invite\/([\w.~-]+)|(\/arbiter)(?:\/([\w.~-]+))?|\/move\/([\w.~-]+))?/,
    );
  return (
    found && {
      game: found[1],
      seat: found[2] ? Number(found[2]) : undefined,
      invite: found[3],
      isArbiter: Boolean(found[4]),
      arbiterToken: found[5],
      moving: found[6],
    }
  );
}

/** @param {Address} address */
export function fragment({ game, seat, invite, isArbiter, arbiterToken, moving }) {
  if (moving) return `#/game/${game}/move/${moving}`;
  if (isArbiter) return `#/game/${game}/arbiter${arbiterToken ? `/${arbiterToken}` : ""}`;
  if (invite) return `#/game/${game}/invite/${invite}`;
  return seat === undefined ? `#/game/${game}` : `#/game/${game}/seat/${seat}`;
}

/** @param {Address} address */
export const fullLink = (address) => new URL(fragment(address), location.href).href;
