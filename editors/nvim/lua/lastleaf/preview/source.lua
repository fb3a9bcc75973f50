-- The tree buffer that the preview shows, and the place in it.

local buffers = require("lastleaf.buffers")
local window = require("lastleaf.preview.window")

---@class lastleaf.Step What keys have chosen to show, until the cursor or the text changes.
---@field moves? integer
---@field difference? integer
---@field place? lsp.Position That of the difference. It keeps the test in view once all is mended.
---@field position lsp.Position
---@field tick integer

---@class lastleaf.Source
---@field buf integer
---@field path string The buffer's name, which outlasts the buffer.
---@field win integer
---@field position lsp.Position
---@field unfolded string[]
---@field private stepped? lastleaf.Step
---@field private game_lines table<integer, integer> The line of each change that the preview made.
---@field private last_change integer
local Source = {}
Source.__index = Source

---The source that has loaded each buffer, and has to unload it.
---@type table<integer, lastleaf.Source>
local holders = {}

---@param buf integer
---@param win integer
---@return lastleaf.Source
function Source.new(buf, win)
  local position = { line = 0, character = 0 }
  local self = { buf = buf, win = win, position = position, unfolded = {} }
  self.path, self.game_lines, self.last_change = vim.api.nvim_buf_get_name(buf), {}, 0
  holders[buf] = holders[buf] and self
  return setmetatable(self, Source)
end

---The server knows only loaded buffers. So once the user has deleted this one, its file is loaded
---again, out of sight and unlisted.
---@return boolean is_reopened The buffer's number may then be a new one.
function Source:reopen()
  if vim.api.nvim_buf_is_loaded(self.buf) or vim.fn.filereadable(self.path) == 0 then
    return false
  end
  self.buf, self.game_lines = vim.fn.bufadd(self.path), {}
  holders[self.buf] = self
  vim.fn.bufload(self.buf)
  buffers.treat(self.buf)
  return true
end

---Deletes a reopened buffer again, unless the user or another preview has taken it up.
function Source:release()
  local buf = self.buf
  vim.schedule(function()
    if holders[buf] == self then
      holders[buf] = nil
      local info = vim.fn.getbufinfo(buf)[1]
      if info and info.hidden == 1 and info.listed == 0 and info.changed == 0 then
        vim.cmd.bdelete({ count = buf })
      end
    end
  end)
end

---A window that shows the buffer, and if possible the one that the user was in last.
---@return integer?
function Source:window()
  if vim.api.nvim_win_is_valid(self.win) and vim.api.nvim_win_get_buf(self.win) == self.buf then
    return self.win
  end
  return vim.fn.win_findbuf(self.buf)[1]
end

---The parameters of a request for a picture.
---@param width integer
---@return table
function Source:question(width)
  self:follow_redo()
  local win = self:window()
  if win then
    local row, byte = unpack(vim.api.nvim_win_get_cursor(win))
    self.position = { line = row - 1, character = byte }
  end
  local step, tick = self.stepped, vim.b[self.buf].changedtick
  if step and not (step.tick == tick and vim.deep_equal(step.position, self.position)) then
    self.stepped = nil
  end
  return {
    position = self.stepped and self.stepped.place or self.position,
    format = "text",
    width = width,
    unfolded = vim.deepcopy(self.unfolded),
    moves = self.stepped and self.stepped.moves,
    difference = self.stepped and self.stepped.difference,
    playOn = true,
  }
end

---Shows a game some moves later or earlier.
---@param moves integer
---@param status lastleaf.Status
function Source:step(moves, status)
  -- Keys can come faster than pictures, so the last step counts and not the last picture.
  moves = moves + (self.stepped and self.stepped.moves or status.moves)
  moves = math.min(math.max(moves, 0), status.legalMoves)
  self.stepped = { moves = moves, position = self.position, tick = vim.b[self.buf].changedtick }
end

---Shows the next difference or the previous one, in whichever test it is.
---@param direction 1|-1
---@param differences lastleaf.Differences
function Source:step_to_difference(direction, differences)
  -- The last step counts here too, but the output may have fewer differences by now.
  local last = self.stepped and self.stepped.difference
  local difference
  if last then
    difference = math.min(last, differences.count - 1) + direction
  elseif direction > 0 then
    difference = differences.next
  else
    difference = (differences.current or differences.next) - 1
  end
  difference = difference % differences.count
  local tick = vim.b[self.buf].changedtick
  self.stepped = { difference = difference, position = self.position, tick = tick }
end

---@param shown lastleaf.Picture
function Source:note_difference(shown)
  if not (self.stepped and self.stepped.difference and shown.differences) then
    return
  end
  for _, item in ipairs(shown.items) do
    if item.marked then
      self.stepped.place = item.range.start
    end
  end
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
  self.position = { line = line, character = after_sign }
  local win, row = self:window(), math.min(line + 1, vim.api.nvim_buf_line_count(self.buf))
  if win then
    vim.api.nvim_win_set_cursor(win, { row, after_sign })
  end
end

---@param position lsp.Position
---@param preview_win integer
function Source:jump(position, preview_win)
  self.stepped, vim.bo[self.buf].buflisted = nil, true
  self.win = self:window() or window.add(self.buf, preview_win)
  vim.api.nvim_set_current_win(self.win)
  vim.cmd("normal! m'")
  vim.fn.cursor(position.line + 1, position.character + 1)
  vim.cmd("normal! zv")
end

return Source
