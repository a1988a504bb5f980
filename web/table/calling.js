// Telling somebody who has looked away that it is their move.

import { recall, remember } from "../client/memory.js";
import { checkbox } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { complain } from "../ui/overlays.js";

const [CHIME_HERTZ, CHIME_SECONDS] = [880, 0.4];

let wasAsked = false;
/** @type {Notification | undefined} */
let notification;

/** @param {Table | undefined} table */
export function callPlayer(table) {
  const isAsked = Boolean(table?.isAsked);
  if (isAsked === wasAsked) return;
  wasAsked = isAsked;
  document.querySelector("link[rel=icon]")?.setAttribute("href", isAsked ? "icon-your-move.svg" : "icon.svg");
  notification?.close();
  if (!table || !isAsked || !document.hidden) return;
  if (recall("sound")) chime();
  if (recall("notification") && canNotify() && Notification.permission === "granted") announce(table);
}

/** Browsers offer notifications only on HTTPS and localhost. */
const canNotify = () => isSecureContext && "Notification" in window;

/** @param {Table} table */
function announce(table) {
  const body = table.live.prompts.find((prompt) => prompt.options?.length)?.text;
  try {
    notification = new Notification(`Your move in ${table.rules.name}`, { body, tag: table.live.id });
    notification.onclick = () => window.focus();
  } catch {
    // Phones allow only a service worker to notify. The title and the sound remain.
  }
}

function chime() {
  const audio = new AudioContext();
  const [tone, volume] = [new OscillatorNode(audio, { frequency: CHIME_HERTZ }), new GainNode(audio)];
  volume.gain.setValueAtTime(0.2, 0).exponentialRampToValueAtTime(0.001, CHIME_SECONDS);
  tone.connect(volume).connect(audio.destination);
  tone.onended = () => audio.close();
  tone.start();
  tone.stop(CHIME_SECONDS);
}

export function callingChoices() {
  /** @param {boolean} isOn */
  function setSound(isOn) {
    remember("sound", isOn ? "on" : "");
    if (isOn) chime();
  }
  /** @param {boolean} isOn */
  async function setNotification(isOn) {
    remember("notification", isOn ? "on" : "");
    if (!isOn || (await Notification.requestPermission()) === "granted") return;
    remember("notification", "");
    complain("This browser does not allow notifications from this site. Its settings can change that.");
  }
  return h(
    "fieldset",
    h("legend", "When it is my move and this tab is hidden"),
    checkbox("Play a sound", Boolean(recall("sound")), setSound),
    canNotify() && checkbox("Send a notification", Boolean(recall("notification")), setNotification),
  );
}
