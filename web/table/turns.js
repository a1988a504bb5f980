// Over HTTP/1.1 a browser opens six connections to a server, and a stream holds one for good.
// So only the tables that were used last keep a stream, and the others ask now and then.

const MOST_STREAMS = 3;

const tab = Math.random();
const channel = new BroadcastChannel("houserules streams");
/** The tabs that have been used since this one was. */
const later = new Set();

export const mayStream = () => later.size < MOST_STREAMS;

/** @param {() => void} hangUp Called when this tab's turn is over. @param {AbortSignal} signal */
export function takeTurns(hangUp, signal) {
  function stepForward() {
    later.clear();
    channel.postMessage(tab);
  }
  /** @param {MessageEvent} message */
  function stepBack({ data }) {
    const hadTurn = mayStream();
    later.add(data);
    if (hadTurn && !mayStream()) hangUp();
  }
  channel.addEventListener("message", stepBack, { signal });
  addEventListener("focus", stepForward, { signal });
  addEventListener("pointerdown", stepForward, { signal });
  stepForward();
}
