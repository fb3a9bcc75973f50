-- A real Neovim in a child process, driven by keys and read from its screen.

local PATIENCE_MS = 60000
local POLL_MS = 25

local Editor = {}
Editor.__index = Editor

Editor.PLUGIN = vim.fs.dirname(vim.fs.dirname(vim.fs.abspath(debug.getinfo(1).source:sub(2))))
Editor.BINARY = assert(vim.env.LASTLEAF_BINARY, "set LASTLEAF_BINARY, or run editors/test")

local started = {}

---@return string
function Editor.new_folder()
  local folder = vim.fn.tempname()
  vim.fn.mkdir(folder, "p")
  return folder
end

---Starts Neovim in a folder that also holds its configuration and its state.
local function launch(folder, arguments, job)
  local env = { PATH = vim.fs.dirname(Editor.BINARY) .. ":" .. vim.env.PATH }
  for _, kind in ipairs({ "CONFIG", "DATA", "STATE", "CACHE" }) do
    env[("XDG_%s_HOME"):format(kind)] = folder
  end
  local command = vim.list_extend({ vim.v.progpath, "-n", "-i", "NONE" }, arguments)
  local self = setmetatable({ folder = folder }, Editor)
  self.job = vim.fn.jobstart(command, vim.tbl_extend("error", job, { cwd = folder, env = env }))
  self.channel, self.pid = self.job, vim.fn.jobpid(self.job)
  -- A request to a child that waits at a prompt would never return.
  self.watchdog = assert(vim.uv.new_timer())
  table.insert(started, self)
  return self
end

local function headless(folder, arguments)
  local self = launch(folder, { "--embed", "--headless", unpack(arguments) }, { rpc = true })
  self:command("set columns=160 lines=40 cmdheight=3")
  return self
end

local function write_init(folder, lines)
  vim.fn.mkdir(vim.fs.joinpath(folder, "nvim"), "p")
  vim.fn.writefile(lines, vim.fs.joinpath(folder, "nvim/init.lua"))
end

---Starts Neovim and then puts the plugin on its runtimepath, so that the plugin is not loaded.
function Editor.bare()
  local self = headless(Editor.new_folder(), { "--clean" })
  self:lua("vim.opt.runtimepath:append(...)", Editor.PLUGIN)
  return self
end

---Starts Neovim as a user would, with these lines as its init.lua, and perhaps with files to open.
function Editor.with_init(lines, folder, ...)
  folder = folder or Editor.new_folder()
  write_init(folder, lines)
  return headless(folder, { ... })
end

Editor.INIT = ("vim.opt.runtimepath:append(%q)"):format(Editor.PLUGIN)

---Starts another Neovim with the same files and the same state folder.
function Editor:another(...)
  return Editor.with_init({ Editor.INIT }, self.folder, ...)
end

---Starts Neovim's own terminal interface, in a pseudo-terminal that gets the keys.
function Editor.in_terminal(lines)
  local folder, address = Editor.new_folder(), vim.fn.tempname()
  write_init(folder, lines)
  local self = launch(folder, { "--listen", address }, { pty = true, width = 120, height = 30 })
  assert(vim.wait(PATIENCE_MS, function()
    local is_listening, channel = pcall(vim.fn.sockconnect, "pipe", address, { rpc = true })
    self.channel = channel
    return is_listening and channel > 0
  end, POLL_MS))
  self:await("the start", function()
    return self:lua("return vim.v.vim_did_enter == 1")
  end)
  function self.type(_, keys)
    vim.fn.chansend(self.job, vim.keycode(keys))
  end
  return self
end

function Editor.start(options)
  local self = Editor.bare()
  self:lua("require('lastleaf').setup(...)", options or { cmd = { Editor.BINARY, "serve" } })
  return self
end

---Starts an editor that shows the game under every reading, and has these other settings.
function Editor.for_game(settings)
  settings = vim.tbl_extend("error", settings or {}, { view = "game" })
  return Editor.start({ cmd = { Editor.BINARY, "serve" }, settings = { lastleaf = settings } })
end

function Editor.example(name)
  return vim.fn.readfile(vim.fs.joinpath(Editor.PLUGIN, "../../examples", name))
end

function Editor.stop_all()
  for _, editor in ipairs(started) do
    editor.watchdog:close()
    vim.fn.jobstop(editor.job)
  end
  started = {}
end

---Fails if any editor that still runs has shown a Lua or Vim error.
function Editor.expect_no_errors()
  for _, editor in ipairs(started) do
    if editor:is_running() then
      local messages = editor:lua("return vim.fn.execute('messages')")
      assert(not messages:find("stack traceback") and not messages:find("E%d+:"), messages)
    end
  end
end

function Editor:is_running()
  return vim.fn.jobwait({ self.job }, 0)[1] == -1
end

---Runs a command that ends Neovim, and waits until it has.
function Editor:quit(command)
  Editor.expect_no_errors()
  vim.rpcnotify(self.channel, "nvim_input", (":%s<CR>"):format(command or "qall!"))
  self:await("Neovim to end", function()
    return not self:is_running()
  end)
end

function Editor:request(method, ...)
  self.watchdog:start(PATIENCE_MS, 0, function()
    vim.uv.kill(self.pid, "sigkill")
  end)
  local result = vim.rpcrequest(self.channel, method, ...)
  self.watchdog:stop()
  return result
end

function Editor:lua(code, ...)
  return self:request("nvim_exec_lua", code, { ... })
end

function Editor:command(command)
  self:request("nvim_command", command)
end

function Editor:type(keys)
  self:request("nvim_input", keys)
end

function Editor:write(name, lines)
  vim.fn.writefile(lines, vim.fs.joinpath(self.folder, name))
end

function Editor:on_disk(name)
  return vim.fn.readfile(vim.fs.joinpath(self.folder, name))
end

---Opens a file that is not treated as a tree by itself, and runs `:Lastleaf` with these words.
function Editor:treat(name, lines, words)
  self:write(name, lines)
  self:type((":edit %s<CR>:Lastleaf %s<CR>"):format(name, words))
  return self
end

function Editor:open(lines, name)
  name = name or "a.tree"
  self:write(name, lines)
  self:type((":edit %s<CR>"):format(name))
  self:await("the server to attach", function()
    return self:lua(
      "return vim.fn.bufname() == ... and #vim.lsp.get_clients({ bufnr = 0 }) > 0",
      name
    )
  end)
  return self
end

---Changes a file on disk, and has Neovim reload it.
function Editor:regenerate(name, lines)
  self:write(name, lines)
  self.mtime = (self.mtime or os.time()) + 10
  vim.uv.fs_utime(vim.fs.joinpath(self.folder, name), self.mtime, self.mtime)
  self:type(":checktime<CR>")
end

-- Neovim 0.11 has no `:lsp`, and its users stop the client and start one with the same config.
function Editor:restart()
  local client_id = "return (vim.lsp.get_clients({ bufnr = 0 })[1] or {}).id"
  local old = self:lua(client_id)
  self:lua([[
    if vim.fn.exists(":lsp") == 2 then
      vim.cmd("lsp restart")
    else
      local client = vim.lsp.get_clients({ bufnr = 0 })[1]
      client:stop()
      vim.wait(10000, function() return not vim.lsp.get_client_by_id(client.id) end)
      vim.lsp.start(client.config)
    end
  ]])
  self:await("a new server", function()
    return not vim.list_contains({ old, vim.NIL }, self:lua(client_id))
  end)
end

function Editor:screen()
  return self:lua([[
    local rows = {}
    for row = 1, vim.o.lines do
      local cells = {}
      for column = 1, vim.o.columns do
        cells[column] = vim.fn.screenstring(row, column)
      end
      rows[row] = table.concat(cells):gsub("%s+$", "")
    end
    return table.concat(rows, "\n")
  ]])
end

function Editor:await(what, is_so)
  local deadline = vim.uv.hrtime() + PATIENCE_MS * 1e6
  while not is_so() do
    if vim.uv.hrtime() > deadline then
      error(
        ("waited in vain for %s\n%s"):format(what, self:is_running() and self:screen() or ""),
        0
      )
    end
    vim.wait(POLL_MS)
  end
end

function Editor:await_equal(expected, read)
  self:await(vim.inspect(expected), function()
    return vim.deep_equal(read(), expected)
  end)
end

function Editor:sees(text)
  self:await(("%q"):format(text), function()
    return self:screen():find(text, 1, true)
  end)
end

function Editor:loses(text)
  self:await(("%q to go"):format(text), function()
    return not self:screen():find(text, 1, true)
  end)
end

---Waits for the lens that names a reading.
function Editor:sees_reading(reading)
  self:sees(reading .. " | ")
end

---Fails unless the screen is free of this text now.
function Editor:lacks(text)
  local screen = self:screen()
  assert(not screen:find(text, 1, true), ("did not expect %q\n%s"):format(text, screen))
end

---Picks the entry of a list on the screen that starts with this text.
function Editor:pick(text)
  self:sees(": " .. text)
  self:type(self:screen():match("(%d+): " .. vim.pesc(text)) .. "<CR>")
end

---Waits until exactly these runs of cells have a highlight group's background, in reading order.
---The group is that of Alice's vertices unless another is given.
function Editor:sees_marked(expected, group)
  self:await_equal(expected, function()
    return self:lua(
      [[
      local wanted = vim.api.nvim_get_hl(0, { name = ... }).bg
      if not vim.g.is_inspecting then
        -- The first inspection resets the attribute table, and needs a fresh screen.
        vim.g.is_inspecting = true
        vim.api.nvim__inspect_cell(1, 0, 0)
        vim.cmd("redraw!")
      end
      local runs = {}
      for row = 0, vim.o.lines - 1 do
        local is_in_run = false
        for column = 0, vim.o.columns - 1 do
          local cell = vim.api.nvim__inspect_cell(1, row, column)
          local is_marked = wanted ~= nil and cell[2].background == wanted
          if is_marked then
            local index = is_in_run and #runs or #runs + 1
            runs[index] = (runs[index] or "") .. cell[1]
          end
          is_in_run = is_marked
        end
      end
      return runs
    ]],
      group or "LastleafAlice"
    )
  end)
end

---Waits until the preview's bar starts with this text.
function Editor:sees_bar(text)
  self:await(("the bar %q"):format(text), function()
    local bar = self:lua("return vim.fn.getwinvar(vim.fn.bufwinid('lastleaf://'), '&winbar')")
    return vim.startswith(bar:gsub("^%S* ", ""), text)
  end)
  self:sees(text)
end

function Editor:sees_cursor(name, line, byte)
  self:await_equal({ name, { line, byte } }, function()
    return self:lua("return { vim.fn.expand('%:t'), vim.api.nvim_win_get_cursor(0) }")
  end)
end

---Presses K, and gives the hover's text. It fails unless all of that fits the hover's window.
function Editor:hover()
  self:type("K")
  local shown
  self:await("a hover", function()
    shown = self:lua([[
      local win = vim.b.lsp_floating_preview
      if not (win and vim.api.nvim_win_is_valid(win)) then
        return nil
      end
      local lines = vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(win), 0, -1, false)
      return {
        text = table.concat(lines, "\n"):gsub("[`*]", ""),
        rows = vim.api.nvim_win_text_height(win, {}).all,
        height = vim.api.nvim_win_get_height(win),
      }
    ]])
    return shown ~= vim.NIL
  end)
  assert(shown.rows <= shown.height, vim.inspect(shown))
  return shown.text
end

---The edges of the path 1 - 2 - … - `vertices`, one a line.
function Editor.path(vertices)
  local lines = {}
  for vertex = 1, vertices - 1 do
    lines[vertex] = ("%d %d"):format(vertex, vertex + 1)
  end
  return lines
end

return Editor
