// Drives VS Code as a user does, and reads what is on its screen.

import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { chromium } from "playwright-core";
import { startCodeServer } from "./codeServer.mjs";
import { becomes, eventually, PATIENCE } from "./eventually.mjs";
import { findChromium } from "./tools.mjs";

const BROWSER_OPTIONS = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];
/** Dark and light alternate, so that the preview's background shows when it has the new one. */
const THEMES = [
  ["Dark Modern", "vs-dark", true],
  ["Default High Contrast Light", "hc-light", false],
  ["Default High Contrast", "hc-black", true],
  ["Light Modern", "vs", false],
];
const plain = (text) => text.replace(/\s+/g, " ").trim();

export class Workbench {
  #cleanups = [];

  /** `prepare` runs once the extension is installed, before the window opens. */
  async start({ settings = {}, isTrusted = true, prepare, window = {} } = {}) {
    const executablePath = findChromium();
    const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "lastleaf-")));
    this.#cleanups.push(() => fs.rmSync(home, { recursive: true, force: true, maxRetries: 10 }));
    this.folder = path.join(home, "trees");
    this.configure({});

    this.server = await startCodeServer(home, { settings, isTrusted });
    this.#cleanups.push(this.server.stop);
    prepare?.();
    const browser = await chromium.launch({ executablePath, args: BROWSER_OPTIONS });
    this.#cleanups.push(() => browser.close());
    this.page = await browser.newPage({ viewport: { width: 1400, height: 800 }, ...window });
    this.page.setDefaultTimeout(PATIENCE);

    await this.page.goto(`http://${this.server.host}/?${new URLSearchParams({ folder: this.folder })}`);
    await this.page.getByRole("treeitem", { name: ".vscode" }).waitFor();
  }

  /** VS Code backs unsaved text up some seconds after an edit, and a reload before that loses it. */
  backsUp(text) {
    return eventually(() => {
      const entries = fs.readdirSync(this.server.backups, { recursive: true, withFileTypes: true });
      const files = entries.filter((entry) => entry.isFile());
      const backups = files.map((file) => fs.readFileSync(path.join(file.parentPath, file.name), "utf8"));
      assert.ok(
        backups.some((backup) => backup.includes(text)),
        `No backup holds ${text}`,
      );
    });
  }

  async reload() {
    await Promise.all([this.page.waitForEvent("load"), this.run("Developer: Reload Window")]);
    await this.page.getByRole("treeitem", { name: ".vscode" }).waitFor();
  }

  /** Saves the screen in the folder that LASTLEAF_SCREENSHOTS names, if it names one. */
  async photograph(name) {
    const folder = process.env.LASTLEAF_SCREENSHOTS;
    if (folder) await this.page.screenshot({ path: path.join(folder, `${name}.png`) });
  }

  async stop() {
    for (const cleanup of this.#cleanups.splice(0).reverse()) await cleanup();
  }

  /** The path of a file of the installed extension. */
  installed(...parts) {
    const folder = fs.readdirSync(this.server.extensions).find((name) => name.startsWith("lastleaf."));
    return path.join(this.server.extensions, folder, ...parts);
  }

  write(name, text) {
    const file = path.join(this.folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, text);
    return file;
  }

  read(name) {
    return fs.readFileSync(path.join(this.folder, name), "utf8");
  }

  /** Replaces the workspace's settings. */
  configure(settings) {
    this.write(".vscode/settings.json", JSON.stringify(settings));
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  type(text) {
    return this.page.keyboard.type(text);
  }

  async paste(text) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.press("Control+v");
  }

  quickPickRow(hasText) {
    return this.page.locator(".quick-input-widget .monaco-list-row", { hasText });
  }

  /** The dialog writes its own suggestion once it has listed the folder, which holds `listed`. */
  async answerFileDialog(file, listed) {
    const input = this.page.locator(".quick-input-box input");
    await this.quickPickRow(listed).waitFor();
    await eventually(async () => {
      await input.fill(file);
      await this.page.waitForTimeout(500);
      assert.equal(await input.inputValue(), file);
    });
    await this.page.locator(".quick-input-widget").getByRole("button", { name: "OK" }).click();
  }

  /** Right-clicks `target`, and takes the menu's entry called `name`. */
  async chooseFromMenu(target, name) {
    await eventually(async () => {
      await this.press("Escape");
      await target.click({ button: "right" });
      await this.page.getByRole("menuitem", { name }).hover({ timeout: 5000 });
    });
    await this.press("Enter");
  }

  /** Opens the quick pick with `query`, and takes the row called `label`. */
  async pick(query, label) {
    const picker = this.page.locator(".quick-input-widget");
    const row = picker
      .locator(".monaco-list-row")
      .filter({ has: this.page.getByText(label, { exact: true }) });
    // The list is not refreshed when a command appears, and it closes if the focus is taken.
    await eventually(async () => {
      const attempt = { timeout: 5000 };
      if (!(await picker.isVisible())) await this.press("F1");
      await picker.locator(".quick-input-box input").fill("?", attempt);
      await picker.locator(".quick-input-box input").fill(query, attempt);
      await row.first().waitFor(attempt);
    });
    await row.first().click();
  }

  run(command) {
    return this.pick(`>${command}`, command);
  }

  async open(name, text) {
    await this.pick(this.write(name, text), name);
    await this.page
      .locator(`.editor-group-container.active .monaco-editor.focused[data-uri$="/${name}"]`)
      .waitFor();
  }

  /** A new window's Explorer may miss the files that are written while it starts. */
  async clickInExplorer(name) {
    const entry = this.page.getByRole("treeitem", { name, exact: true });
    if (!(await entry.isVisible())) {
      await this.page.locator(".explorer-folders-view").hover();
      await this.page.getByRole("button", { name: "Refresh Explorer" }).click();
    }
    await entry.click();
  }

  /** A single click opens a file in place of the last one that was opened so. */
  async glanceAt(name) {
    await this.clickInExplorer(name);
    await this.page.locator(`.editor-group-container.active .monaco-editor[data-uri$="/${name}"]`).waitFor();
  }

  async rename(from, to) {
    const input = this.page.locator(".explorer-folders-view input");
    // The Explorer drops its input box when it is redrawn.
    await eventually(async () => {
      await this.clickInExplorer(from);
      await this.press("F2");
      await input.fill(to, { timeout: 5000 });
    });
    await this.press("Enter");
    await this.page.getByRole("treeitem", { name: to, exact: true }).waitFor();
  }

  tabs() {
    return this.page.locator(".tabs-container .tab .label-name").allInnerTexts();
  }

  /** Waits for any saving to end first. */
  async closeTab(name) {
    const tab = this.page
      .locator(".tab:not(.dirty)")
      .filter({ has: this.page.getByText(name, { exact: true }) });
    await tab.click({ button: "middle" });
    await becomes(async () => (await this.tabs()).includes(name), false);
  }

  async openUntitledTree() {
    await this.run("File: New Untitled Text File");
    await this.page.locator('.monaco-editor.focused[data-uri^="untitled:"]').waitFor();
    await this.run("lastleaf: Treat This File as a Tree");
  }

  /** A busy new window learns of log channels late, and until then it ignores a request to show one. */
  showLog() {
    return eventually(async () => {
      await this.run("lastleaf: Show Server Log");
      await this.page.locator(".part.panel .view-lines").filter({ visible: true }).waitFor({ timeout: 5000 });
    });
  }

  /** Returns once the new server has opened a file, so that nothing on the screen is the old one's. */
  async restartServer() {
    await this.showLog();
    await becomes(() => this.log(), /opened/);
    await this.run("View: Clear Output");
    await becomes(() => this.log(), "");
    await this.run("lastleaf: Restart Server");
    await becomes(() => this.log(), /opened/);
    await this.run("View: Toggle Panel Visibility");
  }

  /** Both count from 1. */
  async goTo(line, column) {
    await this.editor.click({ position: { x: 300, y: 300 } });
    await this.press(
      "Control+Home",
      ...Array(line - 1).fill("ArrowDown"),
      ...Array(column - 1).fill("ArrowRight"),
    );
    await becomes(() => this.cursor(), `Ln ${line}, Col ${column}`);
  }

  get editor() {
    return this.page.locator(".editor-instance > .monaco-editor").first();
  }

  async cursor() {
    return plain(await this.page.locator('[id="status.editor.selection"]').innerText());
  }

  /** Each line on screen, from the top, as the text and the look of its runs of characters. */
  runs(editor = this.editor) {
    return editor
      .locator(".view-lines")
      .first()
      .evaluate((lines) =>
        [...lines.children]
          .sort((a, b) => a.offsetTop - b.offsetTop)
          .map((line) =>
            [...line.querySelectorAll("span > span")].map((span) => {
              const { color, fontWeight, opacity } = getComputedStyle(span);
              return {
                text: span.textContent,
                color,
                isBold: fontWeight === "700",
                isDimmed: Number(opacity) < 1,
              };
            }),
          ),
      );
  }

  /** The lines on screen, with their hints. */
  async lines(editor) {
    return (await this.runs(editor)).map((runs) => plain(runs.map(({ text }) => text).join("")));
  }

  shows(lines) {
    return becomes(() => this.lines(), lines);
  }

  showsLine(line) {
    return eventually(async () => {
      const lines = await this.lines();
      assert.ok(lines.includes(line), `${line} is not among:\n${lines.join("\n")}`);
    });
  }

  /** The names on screen that are marked as Alice's. */
  async marked(editor) {
    return (await this.runs(editor))
      .flat()
      .filter(({ isBold }) => isBold)
      .map(({ text }) => plain(text));
  }

  async textOf(selector) {
    return plain((await this.page.locator(selector).filter({ visible: true }).allInnerTexts()).join(" "));
  }

  /** The end of the server's log, once it is shown. */
  log() {
    return this.textOf(".part.panel .view-lines");
  }

  /** Presses `keys` until what they open holds `text`, for widgets that do not refresh. */
  async summon(keys, selector, text) {
    const wanted = this.page.locator(selector).filter({ hasText: text, visible: true }).first();
    await eventually(async () => {
      await this.press("Escape", ...keys);
      await wanted.waitFor({ timeout: 5000 });
    });
    return wanted;
  }

  /** Takes the code action at the cursor that is listed first, which must be `title`. */
  async takeAction(title) {
    await this.summon(["Control+."], ".action-widget .monaco-list-row.focused", title);
    await this.press("Enter");
  }

  /** Closes every editor, dropping its changes. */
  async reset() {
    await this.press("Escape");
    const tabs = this.page.locator(".tabs-container .tab");
    for (let open = await tabs.count(); open > 0; open -= 1) {
      await this.run("View: Revert and Close Editor");
      await becomes(() => tabs.count(), open - 1);
    }
  }

  /** Opens the preview by its title-bar button, and returns its page. */
  async openPreview() {
    await this.page.locator(".editor-actions").getByLabel("Open Preview to the Side").first().click();
    await this.preview.locator("#canvas svg, #notice:not([hidden])").waitFor();
    return this.preview;
  }

  get preview() {
    return this.page.frameLocator("iframe.webview.ready").frameLocator("#active-frame");
  }

  /** The colour of the first of the preview's elements that match. */
  paintOf(selector, property) {
    return this.preview
      .locator(selector)
      .first()
      .evaluate((element, name) => getComputedStyle(element)[name], property);
  }

  /** One of the theme's colours in the preview, spelled as `paintOf` would. */
  themeColour(id) {
    return this.preview.locator("#notice").evaluate((element, name) => {
      const probe = element.appendChild(document.createElement("span"));
      probe.style.color = `var(--vscode-${name})`;
      const { color } = getComputedStyle(probe);
      probe.remove();
      return color;
    }, id);
  }

  async chooseTheme(name, className) {
    this.configure({ "workbench.colorTheme": name });
    await this.page.locator(`.monaco-workbench.${className}`).waitFor();
  }

  /** Calls `check` in a theme of each kind, once the preview has it too. */
  async forEachTheme(check) {
    for (const [name, className, isDark] of THEMES) {
      await this.chooseTheme(name, className);
      await eventually(async () => {
        assert.equal(brightness(await this.paintOf("body", "backgroundColor")) < 128, isDark);
      });
      await check(className, isDark);
    }
  }
}

export function brightness(colour) {
  const [red, green, blue] = colour.match(/[\d.]+/g).map(Number);
  // A mixed colour's parts go up to 1.
  const scale = colour.startsWith("color(") ? 255 : 1;
  return (scale * (red + green + blue)) / 3;
}
