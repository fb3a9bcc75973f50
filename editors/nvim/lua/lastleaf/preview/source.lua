-- The tree buffer that the preview shows, and the place in it.

---@class lastleaf.Source
---@field buf integer
---@field win integer
---@field position lsp.Position
---@field unfolded string[]
---@field private stepped? { moves: integer, position: lsp.Position, tick: integer }
---@field private game_lines table<integer, integer> The line of each change that the preview made.
---@field private last_change integer
local Source = {}
Source.__index = Source

---@param buf integer
---@param win integer
---@return lastleaf.Source
function Source.new(buf, win)
  local position = { line = 0, character = 0 }
  local self = { buf = buf, win = win, position = position, unfolded = {} }
  self.game_lines, self.last_change = {}, 0
  return setmetatable(self, Source)
end

---@private
---@return boolean
function Source:has_window()
  return vim.api.nvim_win_is_valid(self.win) and vim.api.nvim_win_get_buf(self.win) == self.buf
end

---The parameters of a request for a picture.
---@param width integer
---@return table
function Source:question(width)
  self:follow_redo()
  if self:has_window() then
    local row, byte = unpack(vim.api.nvim_win_get_cursor(self.win))
    self.position = { line = row - 1, character = byte }
  end
  local step, tick = self.stepped, vim.b[self.buf].changedtick
  if step and not (step.tick == tick and vim.deep_equal(step.position, self.position)) then
    self.stepped = nil
  end
  return {
    position = self.position,
    format = "text",
    width = width,
    unfolded = vim.deepcopy(self.unfolded),
    moves = self.stepped and self.stepped.moves,
    playOn = true,
  }
end

---Shows a game some moves later or earlier, until the cursor moves or the text changes.
---@param moves integer
---@param status lastleaf.Status
function Source:step(moves, status)
  -- Keys can come faster than pictures, so the last step counts and not the last picture.
  moves = moves + (self.stepped and self.stepped.moves or status.moves)
  moves = math.min(math.max(moves, 0), status.legalMoves)
  self.stepped = { moves = moves, position = self.position, tick = vim.b[self.buf].changedtick }
end

---How many moves of a game are shown, unless that is all of them.
---@param status lastleaf.Status
---@return integer?
function Source:earlier_moves(status)
  -- As for a step, the picture may be behind the keys.
  local moves = self.stepped and self.stepped.moves or status.moves
  if moves < status.legalMoves or status.illegal then
    return moves
  end
  return nil
end

---@private
---@return integer
function Source:change_number()
  return vim.api.nvim_buf_call(self.buf, vim.fn.changenr)
end

---Redoing a new game leaves the cursor on the line above it, where the edit starts.
---@private
function Source:follow_redo()
  if vim.tbl_isempty(self.game_lines) then
    return
  end
  local change = self:change_number()
  if change > self.last_change and self.game_lines[change] then
    self:go_to_game(self.game_lines[change])
  end
  self.last_change = change
end

---Puts the cursor on the `@play` of a game that has just changed, which shows its latest position.
---At the line's end, a window that does not wrap would scroll the tree's names out of sight.
---@param line integer
function Source:go_to_game(line)
  self.last_change = self:change_number()
  self.game_lines[self.last_change] = line
  -- Neovim moves a cursor that is before this in the first line when the buffer is next entered.
  local after_sign = vim.fn.getbufoneline(self.buf, line + 1):find("@") or 0
  local function move_cursor(win)
    local row = math.min(line + 1, vim.api.nvim_buf_line_count(self.buf))
    vim.api.nvim_win_set_cursor(win, { row, after_sign })
  end
  self.position = { line = line, character = after_sign }
  if self:has_window() then
    move_cursor(self.win)
    return
  end
  vim.api.nvim_create_autocmd("BufWinEnter", {
    group = vim.api.nvim_create_augroup("lastleaf.source", {}),
    buffer = self.buf,
    once = true,
    callback = function()
      move_cursor(0)
    end,
  })
end

---@param position lsp.Position
function Source:jump(position)
  if not self:has_window() then
    local other = vim.fn.bufwinid(self.buf)
    self.win = other ~= -1 and other or vim.api.nvim_open_win(self.buf, false, { split = "above" })
  end
  vim.api.nvim_set_current_win(self.win)
  vim.cmd("normal! m'")
  vim.fn.cursor(position.line + 1, position.character + 1)
  vim.cmd("normal! zv")
end

return Source
