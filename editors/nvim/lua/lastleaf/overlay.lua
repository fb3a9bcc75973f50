-- Sends the server a program's output to draw on a buffer's trees, and again when it changes.

local Follower = require("lastleaf.follower")
local server = require("lastleaf.server")

local M = {}

local SET_OVERLAY = "lastleaf.setOverlay"
local POLL_MS = 200
-- A program that prints in an endless loop must not freeze the editor.
local MAX_MIB = 64

---@class lastleaf.Overlay
---@field paths { output: string, expected?: string } These are absolute.
---@field watchers uv.uv_fs_poll_t[]
---@field failure? string Why one of the files could not be read.

---@type table<integer, lastleaf.Overlay>
local overlays = {}

---Windows PowerShell's `>` writes UTF-16. The server itself replaces bytes that are not UTF-8.
---@param bytes string
---@return string
local function decode(bytes)
  if vim.startswith(bytes, "\255\254") or vim.startswith(bytes, "\254\255") then
    bytes = vim.iconv(bytes, "utf-16", "utf-8") or bytes
  end
  return (bytes:gsub("^\239\187\191", ""))
end

---@param path string
---@return string? text
---@return string? reason Why there is no text.
local function read(path)
  local stat, failure, code = vim.uv.fs_stat(path)
  if not stat then
    return nil, code == "ENOENT" and "there is no such file" or failure
  elseif stat.type ~= "file" then
    return nil, "it is not a regular file"
  elseif stat.size > MAX_MIB * 1024 * 1024 then
    return nil, ("it is larger than %d MiB"):format(MAX_MIB)
  end
  local file, refusal = io.open(path, "rb")
  if not file then
    -- The message starts with the path.
    return nil, refusal and refusal:sub(#path + #": " + 1)
  end
  local bytes, reason = file:read("*a")
  file:close()
  return bytes and decode(bytes), reason
end

---@param paths table<string, string>
---@return table? files As the server takes them.
---@return string? failure
local function read_all(paths)
  local files = {}
  for _, role in ipairs({ "output", "expected" }) do
    if paths[role] then
      local name = vim.fn.fnamemodify(paths[role], ":~:.")
      local text, reason = read(paths[role])
      if not text then
        return nil, ("Cannot read %s: %s."):format(name, reason)
      end
      files[role] = { name = name, text = text }
    end
  end
  return files
end

---While a file cannot be read the server has no overlay, so that no old values stay in view.
---@param buf integer
local function send(buf)
  local overlay, client = overlays[buf], server.client_of(buf)
  if not client then
    return
  end
  local files
  if overlay then
    files, overlay.failure = read_all(overlay.paths)
  end
  server.execute(client, buf, SET_OVERLAY, files, function()
    Follower.renew(buf)
  end)
end

---Sends a buffer's overlay, if it has one. The server forgets it when the file is opened again.
---@param buf integer
function M.restore(buf)
  if overlays[buf] then
    send(buf)
  end
end

---@param buf integer
local function forget(buf)
  for _, watcher in ipairs(overlays[buf] and overlays[buf].watchers or {}) do
    watcher:close()
  end
  overlays[buf] = nil
end

---@param buf integer
---@param output string
---@param expected? string
function M.choose(buf, output, expected)
  forget(buf)
  local paths =
    { output = vim.fs.abspath(output), expected = expected and vim.fs.abspath(expected) }
  local on_change = vim.schedule_wrap(function()
    M.restore(buf)
  end)
  local watchers = {}
  for _, path in pairs(paths) do
    -- Unlike a watch for events, polling follows a path when its file or folder is replaced.
    local watcher = assert(vim.uv.new_fs_poll())
    watcher:start(path, POLL_MS, on_change)
    table.insert(watchers, watcher)
  end
  overlays[buf] = { paths = paths, watchers = watchers }
  send(buf)
end

---@param buf integer
function M.clear(buf)
  forget(buf)
  send(buf)
end

---@param buf integer
---@return string? failure Why a file of the buffer's overlay could not be read.
function M.failure(buf)
  return overlays[buf] and overlays[buf].failure
end

---@param group integer
function M.setup(group)
  vim.api.nvim_create_autocmd({ "BufDelete", "BufWipeout" }, {
    group = group,
    -- BufDelete also fires for a buffer that only becomes unlisted, and stays loaded.
    callback = vim.schedule_wrap(function(event)
      if not vim.api.nvim_buf_is_loaded(event.buf) then
        forget(event.buf)
      end
    end),
  })
end

return M
