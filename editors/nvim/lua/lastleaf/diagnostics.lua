-- Shows diagnostics with their text as the user types, unless that would stall typing.

local typing = require("lastleaf.typing")

local M = {}

local METHOD = "textDocument/publishDiagnostics"
-- Neovim copies the whole buffer for each list, which takes about 4 ms for every 10,000 lines.
local MOST_LINES_COPIED = 20000

---The newest list that each file was sent while the user was typing.
---@type table<string, { params: lsp.PublishDiagnosticsParams, context: lsp.HandlerContext }>
local held = {}

---@param params lsp.PublishDiagnosticsParams
---@param context lsp.HandlerContext
function M.on_publish(_, params, context)
  local can_wait = typing.is_inserting()
    and not vim.diagnostic.config().update_in_insert
    and vim.api.nvim_buf_line_count(0) > MOST_LINES_COPIED
  held[params.uri] = can_wait and { params = params, context = context } or nil
  if not can_wait then
    vim.lsp.handlers[METHOD](nil, params, context)
  end
end

local function release()
  for uri, list in pairs(held) do
    held[uri] = nil
    if vim.lsp.get_client_by_id(list.context.client_id) then
      vim.lsp.handlers[METHOD](nil, list.params, list.context)
    end
  end
end

---Configures this client's namespace, and so no other server's diagnostics.
---@param client vim.lsp.Client
function M.configure(client)
  local global, options = vim.diagnostic.config() or {}, { update_in_insert = true }
  if not (global.virtual_text or global.virtual_lines) then
    options.virtual_text = true
  end
  -- The sign of a half-typed line would open and close such a column, and so move the text.
  if vim.startswith(vim.o.signcolumn, "auto") then
    options.signs = false
  end
  vim.diagnostic.config(options, vim.lsp.diagnostic.get_namespace(client.id))
end

---@param group integer
function M.setup(group)
  -- Not InsertLeave, which CTRL-C skips.
  vim.api.nvim_create_autocmd("ModeChanged", {
    group = group,
    pattern = "[iR]*:[^iR]*",
    callback = release,
  })
  vim.api.nvim_create_autocmd("CursorHoldI", { group = group, callback = release })
end

return M
