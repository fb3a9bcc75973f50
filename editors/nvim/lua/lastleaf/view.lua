-- Chooses a buffer's view and its root. The buffer keeps both, because the server forgets them
-- when the file is opened again.

local Follower = require("lastleaf.follower")
local buffers = require("lastleaf.buffers")
local server = require("lastleaf.server")

local M = {}

local SET_VIEW = "lastleaf.setView"
local SET_ROOT = "lastleaf.setRoot"

---@alias lastleaf.View "game"|"structure"

---@param buf integer
---@param command string
---@param value any
---@param remember fun(result: any) It is called if the server takes the value.
local function send(buf, command, value, remember)
  buffers.with_client(buf, function(client)
    server.execute(client, buf, command, value, function(failure, result)
      if not failure then
        remember(result)
        Follower.renew(buf)
      end
    end)
  end)
end

---@param buf integer
---@param view? lastleaf.View Without one, the setting decides.
function M.choose(buf, view)
  send(buf, SET_VIEW, view, function()
    vim.b[buf].lastleaf_view = view
  end)
end

---@param buf integer
function M.toggle(buf)
  buffers.with_client(buf, function(client)
    ---@diagnostic disable-next-line: param-type-mismatch
    client:request("lastleaf/reading", server.about(buf), function(_, status)
      if status and vim.api.nvim_buf_is_loaded(buf) then
        M.choose(buf, status.view == "game" and "structure" or "game")
      end
    end, buf)
  end)
end

---@param buf integer
---@param vertex? string|lsp.Position Without one, the root is unpinned.
function M.pin(buf, vertex)
  send(buf, SET_ROOT, vertex, function(name)
    vim.b[buf].lastleaf_root = name
  end)
end

---@param choose fun(buf: integer, value: any)
---@return fun(command: lsp.Command, context: table)
local function as_command(choose)
  return function(command, context)
    local value = command.arguments[2]
    choose(context.bufnr, value ~= vim.NIL and value or nil)
  end
end

---The commands of code actions and lenses that the plugin runs itself.
M.commands = { [SET_VIEW] = as_command(M.choose), [SET_ROOT] = as_command(M.pin) }

---@param buf integer
function M.restore(buf)
  local view, root = vim.b[buf].lastleaf_view, vim.b[buf].lastleaf_root
  if view then
    M.choose(buf, view)
  end
  if root then
    M.pin(buf, root)
  end
end

return M
