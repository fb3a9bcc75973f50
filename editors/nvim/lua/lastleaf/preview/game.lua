-- Plays a game in a tree buffer: asks the server for each edit, and makes it.

local hints = require("lastleaf.hints")
local server = require("lastleaf.server")

local PLAYERS = { alice = "Alice", bob = "Bob" }

---@class lastleaf.Status The state of the game that a picture shows.
---@field line integer
---@field mover "alice"|"bob"
---@field result? "alice"|"bob"
---@field latest boolean
---@field moves integer
---@field legalMoves integer
---@field illegal? string

---@class lastleaf.Listener
---@field on_edit fun(line: integer) Gets the line that the game is on.
---@field on_copy fun(started: lastleaf.Copy) Gets a new game that the buffer may not hold.
---@field on_refusal fun(reason: string)

---@class lastleaf.Game
---@field solver_answers boolean
---@field private buf integer
---@field private listener lastleaf.Listener
---@field private side? { line: integer, player: string } For whom the user last removed a leaf.
---@field private awaited? vim.lsp.Client
local Game = {}
Game.__index = Game

---@param buf integer
---@param listener lastleaf.Listener
---@return lastleaf.Game
function Game.new(buf, listener)
  return setmetatable({ buf = buf, listener = listener, solver_answers = true }, Game)
end

---@param status lastleaf.Status
---@return string
function Game.prompt(status)
  if status.moves < status.legalMoves then
    return ("After move %d of %d."):format(status.moves, status.legalMoves)
  elseif status.illegal then
    return status.illegal
  elseif status.result then
    return PLAYERS[status.result] .. " has won."
  end
  return PLAYERS[status.mover] .. " to move."
end

---Without a vertex, the solver moves.
---@param status lastleaf.Status
---@param moves? integer The moves of the earlier position to play on from.
---@param vertex? string
function Game:move(status, moves, vertex)
  local reply = self.solver_answers or not vertex
  local params = { line = status.line, moves = moves, vertex = vertex, reply = reply }
  self:ask("lastleaf/move", params, function(edit)
    if vertex then
      self.side = { line = status.line, player = status.mover }
    end
    self:apply(edit, status.line)
  end)
end

---@param status lastleaf.Status
---@param moves? integer The moves of the earlier position at which the game is to end.
function Game:take_back(status, moves)
  local params = { line = status.line, moves = moves, reply = self.solver_answers }
  if self.side and self.side.line == status.line then
    params.player = self.side.player
  end
  self:ask("lastleaf/takeBack", params, function(edit)
    self:apply(edit, status.line)
  end)
end

---@param position lsp.Position That of a vertex, or of an earlier game.
function Game:start(position)
  self:ask("lastleaf/newGame", { position = position, orCopy = true }, function(started)
    if started.copy then
      self.listener.on_copy(started)
    else
      self:apply(started.edit, started["end"].line)
    end
  end)
end

---@private
---@param method string
---@param params table
---@param take fun(answer: table) It is called only if the text is still the same.
function Game:ask(method, params, take)
  local client = server.client_of(self.buf)
  -- A second edit would be worked out on text that the first is about to change.
  if not client or client == self.awaited then
    return
  end
  local tick = vim.b[self.buf].changedtick
  local function receive(failure, answer)
    self.awaited = nil
    if failure then
      self.listener.on_refusal(failure.message:gsub("^%l", string.upper) .. ".")
    elseif answer and vim.api.nvim_buf_is_loaded(self.buf) then
      if vim.b[self.buf].changedtick == tick then
        take(answer)
      end
    end
  end
  self.awaited = client
  params.textDocument = { uri = vim.uri_from_bufnr(self.buf) }
  ---@diagnostic disable-next-line: param-type-mismatch
  client:request(method, params, receive, self.buf)
end

---@private
---@param edit lsp.TextEdit
---@param line integer
function Game:apply(edit, line)
  if #vim.fn.win_findbuf(self.buf) == 0 then
    self.listener.on_refusal("The tree's buffer is hidden. Show it in a window to play.")
    return
  elseif not vim.bo[self.buf].modifiable then
    self.listener.on_refusal("The tree's buffer is not modifiable.")
    return
  end
  -- Setting this option closes the undo block, so that `u` in the buffer undoes one edit.
  vim.api.nvim_buf_call(self.buf, function()
    vim.cmd("let &l:undolevels = &l:undolevels")
  end)
  vim.lsp.util.apply_text_edits({ edit }, self.buf, "utf-8")
  -- Neovim asks for new hints by itself only after an edit of the current buffer.
  hints.renew(self.buf)
  self.listener.on_edit(line)
end

return Game
