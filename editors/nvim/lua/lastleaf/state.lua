-- Keeps what is known of each file in Neovim's state folder. Every file has a record of its own,
-- so that two Neovims never write over each other's.

local M = {}

local MOST_RECORDS = 500

---@return string
local function folder()
  return vim.fs.joinpath(vim.fn.stdpath("state") --[[@as string]], "lastleaf")
end

---@param path string
---@return string
local function record_of(path)
  return vim.fs.joinpath(folder(), vim.fn.sha256(vim.uv.fs_realpath(path) or path) .. ".json")
end

local function drop_oldest()
  local records = {}
  for name in vim.fs.dir(folder()) do
    local record = vim.fs.joinpath(folder(), name)
    local stat = vim.uv.fs_stat(record)
    if stat then
      table.insert(records, { path = record, time = stat.mtime.sec + stat.mtime.nsec / 1e9 })
    end
  end
  table.sort(records, function(one, other)
    return one.time > other.time
  end)
  for index = MOST_RECORDS + 1, #records do
    os.remove(records[index].path)
  end
end

---@param path string
---@return table? fields There are none if the record is missing or damaged.
function M.read(path)
  local file = io.open(record_of(path), "rb")
  if not file then
    return nil
  end
  local is_json, fields = pcall(vim.json.decode, file:read("*a"))
  file:close()
  return is_json and type(fields) == "table" and fields or nil
end

---@param record string
---@param text string
local function replace(record, text)
  vim.fn.mkdir(folder(), "p")
  -- Another Neovim must never read half of a record.
  local draft = ("%s.%d"):format(record, vim.uv.os_getpid())
  vim.fn.writefile({ text }, draft, "S")
  assert(vim.uv.fs_rename(draft, record))
end

---@param path string
---@param fields table
function M.write(path, fields)
  local record = record_of(path)
  local is_new = not vim.uv.fs_stat(record)
  if not pcall(replace, record, vim.json.encode(fields)) then
    local message = "lastleaf: cannot write in %s, so your choices will not be remembered"
    vim.notify_once(message:format(folder()), vim.log.levels.WARN)
  elseif is_new then
    drop_oldest()
  end
end

---@param path string
function M.remove(path)
  os.remove(record_of(path))
end

return M
