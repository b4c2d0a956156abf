// In memory, with no undo and no patches. The state is only a count, so there is next to nothing to draft or store.
import core from "boardgame.io/dist/cjs/core.js";
import boardgame from "boardgame.io/dist/cjs/server.js";
import { announce, host, tape } from "./tape.js";

const table = {
  name: "table",
  disableUndo: true,
  setup: () => ({ seq: 0 }),
  turn: { activePlayers: core.ActivePlayers.ALL },
  moves: { act: { move: ({ G }, id) => ({ seq: G.seq + 1, id }), client: false, ignoreStaleStateID: true } },
  playerView({ G, playerID }) {
    const update = tape[Math.max(0, G.seq - 1) % tape.length][Number(playerID)];
    update.seq = G.seq;
    if (update.by) update.by.id = G.id;
    return update;
  },
};

const { appServer } = await boardgame.Server({ games: [table], origins: false }).run({ port: { port: 0, host } });
announce(appServer);
