import { Select, Toggle } from "../forms/inputs.js";
import { html } from "../ui/html.js";
import { saved, useStore } from "../ui/store.js";

export const preferences = saved("localStorage", "preferences", { theme: "auto", sound: false, vibrate: false });

const THEMES = [
  { value: "auto", label: "As this device" },
  { value: "dark", label: "Dark" },
  { value: "light", label: "Light" },
];

function applyTheme() {
  document.documentElement.dataset.theme = preferences.get().theme;
}
applyTheme();
preferences.subscribe(applyTheme);

/** This browser's own settings. */
export function Preferences() {
  const now = useStore(preferences);
  const change = (/** @type {string} */ name) => (/** @type {unknown} */ value) =>
    preferences.set({ ...now, [name]: value });
  return html`
    <${Select} label="Theme" options=${THEMES} value=${now.theme} onChange=${change("theme")} />
    <${Toggle} label="Chime when it is my move" value=${now.sound} onChange=${change("sound")} />
    ${
      "vibrate" in navigator &&
      html`<${Toggle} label="Vibrate when it is my move" value=${now.vibrate}
        onChange=${change("vibrate")} />`
    }`;
}
