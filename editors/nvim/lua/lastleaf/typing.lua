-- Tells where the user is typing, and keeps the text from moving sideways meanwhile.

local server = require("lastleaf.server")

local M = {}

local SIGN_WIDTH = 2
local MOST_SIGNS = 9

---The window whose sign column is held, and its own setting.
---@type { win: integer, signcolumn: string }?
local held

---@return boolean
function M.is_inserting()
  return vim.api.nvim_get_mode().mode:find("^[iR]") ~= nil
end

---The line of a buffer that is being typed, counted from 0.
---@param buf integer
---@return integer?
function M.line(buf)
  if M.is_inserting() and buf == vim.api.nvim_get_current_buf() then
    return vim.fn.line(".") - 1
  end
  return nil
end

---Runs `action` whenever Insert mode ends.
---@param group integer
---@param action fun()
function M.on_end(group, action)
  -- Not InsertLeave, which CTRL-C skips.
  vim.api.nvim_create_autocmd("ModeChanged", {
    group = group,
    pattern = "[iR]*:*",
    callback = function()
      if not M.is_inserting() then
        action()
      end
    end,
  })
end

---A half-typed line has an error, whose sign would open and close an automatic column.
local function hold_sign_column()
  local win, signcolumn = vim.api.nvim_get_current_win(), vim.wo.signcolumn
  if not (vim.startswith(signcolumn, "auto") and server.client_of(vim.fn.bufnr())) then
    return
  end
  held = { win = win, signcolumn = signcolumn }
  local margin = vim.fn.getwininfo(win)[1].textoff
  vim.wo[win][0].signcolumn = "no"
  local signs = math.floor((margin - vim.fn.getwininfo(win)[1].textoff) / SIGN_WIDTH)
  if signs > 0 then
    vim.wo[win][0].signcolumn = "yes:" .. math.min(signs, MOST_SIGNS)
  end
end

local function release_sign_column()
  if held and vim.api.nvim_win_is_valid(held.win) then
    vim.wo[held.win][0].signcolumn = held.signcolumn
  end
  held = nil
end

---@param group integer
function M.setup(group)
  vim.api.nvim_create_autocmd("InsertEnter", { group = group, callback = hold_sign_column })
  M.on_end(group, release_sign_column)
end

return M
