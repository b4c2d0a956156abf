export { default } from "../secondedition/system.js";
