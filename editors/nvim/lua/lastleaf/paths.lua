-- Compares paths. On Windows a buffer's name may have either kind of slash, or both, and its drive's
-- letter may be in either case.

local M = {}

---The result has only forward slashes, and a drive's letter is a capital.
---@param path string
---@return string
function M.normalize(path)
  return vim.fs.normalize(path, { expand_env = false })
end

---@param buf integer
---@param path string An absolute one.
---@return boolean
function M.is_file_of(buf, path)
  return M.normalize(path) == M.normalize(vim.api.nvim_buf_get_name(buf))
end

---As in the server, a backslash separates folders on every platform, and a glob that is no absolute
---path matches at any depth.
---@param glob string
---@return string
local function for_whole_path(glob)
  glob = glob:gsub("\\", "/")
  if glob:find("^%a:/") then
    return (glob:gsub("^%a", string.upper))
  elseif vim.startswith(glob, "/") then
    return glob
  end
  return "**/" .. glob:gsub("^%./", ""):gsub("^%*%*/", "")
end

---@param path string An absolute one.
---@param glob string A key of the setting `lastleaf.readings`.
---@return boolean
function M.matches(path, glob)
  local is_valid, pattern = pcall(vim.glob.to_lpeg, for_whole_path(glob))
  return is_valid and pattern:match(M.normalize(path)) ~= nil
end

return M
