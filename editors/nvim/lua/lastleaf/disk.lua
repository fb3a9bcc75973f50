-- Tells whether a buffer's file has changed on disk, and loads it again where that loses nothing.

local paths = require("lastleaf.paths")

local M = {}

---@class lastleaf.Stamp
---@field version? string There is none while the file is missing.
---@field is_tracked boolean `:checktime` reloads only a file that Neovim has read or written.

---@type table<integer, lastleaf.Stamp>
local stamps = {}

---@param buf integer
---@return string?
local function version_of(buf)
  local stat = vim.uv.fs_stat(vim.api.nvim_buf_get_name(buf))
  return stat and ("%d.%09d %d"):format(stat.mtime.sec, stat.mtime.nsec, stat.size)
end

---Takes note that a buffer has been read, written, created or renamed.
---@param event vim.api.keyset.create_autocmd.callback_args
function M.note(event)
  local is_write = event.event == "BufWritePost"
  -- `:write` with another name leaves the buffer's own file as it was.
  if not is_write or paths.is_file_of(event.buf, event.match) then
    local is_tracked = is_write or event.event == "BufReadPost"
    stamps[event.buf] = { version = version_of(event.buf), is_tracked = is_tracked }
  end
end

---The version of the file that a buffer holds, unless it has unsaved changes.
---@param buf integer
---@return string?
function M.version_in(buf)
  return not vim.bo[buf].modified and stamps[buf] and stamps[buf].version or nil
end

---@param buf integer
---@return boolean
function M.has_changed(buf)
  return stamps[buf] ~= nil and stamps[buf].version ~= version_of(buf)
end

---Does what 'autoread' would, but at once, also for a hidden buffer, and never with a prompt.
---@param buf integer
function M.follow(buf)
  local version = version_of(buf)
  -- A buffer that was read before the plugin was loaded has no stamp.
  stamps[buf] = stamps[buf] or { version = version, is_tracked = version ~= nil }
  vim.api.nvim_buf_call(buf, function()
    if not version or vim.bo.modified or not vim.o.autoread then
      return
    elseif stamps[buf].is_tracked then
      vim.cmd.checktime({ count = buf })
      -- If nothing was loaded, Neovim wrote the file itself, but with autocommands off.
      stamps[buf].version = version_of(buf)
    elseif M.has_changed(buf) then
      vim.cmd("silent edit")
    end
  end)
end

return M
