-- What the user has chosen for a buffer. The server forgets all of it whenever the file is opened
-- again, so the buffer keeps it, and the state folder keeps it for the buffer's file.

local state = require("lastleaf.state")

local M = {}

---@class lastleaf.Choices
---@field is_tree? boolean The buffer is treated as a tree, whatever its name.
---@field reading? string
---@field shown_reading? string The last one in force, which may have been a guess.
---@field shown_version? string That of the file whose text had that reading, if it was saved.
---@field view? lastleaf.View
---@field root? string
---@field overlay? lastleaf.Overlay
---@field birth? string When the file was created. It tells a new file from a deleted one.

---@param path string
---@return string? birth There is none unless the file exists.
local function birth_of(path)
  local stat = vim.uv.fs_stat(path)
  return stat and ("%d.%09d"):format(stat.birthtime.sec, stat.birthtime.nsec)
end

---@param value any
---@return string?
local function as_text(value)
  return type(value) == "string" and value or nil
end

---Leaves out whatever a damaged record holds in place of a choice.
---@param fields table
---@return lastleaf.Choices
local function from_record(fields)
  local paths = type(fields.overlay) == "table" and fields.overlay or {}
  return {
    is_tree = fields.is_tree == true,
    reading = as_text(fields.reading),
    shown_reading = as_text(fields.shown_reading),
    shown_version = as_text(fields.shown_version),
    view = (fields.view == "game" or fields.view == "structure") and fields.view or nil,
    root = as_text(fields.root),
    overlay = as_text(paths.output)
      and { output = paths.output, expected = as_text(paths.expected) },
    birth = fields.birth,
  }
end

---Saving a file, or a script, may replace it with a new one. While its buffer lasts, that is still
---the same file to the user, so this records the new birth.
---@param buf integer
---@param changed? string The one choice to store. Another Neovim may have made the others anew.
local function store(buf, changed)
  local choices, path = vim.b[buf].lastleaf_choices, vim.api.nvim_buf_get_name(buf)
  local birth = choices and birth_of(path)
  if not birth then
    return
  end
  local fields = state.read(path)
  if not (fields and fields.birth and (fields.birth == birth or fields.birth == choices.birth)) then
    fields = choices
  elseif changed then
    fields[changed] = choices[changed]
  end
  fields.birth, choices.birth = birth, birth
  vim.b[buf].lastleaf_choices = choices
  state.write(path, fields)
end

---@param buf integer
---@return lastleaf.Choices
function M.of(buf)
  return vim.b[buf].lastleaf_choices or {}
end

---@param buf integer
---@param name string A field of `lastleaf.Choices`.
---@param value any
function M.set(buf, name, value)
  local choices = M.of(buf)
  if not vim.deep_equal(choices[name], value) then
    choices[name] = value
    vim.b[buf].lastleaf_choices = choices
    store(buf, name)
  end
end

---Gives a buffer that has just been read the choices of its file, unless it has its own.
---@param buf integer
function M.recall(buf)
  local path = vim.api.nvim_buf_get_name(buf)
  local fields = not vim.b[buf].lastleaf_choices and state.read(path)
  if fields and fields.birth and fields.birth == birth_of(path) then
    vim.b[buf].lastleaf_choices = from_record(fields)
  elseif fields then
    state.remove(path)
  end
  store(buf)
end

---@param group integer
function M.setup(group)
  local function on(event, callback)
    vim.api.nvim_create_autocmd(event, {
      group = group,
      callback = function(args)
        if vim.b[args.buf].lastleaf_choices then
          callback(args.buf, vim.api.nvim_buf_get_name(args.buf))
        end
      end,
    })
  end
  on("BufWritePost", function(buf)
    store(buf)
  end)
  on("BufFilePost", function(buf, path)
    state.remove(path)
    store(buf)
  end)
  on("BufUnload", function(buf, path)
    if vim.bo[buf].filetype == "lastleaf" then
      store(buf)
    else
      -- Giving the buffer another filetype is the way to say that it is no tree.
      vim.b[buf].lastleaf_choices = nil
      state.remove(path)
    end
  end)
end

return M
