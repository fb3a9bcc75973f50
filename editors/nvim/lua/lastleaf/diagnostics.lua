-- Shows the text of diagnostics, and keeps them from stalling typing in large buffers.

local viewport = require("lastleaf.viewport")

local M = {}

local METHOD = "textDocument/publishDiagnostics"

---The newest list that each file was sent during Insert mode.
---@type table<string, { params: lsp.PublishDiagnosticsParams, context: lsp.HandlerContext }>
local held = {}

---@return boolean
local function is_inserting()
  return vim.api.nvim_get_mode().mode:find("^[iR]") ~= nil
end

---Neovim copies the whole buffer for each list, though it draws none until Insert mode ends.
---@param params lsp.PublishDiagnosticsParams
---@param context lsp.HandlerContext
function M.on_publish(_, params, context)
  local namespace = vim.lsp.diagnostic.get_namespace(context.client_id)
  local can_wait = is_inserting()
    and not vim.diagnostic.config().update_in_insert
    and not vim.diagnostic.config(nil, namespace).update_in_insert
    and viewport.is_large(0)
  held[params.uri] = can_wait and { params = params, context = context } or nil
  if not can_wait then
    vim.lsp.handlers[METHOD](nil, params, context)
  end
end

local function release()
  if is_inserting() then
    return
  end
  for uri, list in pairs(held) do
    held[uri] = nil
    if vim.lsp.get_client_by_id(list.context.client_id) then
      vim.lsp.handlers[METHOD](nil, list.params, list.context)
    end
  end
end

---@param client vim.lsp.Client
function M.show_text(client)
  local global = vim.diagnostic.config() or {}
  if not (global.virtual_text or global.virtual_lines) then
    vim.diagnostic.config({ virtual_text = true }, vim.lsp.diagnostic.get_namespace(client.id))
  end
end

---@param group integer
function M.setup(group)
  -- Not InsertLeave, which CTRL-C skips.
  vim.api.nvim_create_autocmd("ModeChanged", {
    group = group,
    pattern = "[iR]*:*",
    callback = release,
  })
end

return M
