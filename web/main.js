import { render } from "preact";
import { App } from "./app/app.js";
import { html } from "./ui/html.js";

render(html`<${App} />`, document.body);
