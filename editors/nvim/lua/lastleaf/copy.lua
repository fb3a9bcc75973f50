-- Starts a game in an unsaved copy of a file that may not hold one.

local buffers = require("lastleaf.buffers")
local server = require("lastleaf.server")

local M = {}

---@class lastleaf.Copy
---@field copy string The whole text.
---@field end lsp.Position The end of the game's line.

---The buffer's name is only for the server. `:wall` and 'autowrite' would make a file of it.
---@param buf integer
local function keep_off_the_disk(buf)
  local guard = vim.api.nvim_create_autocmd("BufWriteCmd", {
    buffer = buf,
    callback = function()
      local advice = "lastleaf: the game's copy has no file. To keep it, use :saveas NAME.tree"
      vim.notify(advice, vim.log.levels.WARN)
    end,
  })
  vim.api.nvim_create_autocmd("BufFilePost", {
    buffer = buf,
    once = true,
    callback = function()
      vim.api.nvim_del_autocmd(guard)
    end,
  })
end

---@param started lastleaf.Copy
---@return integer buf It has no file, and is in no window yet.
function M.create(started)
  local buf = vim.api.nvim_create_buf(true, false)
  vim.api.nvim_buf_set_lines(buf, 0, -1, false, vim.split(started.copy:gsub("\r?\n$", ""), "\r?\n"))
  buffers.ensure_name(buf)
  keep_off_the_disk(buf)
  buffers.treat(buf)
  return buf
end

---@param client vim.lsp.Client
---@param buf integer
---@param position lsp.Position
local function start_game(client, buf, position)
  local win, tick = vim.api.nvim_get_current_win(), vim.b[buf].changedtick
  local params = vim.tbl_extend("error", server.about(buf), { position = position, orCopy = true })
  ---@diagnostic disable-next-line: param-type-mismatch
  client:request("lastleaf/newGame", params, function(failure, started)
    if failure then
      server.complain(failure.message)
    elseif win == vim.api.nvim_get_current_win() and buf == vim.api.nvim_get_current_buf() then
      if started.copy then
        vim.cmd.buffer({ count = M.create(started), mods = { hide = true } })
      elseif tick == vim.b[buf].changedtick then
        vim.lsp.util.apply_text_edits({ started.edit }, buf, client.offset_encoding)
      end
      vim.fn.cursor(started["end"].line + 1, started["end"].character + 1)
    end
  end, buf)
end

---The commands of code actions that the plugin runs itself.
---@type table<string, fun(command: lsp.Command, context: table)>
M.commands = {
  ["lastleaf.convert"] = function(command, context)
    local client = assert(vim.lsp.get_client_by_id(context.client_id))
    local game_at = command.arguments[3]
    if type(game_at) == "table" then
      -- The server would create the copy on disk.
      start_game(client, context.bufnr, game_at --[[@as lsp.Position]])
    else
      local params = { command = command.command, arguments = command.arguments }
      client:request("workspace/executeCommand", params, nil, context.bufnr)
    end
  end,
}

return M
