-- The parts of a buffer that its windows show.

local M = {}

---@type lsp.Range
M.NOTHING = { start = { line = 0, character = 0 }, ["end"] = { line = 0, character = 0 } }

local LARGE_BYTES = 16 * 1024
-- Lines beyond each edge of a window, so that a short scroll finds its hints already there.
local MARGIN = 10
-- Of a line with more bytes than this, only the part around the cursor counts as shown.
local LONG_LINE = 300

---@param line integer
---@param first integer
---@param last integer
---@return lsp.Range
local function within(line, first, last)
  return {
    start = { line = line - 1, character = first },
    ["end"] = { line = line - 1, character = last },
  }
end

---@param line integer
---@return lsp.Range
local function around_cursor(line)
  local width, height = vim.api.nvim_win_get_width(0), vim.api.nvim_win_get_height(0)
  local reach = vim.wo.wrap and width * height or 2 * width
  local follows_cursor = line == vim.fn.line(".") or not vim.wo.wrap
  local centre = follows_cursor and math.floor(vim.fn.col(".") / width) * width or 0
  return within(line, math.max(centre - reach, 0), centre + width + reach)
end

---@return lsp.Range[]
local function ranges_of_current_window()
  local top, bottom = vim.fn.line("w0"), vim.fn.line("w$")
  local ranges = {}
  local run ---@type lsp.Range? The range of the short lines just above.
  local line, last = math.max(top - MARGIN, 1), math.min(bottom + MARGIN, vim.fn.line("$"))
  while line <= last do
    local fold_end, length = vim.fn.foldclosedend(line), vim.fn.col({ line, "$" }) - 1
    if fold_end ~= -1 then
      line, run = fold_end, nil
    elseif length > LONG_LINE then
      run = nil
      -- `bottom` is the last line shown whole.
      if top <= line and line <= bottom + 1 then
        table.insert(ranges, around_cursor(line))
      end
    elseif run then
      run["end"] = { line = line - 1, character = length }
    else
      run = within(line, 0, length)
      table.insert(ranges, run)
    end
    line = line + 1
  end
  return ranges
end

---Whether work on the whole buffer is too slow to do at each keystroke.
---@param buf integer
---@return boolean
function M.is_large(buf)
  return vim.api.nvim_buf_get_offset(buf, vim.api.nvim_buf_line_count(buf)) > LARGE_BYTES
end

---The ranges may overlap. Windows of other tab pages are asked about when they are next drawn.
---@param buf integer
---@return lsp.Range[]
function M.ranges(buf)
  local ranges = {}
  for _, win in ipairs(vim.api.nvim_tabpage_list_wins(0)) do
    if vim.api.nvim_win_get_buf(win) == buf then
      vim.list_extend(ranges, vim.api.nvim_win_call(win, ranges_of_current_window))
    end
  end
  return ranges
end

return M
