-- Configures Neovim's LSP client.

local Follower = require("lastleaf.follower")
local buffers = require("lastleaf.buffers")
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

---A reload from disk and `:saveas` open the file again with its old version, and without LspAttach.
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

---@param group integer
---@param options lastleaf.Options
function M.setup(group, options)
  vim.lsp.config("lastleaf", {
    cmd = options.cmd
      or vim.tbl_get(vim.lsp.config.lastleaf or {}, "cmd")
      or { "lastleaf", "serve" },
    filetypes = { "lastleaf" },
    -- The server's own default is the game. Here the plugin's gives way to any of the user's settings.
    init_options = { view = "auto" },
    -- The plugin takes the server's columns for byte offsets.
    capabilities = { general = { positionEncodings = { "utf-8" } } },
    handlers = {
      ["textDocument/publishDiagnostics"] = diagnostics.on_publish,
      ["workspace/applyEdit"] = on_apply_edit,
      ["workspace/inlayHint/refresh"] = on_refresh,
    },
    commands = vim.tbl_extend("error", readings.commands, view.commands),
    -- Files stand alone, so there is no root; but this is the last hook before a buffer attaches.
    root_dir = function(buf, start)
      buffers.ensure_name(buf)
      start(nil)
    end,
    reuse_client = function(client, config)
      return client.name == config.name and not client:is_stopped()
    end,
    on_init = function(client)
      endings.clarify(client)
      hints.spare_large_buffers(client)
      diagnostics.configure(client)
    end,
  })
  if options.settings then
    server.configure(options.settings)
  end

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
  diagnostics.setup(group)
  hints.setup(group)
  vim.lsp.enable("lastleaf")
end

return M
