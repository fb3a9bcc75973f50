-- Calls back when any of some files changes on disk, appears or goes.

local POLL_MS = 200

---@class lastleaf.Watcher
---@field private on_change fun()
---@field private polls table<string, uv.uv_fs_poll_t>
local Watcher = {}
Watcher.__index = Watcher

---@param on_change fun()
---@return lastleaf.Watcher
function Watcher.new(on_change)
  return setmetatable({ on_change = vim.schedule_wrap(on_change), polls = {} }, Watcher)
end

---Watches these files, and no others.
---@param paths string[]
function Watcher:watch(paths)
  for path, poll in pairs(self.polls) do
    if not vim.list_contains(paths, path) then
      poll:close()
      self.polls[path] = nil
    end
  end
  for _, path in ipairs(paths) do
    if not self.polls[path] then
      -- Unlike a watch for events, polling follows a path when its file or folder is replaced.
      self.polls[path] = assert(vim.uv.new_fs_poll())
      self.polls[path]:start(path, POLL_MS, self.on_change)
    end
  end
end

return Watcher
