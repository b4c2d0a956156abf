// No Schema state and no patch timer. Each distinct update is encoded once, under a numbered message type.
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { announce, host, tape } from "./tape.js";

const [ACT, UPDATE] = [0, 1];

const audiences = tape.map((updates) =>
  [...new Set(updates)].map((update) => ({
    update,
    seats: [...updates.keys()].filter((seat) => updates[seat] === update),
    others: [...updates.keys()].filter((seat) => updates[seat] !== update),
  })),
);

class Table extends Room {
  maxClients = 6;

  onCreate() {
    this.patchRate = null;
    let seq = 0;
    this.onMessage(ACT, (_client, [id]) => {
      for (const { update, seats, others } of audiences[seq++ % audiences.length]) {
        update.seq = seq;
        if (update.by) update.by.id = id;
        if (seats.length === 1) this.clients[seats[0]].send(UPDATE, update);
        else this.broadcast(UPDATE, update, { except: others.map((seat) => this.clients[seat]) });
      }
    });
  }
}

const server = new Server({ greet: false, transport: new WebSocketTransport({ pingInterval: 25_000 }) });
server.define("table", Table);
await server.listen(0, host);
announce(server.transport.server);
