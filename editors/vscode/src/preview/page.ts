import * as vscode from "vscode";

/** Fills a webview with the preview's page, which holds none of the user's text. */
export function loadPage(webview: vscode.Webview, extension: vscode.Uri): void {
  const folder = vscode.Uri.joinPath(extension, "dist");
  const address = (file: string) => webview.asWebviewUri(vscode.Uri.joinPath(folder, file)).toString();
  const nonce = crypto.randomUUID();
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'`;
  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [folder] };
  webview.html = `<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy" content="${policy}">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <link rel="stylesheet" nonce="${nonce}" href="${address("preview.css")}">
  <title>Tree preview</title>
</head>
<body>
  <header id="tools" hidden>
    <button id="zoom-out" aria-label="Zoom out" title="Zoom out (-)">−</button>
    <button id="zoom-in" aria-label="Zoom in" title="Zoom in (+)">+</button>
    <button id="fit" title="Show the whole picture (0)">Fit</button>
    <button id="fold" title="Fold what was unfolded">Fold</button>
    <button id="switch-view" title="Switch this file to its other view">Switch view</button>
    <button id="pin-root">Pin root</button>
    <button id="unpin-root">Unpin</button>
    <button id="choose-overlay" title="Show a program's output on the vertices">Output…</button>
    <button id="new-game" title="Start a game for the vertex at the cursor, on a new line">New game</button>
    <button id="save">Save as SVG</button>
  </header>
  <aside id="overlay" hidden>
    <p id="overlay-status" role="status"></p>
    <div id="differences" hidden>
      <button id="previous-difference" aria-label="Previous difference" title="Show the previous difference (Shift+D)">‹</button>
      <span id="difference-count" role="status"></span>
      <button id="next-difference" aria-label="Next difference" title="Show the next difference (D)">›</button>
    </div>
    <button id="clear-overlay" title="Stop showing the program's output">Clear</button>
  </aside>
  <h1 id="heading" class="title"></h1>
  <main id="viewport" tabindex="0" aria-label="Picture of the tree">
    <div id="canvas"></div>
    <p id="notice" role="status" hidden></p>
    <ol id="candidates" aria-label="Layouts to choose from" hidden></ol>
  </main>
  <footer id="game" hidden>
    <p id="prompt" role="status"></p>
    <div id="controls">
      <button id="step-back" aria-label="Step back" title="Show the position before (&lt;)">‹</button>
      <button id="step-forward" aria-label="Step forward" title="Show the next position (&gt;)">›</button>
      <button id="take-back">Take back</button>
      <button id="solver-moves">Let the solver move</button>
      <label><input id="solver-answers" type="checkbox"> Solver answers</label>
    </div>
  </footer>
  <script nonce="${nonce}" src="${address("preview.js")}"></script>
</body>
</html>`;
}
