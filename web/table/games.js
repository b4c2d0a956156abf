import secondEdition from "../secondedition/system.js";
import sf1e from "../sf1e/system.js";
import shadowdark from "../shadowdark/system.js";
import starwords from "../starwords/system.js";

export { BigScreen } from "./big-screen.js";
export { Room } from "./room.js";

/** An invite does not name its game, so all are fetched together. @type {Record<string, GameSystem>} */
export const SYSTEMS = { sf1e, pf2e: secondEdition, sf2e: secondEdition, shadowdark, starwords };
