-- Tells where the user is typing.

local M = {}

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

return M
