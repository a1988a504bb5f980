// The table signs and reveals unasked. The player hears of it only when it cannot.

import { Problem } from "../client/http.js";
import { entropyBehind, hasKey, mayReveal, newKey, signed } from "../client/secrets.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { complain } from "../ui/overlays.js";

/** @param {Table} table @param {number} seq */
const recordAt = async (table, seq) =>
  table.log.get(seq) ?? (await table.client.records(seq - 1, 1)).records[0];

/** @param {Table} table @param {Command} command */
export async function sendSigned(table, command) {
  try {
    return await table.client.send(await withSignature(table, command), !table.feed.isFlowing);
  } catch (error) {
    if (!(error instanceof Problem && error.code === "stale_signature")) throw error;
    // Signing a higher counter would let a server that has lied about the first use both.
    table.update(await table.client.view());
    throw new Error("This screen had fallen behind the game. Look again, and try once more.");
  }
}

/** @param {Table} table @param {Command} command */
async function withSignature(table, command) {
  const { id, seq, seats, you, prompts } = table.live;
  const asked = prompts.find((each) => each.id === command.prompt)?.seat;
  const signer = seats[command.as ?? asked ?? likelySender(table, command) ?? you[0]];
  return hasKey(signer?.key) ? signed(command, id, signer, await recordAt(table, seq)) : command;
}

/** @param {Table} table @param {Command} command */
const likelySender = (table, { type }) =>
  table.prompts.find(({ options }) => options?.some(({ command }) => command.type === type))?.seat;

/** @param {Table} table */
export function revealIfAsked(table) {
  const prompt = table.live.prompts.find((each) => each.kind === "reveal" && canReveal(each));
  const state = table.draft("revealing", () => ({ isSending: false }));
  if (!prompt || state.isSending) return;
  state.isSending = true;
  reveal(table, prompt)
    .catch(complain)
    .finally(() => Object.assign(state, { isSending: false }));
}

/** @param {Prompt} prompt */
const commitmentOf = (prompt) => ("commitment" in prompt.facts ? prompt.facts.commitment : null);

/** @param {Prompt} prompt */
const canReveal = (prompt) => Boolean(prompt.options && entropyBehind(commitmentOf(prompt)));

/** @param {Table} table @param {Prompt} prompt */
async function reveal(table, prompt) {
  const filled = await recordAt(table, Number.parseInt(prompt.id.slice(1), 10));
  if (!mayReveal(commitmentOf(prompt), filled.hash)) {
    throw new Error(
      "The server asks again for dice that it has seen, with other players. They are not sent.",
    );
  }
  /** @type {Command} */
  const command = { type: "reveal", value: entropyBehind(commitmentOf(prompt)), prompt: prompt.id };
  const signer = table.live.seats[prompt.seat ?? 0];
  const sent = hasKey(signer.key) ? await signed(command, table.live.id, signer, filled) : command;
  const { record, game } = await table.client.send(sent).catch(unlessAnswered);
  if (record) table.receive(record, game);
}

/** Another tab may have been quicker. @param {unknown} error @returns {{record?: LogRecord, game?: View}} */
function unlessAnswered(error) {
  if (error instanceof Problem && error.code === "prompt_closed") return {};
  throw error;
}

/** What this browser cannot do for its seats, and the way out. @param {Table} table */
export function lostSecrets(table) {
  const { seats, you, status } = table.live;
  const keyless =
    status === "finished" ? [] : you.filter((seat) => seats[seat].key && !hasKey(seats[seat].key));
  async function rekey() {
    const key = await newKey();
    for (const seat of keyless) await table.send({ type: "rekey", key, as: seat });
  }
  if (keyless.length) {
    return h(
      "article.question.paper",
      h("p", "This seat signs its moves with a key that this browser does not have."),
      h("p.soft", "If you moved the seat here, or lost its key, make a new one. The audit shows that."),
      h(
        "div.row",
        button("Play from this browser", () => rekey().catch(complain)),
      ),
    );
  }
  return table.prompts
    .filter((prompt) => prompt.kind === "reveal" && !canReveal(prompt))
    .map(({ default: command }) =>
      h(
        "article.question.paper",
        h("p", "Your share of the dice is sealed in the browser where you took the seat."),
        h("div.row", command && button("Start without it", () => table.send(command))),
      ),
    );
}

/** @param {Table} table */
export function signingNote(table) {
  const { seats, you, version } = table.live;
  if (version < 2 || !you.length) return null;
  const { key } = seats[you[0]];
  if (hasKey(key))
    return h("p.soft.seat-key", "This browser signs your moves, with the key ", h("code", key));
  const cause = isSecureContext
    ? "Your moves are not signed in this browser."
    : "Browsers lend their cryptography only to pages on HTTPS or localhost, so this one can neither sign your moves nor seal a share of the dice.";
  return h("p.soft", cause);
}
