-- Usage: LASTLEAF_BINARY=… nvim --clean -l tests/stall.lua [LINES]
--
-- Measures how long a keystroke blocks Neovim, with the plugin and with a stock client. A 1 ms
-- timer runs in the editor; a keystroke's stall is the longest gap between two of its ticks.

package.path = ("%s/?.lua;%s"):format(vim.fs.dirname(vim.fs.abspath(arg[0])), package.path)
local Editor = require("editor")

local LINES = tonumber(arg[1]) or 100000
local KEYSTROKES = 15
local PAUSE_MS = 600
local CASES = {
  { name = "typing, valid tree", first_line = "1 leaf", start = "A", keys = "x" },
  { name = "typing, with an error", first_line = "stray leaf", start = "A", keys = "x" },
  { name = "Normal mode, with an error", first_line = "stray leaf", start = "$", keys = "ax<Esc>" },
}

local function start_stock()
  local editor = Editor.bare()
  editor:lua(
    [[
      vim.filetype.add({ extension = { tree = "plain" } })
      vim.lsp.config("stock", { cmd = { ..., "serve" }, filetypes = { "plain" } })
      vim.lsp.enable("stock")
      vim.lsp.inlay_hint.enable(true)
    ]],
    Editor.BINARY
  )
  return editor
end

local function measure(editor, case)
  editor:open(vim.list_extend({ case.first_line }, Editor.path(LINES))):sees(" Bob (")
  editor:type(case.start)
  vim.wait(PAUSE_MS)
  editor:lua([[
    local last, longest = vim.uv.hrtime(), 0
    vim.uv.new_timer():start(1, 1, function()
      local now = vim.uv.hrtime()
      last, longest = now, math.max(longest, now - last)
    end)
    function TakeStall()
      local stall = longest / 1e6
      longest = 0
      return stall
    end
  ]])
  local stalls = {}
  for keystroke = 1, KEYSTROKES do
    editor:type(case.keys)
    vim.wait(PAUSE_MS)
    stalls[keystroke] = editor:lua("return TakeStall()")
  end
  editor:type("<Esc>")
  editor:await("the last keystroke's hint", function()
    return editor:screen():find(("x"):rep(KEYSTROKES) .. " %a+ %(")
  end)
  Editor.stop_all()
  table.sort(stalls)
  return stalls[math.ceil(KEYSTROKES / 2)], stalls[KEYSTROKES]
end

io.stdout:write(("Neovim %s, %d lines, in ms\n"):format(tostring(vim.version()), LINES))
for _, case in ipairs(CASES) do
  for _, client in ipairs({ { "stock", start_stock }, { "plugin", Editor.start } }) do
    local median, worst = measure(client[2](), case)
    local row = "%-26s %-7s median %4.0f  worst %4.0f\n"
    io.stdout:write(row:format(case.name, client[1], median, worst))
  end
end
