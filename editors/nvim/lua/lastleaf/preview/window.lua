-- The preview's window: where it opens, where other buffers open beside it, and its bar.

local M = {}

local SIDE_BY_SIDE_COLUMNS = 100
local PADDING = 1
-- A small tree takes this many rows, which is more than half of a small terminal.
local PICTURE_ROWS = 15

---Whether a command's modifiers say where a window should go.
---@param modifiers table As a user command gets them in `smods`.
---@return boolean
function M.is_placed(modifiers)
  return modifiers.tab >= 0 or modifiers.horizontal or modifiers.vertical or modifiers.split ~= ""
end

---A new tab page gets the focus, since the tree cannot be seen beside it. A split does not.
---@param buf integer
---@param modifiers table
---@return integer
local function split(buf, modifiers)
  if modifiers.tab >= 0 then
    vim.cmd.sbuffer({ buf, mods = { tab = modifiers.tab } })
    return vim.api.nvim_get_current_win()
  end
  local origin, height = vim.api.nvim_get_current_win(), vim.api.nvim_win_get_height(0)
  local is_wide = vim.api.nvim_win_get_width(0) >= SIDE_BY_SIDE_COLUMNS
  local vertical = modifiers.vertical or (is_wide and not modifiers.horizontal)
  local side = modifiers.split ~= "" and modifiers.split or "belowright"
  vim.cmd.sbuffer({ buf, mods = { vertical = vertical, split = side } })
  local win = vim.api.nvim_get_current_win()
  local wanted = math.min(PICTURE_ROWS, math.floor(height * 2 / 3))
  if vim.api.nvim_win_get_height(win) < wanted then
    vim.api.nvim_win_set_height(win, wanted)
  end
  vim.api.nvim_set_current_win(origin)
  return win
end

---@param modifiers table
---@return integer buf
---@return integer win
function M.open(modifiers)
  local buf = vim.api.nvim_create_buf(false, true)
  vim.api.nvim_buf_set_name(buf, ("lastleaf://preview/%d"):format(buf))
  local win = split(buf, modifiers)
  local options = vim.wo[win][0]
  options.wrap, options.list, options.spell, options.foldenable = false, false, false, false
  options.number, options.relativenumber = false, false
  options.signcolumn, options.foldcolumn, options.colorcolumn = "no", tostring(PADDING), ""
  options.fillchars = "eob: "
  vim.bo[buf].bufhidden, vim.bo[buf].undolevels, vim.bo[buf].modifiable = "hide", -1, false
  vim.bo[buf].filetype = "lastleaf-preview"
  return buf, win
end

---A window of the preview's tab page that shows an ordinary file, if possible the last one used.
---@param preview_win integer
---@return integer?
local function beside(preview_win)
  local tab = vim.api.nvim_win_get_tabpage(preview_win)
  local windows = vim.api.nvim_tabpage_list_wins(tab)
  if tab == vim.api.nvim_get_current_tabpage() and vim.fn.winnr("#") > 0 then
    table.insert(windows, 1, vim.fn.win_getid(vim.fn.winnr("#")))
  end
  return vim.iter(windows):find(function(win)
    local is_ordinary = vim.fn.win_gettype(win) == "" and not vim.wo[win].winfixbuf
    return win ~= preview_win and is_ordinary and vim.bo[vim.fn.winbufnr(win)].buftype == ""
  end)
end

---Shows a buffer in a window. The buffer that was there keeps its unsaved changes.
---@param buf integer
---@param win integer
function M.put(buf, win)
  vim.api.nvim_win_call(win, function()
    vim.cmd.buffer({ count = buf, bang = vim.wo.winfixbuf, mods = { hide = true } })
  end)
end

---Opens a window for a buffer, and takes the preview's room only if there is no other.
---@param buf integer
---@param preview_win integer
---@return integer win
function M.add(buf, preview_win)
  local other = beside(preview_win)
  local is_wide = not other and vim.api.nvim_win_get_width(preview_win) >= SIDE_BY_SIDE_COLUMNS
  local place = { win = other or preview_win, split = is_wide and "left" or "above" }
  return vim.api.nvim_open_win(buf, false, place)
end

---Gives the preview its window back. The buffer that took it goes to another, with the focus.
---@param preview_buf integer
---@param preview_win integer
function M.reclaim(preview_buf, preview_win)
  local buf, win = vim.api.nvim_win_get_buf(preview_win), beside(preview_win)
  local view = vim.api.nvim_win_call(preview_win, vim.fn.winsaveview)
  if win then
    M.put(buf, win)
  else
    win = M.add(buf, preview_win)
  end
  M.put(preview_buf, preview_win)
  vim.api.nvim_win_call(win, function()
    vim.fn.winrestview(view)
  end)
  if vim.api.nvim_get_current_win() == preview_win then
    vim.api.nvim_set_current_win(win)
  end
end

---The columns that a picture has.
---@param win integer
---@return integer
function M.width(win)
  return math.max(vim.api.nvim_win_get_width(win) - PADDING, 1)
end

---The server's messages have backticks around each name, and a quoted name may have its own.
---@param message string
---@return string
function M.without_backticks(message)
  return vim.fn.substitute(message, [[\v`("%([^"\\]|\\.)*"|[^`]*)`]], [[\1]], "g")
end

---@param win integer
---@param text string
---@param is_problem boolean
function M.say(win, text, is_problem)
  -- The text may hold names, and a `%` would start an expression. A long one loses its end.
  local colour = is_problem and "%#WarningMsg#" or ""
  local words = M.without_backticks(text):gsub("%%", "%%%%")
  vim.wo[win][0].winbar = ("%s %s%%<"):format(colour, words)
end

return M
