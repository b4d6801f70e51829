// The real page in a real browser, judged by its log, its storage and its downloads.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { deflateSync } from "node:zlib";
import { ROOT, openSite } from "./site.js";

// Holding Up wins it.
const LEVEL = `format = 2
name = "<img src=x onerror=alert(1)> Café"
size = [20, 10]
start = [2, 5]
exit = [2, 9]

[[camera]]
at = [10, 5]
range = 4
facing = 0
fov = 60
`;
// In pixels: where play draws its camera, and two of the editor's buttons.
const CAMERA = [640, 360];
const DOWNLOAD_BUTTON = [275, 21];
const TURN_BUTTON = [1030, 100];

let site;
before(async () => (site = await openSite()));
after(() => site.close());

function linkTo(level) {
  const packed = deflateSync(level).toString("base64").replaceAll("=", "");
  return `#conewatch-level-1-${packed}-end`;
}

// A test of one visitor, who must see no error.
function visit(name, run, prepare) {
  test(name, async (context) => {
    const visitor = await site.newVisitor(prepare);
    context.after(() => visitor.leave());
    await run(visitor);
    assert.deepEqual(visitor.errors, []);
  });
}

async function win(visitor) {
  await visitor.waitFor("screen play level");
  await visitor.page.keyboard.down("KeyW");
  assert.match(await visitor.waitFor("outcome "), /unseen: true/);
  await visitor.page.keyboard.up("KeyW");
}

async function selectOwnLevels(visitor) {
  await visitor.waitFor("screen menu");
  await visitor.frames(10);
  // The last shelf, above the three lines that are not shelves.
  await visitor.keys("ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp");
}

async function playLatestLevel(visitor) {
  await visitor.visit();
  await selectOwnLevels(visitor);
  await visitor.keys("Enter");
}

function measureSound() {
  const start = AudioBufferSourceNode.prototype.start;
  window.loudest = 0;
  AudioBufferSourceNode.prototype.start = function (when) {
    window.loudest = Math.max(window.loudest, ...this.buffer.getChannelData(0));
    start.call(this, when);
  };
}

visit("a link's level is played with sound, and is there with its best after a reload", async (visitor) => {
  await visitor.visit(linkTo(LEVEL));
  await win(visitor);
  await visitor.page.waitForFunction(() => window.loudest > 0.01);
  assert.equal(await visitor.page.locator("img[src=x]").count(), 0);

  await playLatestLevel(visitor);
  await visitor.waitFor("screen play level");
  // Saving another best reads the stored one, and must keep it.
  await visitor.visit(linkTo(LEVEL.replace("Café", "Shed")));
  await win(visitor);
  assert.equal((await visitor.stored("progress.toml")).match(/unseen = true/g).length, 2);
}, measureSound);

visit("what format 1 keeps in a browser opens", async (visitor) => {
  const items = JSON.parse(readFileSync(`${ROOT}/tests/formats/browser-1.json`, "utf8"));
  await visitor.page.addInitScript((items) => location.port && Object.assign(localStorage, items), items);
  await playLatestLevel(visitor);
  await win(visitor);
});

visit("a camera is dragged, and let go outside the page", async (visitor) => {
  await visitor.visit(linkTo(LEVEL));
  await visitor.waitFor("screen play level");
  await visitor.keys("Escape", "F4");
  await visitor.waitFor("practice");
  await visitor.drag(CAMERA, [760, 360], [1400, 360]);
  assert.match(await visitor.waitFor("cone "), /at (19\.\d+|20) 5 /);
  await visitor.keys("Meta+z");
  assert.match(await visitor.waitFor("cone "), /at 10 5 /);
});

visit("a damaged link says so, and the next one opens", async (visitor) => {
  await visitor.visit(linkTo(LEVEL).slice(0, -20));
  assert.match(await visitor.waitFor("said "), /^This link cannot be opened: .* cut short/);
  await visitor.page.evaluate(() => (location.hash = "%zz<b>"));
  assert.match(await visitor.waitFor("said "), /neither a scene nor a level/);
  await visitor.page.evaluate(() => (location.hash = "lab%2Fcones"));
  await visitor.waitFor("screen play lab/cones");
});

visit("a run is downloaded as a GIF, and as a replay that the desktop verifies", async (visitor) => {
  await visitor.visit("#tanks");
  await visitor.waitFor("screen play tanks");
  await visitor.page.keyboard.down("Space");
  await visitor.frames(20);
  await visitor.keys("p");
  const name = await visitor.download(() => visitor.keys("F6"), site.file("run.gif"));
  assert.match(name, /^conewatch-tanks.*\.gif$/);
  const gif = readFileSync(site.file("run.gif"), "latin1");
  assert.ok(gif.startsWith("GIF89a") && gif.endsWith(";") && gif.length > 50_000);

  await visitor.download(() => visitor.keys("Control+s"), site.file("run.replay"));
  assert.match(site.desktop("replay", "run.replay", "--verify"), /steps match/);
});

// The desktop program here is the one for tests, and the page's is fully optimised.
visit("the desktop's replays of every game and exhibit verify", async (visitor) => {
  const exhibits = site.desktop("list").match(/lab\/[a-z]+/g);
  const games = ["blind-spot/friendly-fire", "stealth/vault", "tanks", "asteroids", "lockdown", "sandbox"];
  await visitor.visit();
  await visitor.waitFor("screen menu");
  await visitor.keys("ArrowUp", "ArrowUp");
  for (const scene of [...games, ...new Set(exhibits)]) {
    site.desktop("record", scene, "--seed", "1", "--seconds", "10", "-o", "demo.replay");
    await visitor.choose("Enter", site.file("demo.replay"));
    assert.match(await visitor.waitFor("said demo.replay: "), /^all \d+ steps match$/, scene);
    await visitor.waitFor("screen replay");
    await visitor.keys("Escape");
    await visitor.waitFor("screen menu");
  }
});

visit("the editor opens a file, aims, keeps, downloads and shares it", async (visitor) => {
  writeFileSync(site.file("shed.toml"), LEVEL.replace("at = [10, 5]", "at = [19, 5] # by the wall"));
  await visitor.visit("#edit");
  await visitor.waitFor("screen editor");
  await visitor.keys("Control+o");
  await visitor.choose("Enter", site.file("shed.toml"));
  await visitor.frames(10);
  await visitor.keys("a");
  await visitor.drag(TURN_BUTTON);
  assert.match(await visitor.waitFor("said "), /%/);

  await visitor.keys("Control+s");
  await visitor.waitFor("said Saved shed.toml in this browser");
  await visitor.frames(2);
  await visitor.page.reload();
  await visitor.waitFor("screen editor");
  await visitor.download(() => visitor.drag(DOWNLOAD_BUTTON), site.file("aimed.toml"));
  const aimed = readFileSync(site.file("aimed.toml"), "utf8");
  assert.ok(aimed.includes("# by the wall") && aimed.includes("Café") && !aimed.includes("facing = 0\n"));
  assert.ok((await visitor.stored("levels/shed.toml")).endsWith(Buffer.from(aimed).toString("latin1")));

  await visitor.keys("Control+Shift+c");
  await visitor.waitFor("said Copied a link");
  const link = await visitor.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${site.address}#conewatch-level-1-`), link);
  await visitor.visit();
  await visitor.waitFor("screen menu");
  await visitor.keys("Control+v");
  await visitor.waitFor("screen play level");

  await visitor.visit();
  await selectOwnLevels(visitor);
  await visitor.download(() => visitor.keys("Delete"), site.file("removed.toml"));
  assert.equal(readFileSync(site.file("removed.toml"), "utf8"), aimed);
});

visit("unsaved work is asked about, and outlasts a reload and an import", async (visitor) => {
  const backups = () => visitor.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/recovery/")));
  await visitor.visit("#edit");
  await visitor.waitFor("screen editor");
  await visitor.keys("b");
  await visitor.drag([400, 300], [500, 400]);
  while ((await backups()).length === 0) await visitor.frames(1);
  const dialogs = [];
  visitor.page.on("dialog", (dialog) => dialogs.push(dialog.type()) && dialog.accept());

  await visitor.visit();
  assert.deepEqual(dialogs, ["beforeunload"]);
  await visitor.waitFor("screen menu");
  await visitor.keys("ArrowUp", "ArrowUp");
  await visitor.choose("Enter", `${ROOT}/assets/icon/64.png`);
  await visitor.waitFor("screen editor");
  await visitor.frames(20);
  await visitor.visit("#edit");
  await visitor.waitFor("said Recovered unsaved work");
});

visit("a map is imported with its tileset, and a folder or a vast file is refused", async (visitor) => {
  writeFileSync(site.file("bricks.tsx"), `<tileset name="bricks" tilewidth="8" tileheight="8" tilecount="1"/>`);
  writeFileSync(site.file("yard.tmx"), `<map orientation="orthogonal" width="3" height="3" tilewidth="8" tileheight="8">
    <tileset firstgid="1" source="../tiles/bricks.tsx"/>
    <layer name="walls" width="3" height="3"><data encoding="csv">0,0,0,0,1,0,0,0,0</data></layer></map>`);
  await visitor.visit();
  await visitor.waitFor("screen menu");
  await visitor.keys("ArrowUp", "ArrowUp");
  await visitor.choose("Enter", site.file("bricks.tsx"), site.file("yard.tmx"));
  await visitor.waitFor("screen editor");
  await visitor.frames(10);
  await visitor.download(() => visitor.drag(DOWNLOAD_BUTTON), site.file("yard.toml"));
  assert.match(readFileSync(site.file("yard.toml"), "utf8"), /\[\[wall\]\]/);

  await visitor.page.evaluate(() => {
    const drop = (file) => window.ondrop({ preventDefault() {}, dataTransfer: { files: [file] } });
    drop({ name: "film.mp4", size: 2 ** 33 });
    drop({ name: "folder", size: 4096, arrayBuffer: () => Promise.reject(new Error("NotFoundError")) });
  });
  assert.match(await visitor.waitFor("said Not opened"), /limit/);
  assert.match(await visitor.waitFor("said Not opened"), /folder/);
});

visit("a browser that refuses storage says so, and still plays", async (visitor) => {
  await visitor.visit(linkTo(LEVEL));
  assert.match(await visitor.waitFor("said "), /will not keep .* does not let this site store anything/);
  await win(visitor);
}, () => {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Access is denied", "SecurityError");
    },
  });
});

visit("a gamepad is plugged in, plays, and pauses when it is pulled out", async (visitor) => {
  const plug = async (pressed, axes = [0, 0, 0, 0]) => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ value: Number(index === pressed) }));
    await visitor.page.evaluate((pad) => (navigator.getGamepads = () => [null, pad]),
      { index: 1, mapping: "standard", buttons, axes });
    await visitor.frames(3);
  };
  await visitor.visit();
  await visitor.waitFor("screen menu");
  await plug(0);
  await visitor.waitFor("screen play blind-spot/");
  await visitor.page.evaluate(() => (navigator.getGamepads = () => []));
  await visitor.waitFor("pause menu at step");

  await visitor.page.evaluate((link) => (location.hash = link), linkTo(LEVEL));
  await visitor.waitFor("screen play level");
  await plug(undefined, [0, -1, 0, 0]);
  assert.match(await visitor.waitFor("outcome "), /unseen: true/);
});

visit("with no WebGL the page says so", async (visitor) => {
  await visitor.visit();
  await visitor.page.getByText("needs WebGL").waitFor();
}, () => (HTMLCanvasElement.prototype.getContext = () => null));

visit("loading shows its progress, up to the whole", async (visitor) => {
  await visitor.visit();
  await visitor.waitFor("screen menu");
  await visitor.page.locator("#cover").waitFor({ state: "hidden" });
  const said = await visitor.page.evaluate(() => window.said);
  assert.ok(said.includes("Loading… 100%") && said.some((text) => /^Loading… \d\d?%$/.test(text)), said);
}, () => {
  window.said = [];
  const note = (changes) => window.said.push(...changes.map((change) => change.addedNodes[0]?.data));
  new MutationObserver(note).observe(document, { childList: true, subtree: true });
});
