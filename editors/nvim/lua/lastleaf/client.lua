-- Configures Neovim's LSP client.

local Follower = require("lastleaf.follower")
local choices = require("lastleaf.choices")
local colors = require("lastleaf.colors")
local copy = require("lastleaf.copy")
local diagnostics = require("lastleaf.diagnostics")
local endings = require("lastleaf.endings")
local hints = require("lastleaf.hints")
local lenses = require("lastleaf.lenses")
local overlay = require("lastleaf.overlay")
local readings = require("lastleaf.readings")
local server = require("lastleaf.server")
local view = require("lastleaf.view")

local M = {}

-- Neovim itself only writes this to its log.
local function warn_if_missing()
  local program = server.program()
  if program and vim.fn.executable(program) == 0 then
    local message = ("lastleaf: cannot run %s. %s"):format(program, server.INSTALL_ADVICE)
    vim.schedule(function()
      vim.notify_once(message, vim.log.levels.WARN)
    end)
  end
end

---Asks for everything again. Neovim itself does so only for a new version of the text.
---@param buf integer
local function renew(buf)
  Follower.renew(buf)
  hints.renew(buf)
  lenses.renew(buf)
end

---The server asks for new hints when a setting or a choice has changed any of its answers.
---Neovim's own handler passes over hidden buffers, and keeps the old hints if it redraws before
---the new ones come.
---@type lsp.Handler
local function on_refresh(_, _, context)
  local client = vim.lsp.get_client_by_id(context.client_id)
  for buf in pairs(client and client.attached_buffers or {}) do
    renew(buf)
  end
  return vim.NIL
end

---A reload from disk opens the file again with its old version, and without LspAttach.
---@param event vim.api.keyset.create_autocmd.callback_args
local function on_notify(event)
  local client = vim.lsp.get_client_by_id(event.data.client_id)
  if client and client.name == "lastleaf" and event.data.method == "textDocument/didOpen" then
    local buf = vim.uri_to_bufnr(event.data.params.textDocument.uri)
    if client.attached_buffers[buf] then
      readings.restore(buf, client)
      view.restore(buf)
      overlay.restore(buf)
      renew(buf)
    end
  end
end

---Neovim creates a converted file empty, and would put its text only into the buffer.
---@type lsp.Handler
local function on_apply_edit(failure, params, context)
  local result = vim.lsp.handlers["workspace/applyEdit"](failure, params, context)
  for _, change in ipairs(params.edit.documentChanges or {}) do
    if change.kind == "create" and result.applied then
      vim.api.nvim_buf_call(vim.uri_to_bufnr(change.uri), function()
        vim.cmd("silent write")
      end)
    end
  end
  return result
end

---`:lsp restart` starts the next server from the old client's `config`, and attaches its buffers
---anew. So a client that stops takes note of the configuration and the hints as they are now.
---@param client vim.lsp.Client
local function prepare_for_restart(client)
  local stop = client.stop
  ---@diagnostic disable-next-line: duplicate-set-field
  client.stop = function(self, ...)
    local config = vim.deepcopy(vim.lsp.config.lastleaf) --[[@as vim.lsp.ClientConfig]]
    config.root_dir = nil
    self.config = config
    for buf in pairs(self.attached_buffers) do
      hints.note_toggle(buf)
    end
    return stop(self, ...)
  end
end

---Neovim tells the server of a buffer's new name only when the buffer is next written.
---@param group integer
local function reopen_after_renames(group)
  local old_file
  vim.api.nvim_create_autocmd("BufFilePre", {
    group = group,
    callback = function(event)
      -- `:saveas` renames the alternate buffer as well.
      if server.client_of(event.buf) then
        old_file = server.about(event.buf)
      end
    end,
  })
  vim.api.nvim_create_autocmd("BufFilePost", {
    group = group,
    callback = function(event)
      local client = server.client_of(event.buf)
      if client then
        hints.note_toggle(event.buf)
        client:notify("textDocument/didClose", old_file)
        vim.lsp.buf_detach_client(event.buf, client.id)
        vim.lsp.buf_attach_client(event.buf, client.id)
      end
    end,
  })
end

---Adapts a client that has just started. The user's own handlers and commands win.
---@param client vim.lsp.Client
function M.prepare(client)
  client.handlers = vim.tbl_extend("keep", client.handlers, {
    ["textDocument/publishDiagnostics"] = diagnostics.on_publish,
    ["workspace/applyEdit"] = on_apply_edit,
    ["workspace/inlayHint/refresh"] = on_refresh,
  })
  client.commands =
    vim.tbl_extend("keep", client.commands, readings.commands, view.commands, copy.commands)
  endings.clarify(client)
  hints.spare_large_buffers(client)
  diagnostics.configure(client)
  prepare_for_restart(client)
end

---Runs when the first buffer becomes a tree.
function M.setup()
  local group = vim.api.nvim_create_augroup("lastleaf.client", {})
  warn_if_missing()
  vim.api.nvim_create_autocmd("FileType", {
    group = group,
    pattern = "lastleaf",
    callback = warn_if_missing,
  })
  vim.api.nvim_create_autocmd("LspAttach", {
    group = group,
    callback = function(event)
      local client = vim.lsp.get_client_by_id(event.data.client_id)
      if client and client.name == "lastleaf" then
        hints.attach(event.buf)
        lenses.attach(event.buf, client)
        readings.attach(event.buf)
      end
    end,
  })
  vim.api.nvim_create_autocmd("LspNotify", { group = group, callback = on_notify })
  reopen_after_renames(group)
  choices.setup(group)
  colors.setup(group)
  diagnostics.setup(group)
  hints.setup(group)
  readings.setup(group)
end

return M
