-- The preview's window: where it opens, and the bar at its top.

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
  vim.bo[buf].bufhidden, vim.bo[buf].undolevels, vim.bo[buf].modifiable = "wipe", -1, false
  vim.bo[buf].filetype = "lastleaf-preview"
  return buf, win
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
