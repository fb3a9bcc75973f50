-- Chooses a buffer's view and its root.

local Follower = require("lastleaf.follower")
local buffers = require("lastleaf.buffers")
local choices = require("lastleaf.choices")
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
    choices.set(buf, "view", view)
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
    vim.b[buf].lastleaf_pinned = name
    choices.set(buf, "root", name)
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

---The server moves the pin when its vertex is renamed. The old name is what the file has until the
---buffer is saved, so that is the one to go back to if the edit is discarded.
---@param buf integer
---@param name any What the server says is pinned. That is null until the pin has been restored.
function M.follow_pin(buf, name)
  if type(name) == "string" and choices.of(buf).root then
    vim.b[buf].lastleaf_pinned = name
    if not vim.bo[buf].modified then
      choices.set(buf, "root", name)
    end
  end
end

---@param buf integer
function M.restore(buf)
  local view, root = choices.of(buf).view, choices.of(buf).root
  if view then
    M.choose(buf, view)
  end
  if root then
    M.pin(buf, vim.bo[buf].modified and vim.b[buf].lastleaf_pinned or root)
  end
end

return M
