-- Sends the server a program's output to draw on a buffer's trees.

local Follower = require("lastleaf.follower")
local choices = require("lastleaf.choices")
local server = require("lastleaf.server")

local M = {}

local SET_OVERLAY = "lastleaf.setOverlay"
-- A program that prints in an endless loop must not freeze the editor.
local MAX_MIB = 64

---@class lastleaf.Overlay The paths are absolute.
---@field output string
---@field expected? string

---Why one of the files could not be read, for each buffer.
---@type table<integer, string>
local failures = {}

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

---@param paths lastleaf.Overlay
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
function M.send(buf)
  local paths, client = choices.of(buf).overlay, server.client_of(buf)
  local files
  failures[buf] = nil
  if not client then
    return
  elseif paths then
    files, failures[buf] = read_all(paths)
  end
  server.execute(client, buf, SET_OVERLAY, files, function()
    Follower.renew(buf)
  end)
end

---@param buf integer
function M.restore(buf)
  if choices.of(buf).overlay then
    M.send(buf)
  end
end

---@param buf integer
---@return string? failure Why a file of the buffer's overlay could not be read.
function M.failure(buf)
  return failures[buf]
end

return M
