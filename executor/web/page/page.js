// The page round the game: it downloads, says what has gone wrong, and lends the game what only a
// page can do. `window.page` is what `executor/src/browser/page.rs` calls.

// Each file's address and size: the `program` and its `glue`, the data folder's `texts`, the
// title's pictures (`first`), and the rest (`later`), smallest first.
const FILES = /* FILES */ null;
// A download that brings nothing for this long has failed.
const STALL_MILLISECONDS = 30_000;
const DOWNLOADS_AT_ONCE = 3;

const element = (id) => document.getElementById(id);
const canvas = element("game");

// Notices

let hasStopped = false;
// What goes on when the notice's button is pressed.
let retries = [];

function notify(heading, text, button, detail) {
  for (const [part, words] of Object.entries({ heading, text, button, detail })) {
    element(`notice-${part}`).textContent = words;
  }
  element("notice").hidden = false;
  // The game pauses as it loses the focus. It may be what is running now, so that waits.
  setTimeout(() => element("notice-button").focus());
}

// Only the first cause is told; others follow from it.
function stop(heading, text, detail = "") {
  if (hasStopped) return;
  hasStopped = true;
  retries = [() => location.reload()];
  notify(heading, text, "Reload", detail);
}

function crashed(cause) {
  console.error(cause);
  stop("Stormbow has crashed", "Your progress is kept up to the last battle that ended.", cause);
}

element("notice-button").onclick = () => {
  element("notice").hidden = true;
  canvas.focus();
  retries.splice(0).forEach((retry) => retry());
};
canvas.addEventListener("webglcontextlost", () =>
  stop("The picture was lost", "The browser took the graphics away. Reload to go on; your progress is kept."));
// Running out of memory is no panic.
addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && crashed(String(error)));

// Downloads

async function fetchWhole({ address, size }, onProgress) {
  const stall = new AbortController();
  let timer;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(new Error("it has stalled")), STALL_MILLISECONDS);
  };
  try {
    wait();
    const response = await fetch(address, { signal: stall.signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const [bytes, reader] = [new Uint8Array(size), response.body.getReader()];
    let length = 0;
    for (let part; !(part = await reader.read()).done; wait()) {
      if (length + part.value.length > size) throw new Error("it is not this version's file");
      bytes.set(part.value, length);
      onProgress((length += part.value.length));
    }
    if (length < size) throw new Error("it is cut short");
    return bytes;
  } finally {
    clearTimeout(timer);
  }
}

// It never fails: the player is asked whether to try again.
async function download(file, onProgress = () => {}) {
  for (;;) {
    try {
      return await fetchWhole(file, onProgress);
    } catch (error) {
      const detail = `${file.address.split("?")[0]}: ${error.message}`;
      if (!hasStopped) notify("A download failed", "Check your connection.", "Try again", detail);
      await new Promise((retry) => retries.push(retry));
    }
  }
}

const [here, coming] = [new Map(), new Map()];

function dataLater(name) {
  if (!coming.has(name)) coming.set(name, download(FILES.later.find((file) => file.name === name)));
  return coming.get(name);
}

function downloadTheRest() {
  const queue = FILES.later.values();
  const work = async () => { for (const { name } of queue) await dataLater(name); };
  Array.from({ length: DOWNLOADS_AT_ONCE }, work);
}

// The player's own files

// One byte past the game's limit, so that it refuses a larger file without all being read.
const MOST_BYTES = (64 << 20) + 1;
let chosen;

async function take(file) {
  const contents = await file?.slice(0, MOST_BYTES).arrayBuffer().then((bytes) => new Uint8Array(bytes), () => {});
  chosen = file && { name: file.name, contents };
  element("file").value = "";
  canvas.focus();
}
element("file").onchange = ({ target }) => take(target.files[0]);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => (event.preventDefault(), take(event.dataTransfer.files[0])));

function saveFile(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// The screen, the keys and the speaker

let hasLeftFullScreen = false;
document.addEventListener("fullscreenchange", () => (hasLeftFullScreen = !document.fullscreenElement));

async function setFullScreen(on) {
  try {
    if (on) await document.documentElement.requestFullscreen({ navigationUI: "hide" });
    else if (document.fullscreenElement) await document.exitFullscreen();
  } catch {
    hasLeftFullScreen = true;
  }
}

const upright = matchMedia("(orientation: portrait) and (pointer: coarse)");
upright.onchange = () => (upright.matches ? canvas.blur() : canvas.focus());
// The game would take every key, the browser's own too.
const isTheBrowsers = (event) => event.ctrlKey || event.metaKey || ["F5", "F11", "F12"].includes(event.key);
addEventListener("keydown", (event) => isTheBrowsers(event) && event.stopPropagation(), true);
// Safari zooms on a pinch whatever the page says.
addEventListener("gesturestart", (event) => event.preventDefault());
// Where a dense screen is emulated, Chromium gives this in the page's pixels and not the screen's.
// Without it, the window library multiplies by the density itself, as it does for the pointer.
delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
// The engine gives its graphics up when the page is left.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

// The engine opens its sound before any click, and a browser starts sound only within one.
window.AudioContext &&= class extends AudioContext {
  constructor(options) {
    super(options);
    for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
      addEventListener(gesture, () => this.state !== "running" && this.resume(), true);
    }
  }
};

window.page = {
  canvas: () => canvas,
  crashed,
  print: (line) => console.log(line),
  showGame() {
    element("loading").hidden = true;
    if (element("notice").hidden) canvas.focus();
    downloadTheRest();
  },
  isTouchScreen: () => matchMedia("(pointer: coarse)").matches,
  dataNames: () => [...here.keys(), ...FILES.later.map(({ name }) => name)],
  dataNow: (name) => here.get(name),
  dataLater,
  // The game's memory may have moved by the time that it is read.
  saveFile: (name, contents) => saveFile(name, contents.slice()),
  chooseFile: () => element("file").click(),
  takeFile: () => [chosen, (chosen = undefined)][0],
  setFullScreen,
  hasLeftFullScreen: () => [hasLeftFullScreen, (hasLeftFullScreen = false)][0],
};

async function start() {
  const trial = window.WebAssembly && document.createElement("canvas").getContext("webgl2");
  if (!trial) {
    const advice = "Turn hardware acceleration on in this browser's settings, or try a newer browser.";
    return stop("Stormbow needs WebGL 2 and WebAssembly", advice);
  }
  trial.getExtension("WEBGL_lose_context")?.loseContext();

  const files = [FILES.program, FILES.glue, FILES.texts, ...FILES.first];
  const [lengths, sum] = [files.map(() => 0), (numbers) => numbers.reduce((a, b) => a + b)];
  const total = sum(files.map(({ size }) => size));
  const [program, glue, texts, ...pictures] = await Promise.all(files.map((file, index) =>
    download(file, (length) => {
      lengths[index] = length;
      element("progress").value = sum(lengths) / total;
    })));
  for (const [name, text] of Object.entries(JSON.parse(new TextDecoder().decode(texts)))) {
    here.set(name, new TextEncoder().encode(text));
  }
  FILES.first.forEach(({ name }, index) => here.set(name, pictures[index]));

  canvas.width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
  canvas.height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
  const { default: run } = await import(URL.createObjectURL(new Blob([glue], { type: "text/javascript" })));
  await run({ module_or_path: program });
}

start().catch((error) => crashed(String(error)));
