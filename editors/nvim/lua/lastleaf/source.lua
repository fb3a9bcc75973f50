-- The tree buffer that the preview shows, and the place in it.

---@class lastleaf.Source
---@field buf integer
---@field win integer
---@field position lsp.Position
---@field unfolded string[]
---@field private stepped? { moves: integer, position: lsp.Position, tick: integer }
local Source = {}
Source.__index = Source

---@param buf integer
---@param win integer
---@return lastleaf.Source
function Source.new(buf, win)
  local position = { line = 0, character = 0 }
  return setmetatable({ buf = buf, win = win, position = position, unfolded = {} }, Source)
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

---Puts the cursor at the end of a game's line. An earlier place would show an earlier position.
---@param line integer
function Source:go_to_end_of(line)
  local function move_cursor(win)
    local row = math.min(line + 1, vim.api.nvim_buf_line_count(self.buf))
    vim.api.nvim_win_set_cursor(win, { row, vim.v.maxcol })
  end
  self.position = { line = line, character = vim.v.maxcol }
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
