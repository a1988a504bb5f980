// The first roll of a game, through a client from @hey-api/openapi-ts. Run: node hey.js SERVER

import { client } from "./hey/client.gen.js";
import { createGame, getGame, sendCommand } from "./hey/index.js";

declare const process: { argv: string[] };

client.setConfig({ baseUrl: process.argv[2] });

const { data: game } = await createGame({
  body: { ruleset: "monopoly", seats: [{ name: "Ann" }, { name: "Bob" }], scenario: { first: 0, dice: [3, 4] } },
  throwOnError: true,
});
const seated = { path: { game_id: game.id }, auth: game.token, throwOnError: true } as const;
const { data: view } = await getGame(seated);
const { data: result } = await sendCommand({ ...seated, body: view.prompts[0].default! });

console.log(JSON.stringify(result.record.events.flatMap((each) => (each.type === "dice_rolled" ? each.dice : []))));
