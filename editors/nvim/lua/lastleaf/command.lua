-- The :Lastleaf command.

local choices = require("lastleaf.choices")
local paths = require("lastleaf.paths")
local preview = require("lastleaf.preview")
local readings = require("lastleaf.readings")
local server = require("lastleaf.server")
local target = require("lastleaf.target")
local view = require("lastleaf.view")

local M = {}

---@class lastleaf.Call
---@field words string[] Those after the subcommand's name.
---@field modifiers table As a user command gets them in `smods`.

---@class lastleaf.Subcommand
---@field usage? string Its arguments, as the user is told them.
---@field least? integer The number of words that it needs; 0 by default.
---@field most number
---@field choices? string[] The words that it takes, unless it takes any.
---@field complete? fun(lead: string, typed: string): string[]
---@field run fun(call: lastleaf.Call)

---@param buf integer
---@param overlay? lastleaf.Overlay
local function set_overlay(buf, overlay)
  choices.set(buf, "overlay", overlay)
  preview.refresh()
end

---@type table<string, fun(buf: integer)>
local CLEARERS = { overlay = set_overlay, root = view.pin, view = view.choose }

---@param buf? integer
---@return integer? buf
local function or_refuse(buf)
  if not buf then
    server.complain(target.refusal())
  end
  return buf
end

---@param words string[]
---@return lastleaf.Overlay
local function overlay_of(words)
  -- In the preview, `%` stands for the tree's file.
  local buf = vim.bo.filetype == "lastleaf-preview" and preview.tree_buffer() or 0
  local files = vim.api.nvim_buf_call(buf, function()
    return vim.tbl_map(function(word)
      return paths.normalize(vim.fs.abspath(vim.fn.expandcmd(word)))
    end, words)
  end)
  return { output = files[1], expected = files[2] }
end

---@param words string[]
---@return string?
local function joined(words)
  return words[1] and table.concat(words, " ")
end

---@type table<string, lastleaf.Subcommand>
local SUBCOMMANDS = {
  answers = { most = 0, run = server.toggle_answers },
  clear = {
    usage = "overlay|root|view",
    least = 1,
    most = 1,
    choices = { "overlay", "root", "view" },
    run = function(call)
      -- A buffer that is no tree has nothing to clear.
      local is_tree = vim.bo.filetype == "lastleaf"
      local buf = or_refuse(is_tree and vim.api.nvim_get_current_buf() or preview.tree_buffer())
      if buf then
        CLEARERS[call.words[1]](buf)
      end
    end,
  },
  hints = {
    usage = "every|first|alice|off",
    least = 1,
    most = 1,
    choices = { "every", "first", "alice", "off" },
    run = function(call)
      server.configure({ lastleaf = { hints = { show = call.words[1] } } })
    end,
  },
  overlay = {
    usage = "{output} [expected]",
    least = 1,
    most = 2,
    complete = function(lead)
      return vim.tbl_map(vim.fn.fnameescape, vim.fn.getcompletion(lead, "file"))
    end,
    run = function(call)
      local overlay = overlay_of(call.words)
      local buf = or_refuse(target.find(overlay))
      if buf then
        preview.open(buf, call.modifiers)
        set_overlay(buf, overlay)
      end
    end,
  },
  preview = {
    most = 0,
    run = function(call)
      local buf = not preview.dismiss(call.modifiers) and or_refuse(target.find_to_treat())
      if buf then
        preview.open(buf, call.modifiers)
      end
    end,
  },
  read = {
    usage = "[reading]",
    most = math.huge,
    complete = function(lead, typed)
      -- A layout has spaces, and Neovim replaces only the word at the cursor.
      return vim.tbl_map(function(whole)
        return whole:sub(#typed - #lead + 1)
      end, readings.complete(target.find_to_treat() or 0, typed))
    end,
    run = function(call)
      local reading = joined(call.words)
      if reading and reading:find("%([^)]*$") then
        -- Neovim has cut the layout at a `|`. An error keeps the rest from running as a command.
        local advice = [[lastleaf: a `(` is not closed; in a command, write `\|` and `\"`]]
        vim.api.nvim_echo({ { advice } }, true, { err = true })
        return
      end
      local buf = or_refuse(target.find_to_treat())
      if buf then
        readings.read(buf, reading)
      end
    end,
  },
  root = {
    usage = "[name]",
    most = math.huge,
    run = function(call)
      local buf = or_refuse(target.find())
      local vertex = buf and (joined(call.words) or preview.vertex_at_cursor(buf))
      if buf and vertex then
        view.pin(buf, vertex)
      end
    end,
  },
  view = {
    usage = "[game|structure]",
    most = 1,
    choices = { "game", "structure" },
    run = function(call)
      local buf = or_refuse(target.find())
      if buf and call.words[1] then
        view.choose(buf, call.words[1])
      elseif buf then
        view.toggle(buf)
      end
    end,
  },
}

local NAMES = vim.fn.sort(vim.tbl_keys(SUBCOMMANDS))

---@param subcommand lastleaf.Subcommand
---@param words string[]
---@return boolean
local function takes(subcommand, words)
  if #words < (subcommand.least or 0) or #words > subcommand.most then
    return false
  end
  return not (words[1] and subcommand.choices) or vim.list_contains(subcommand.choices, words[1])
end

---@param command vim.api.keyset.create_user_command.command_args
function M.run(command)
  local name, words = command.fargs[1], vim.list_slice(command.fargs, 2)
  local subcommand = SUBCOMMANDS[name]
  if not subcommand then
    vim.notify("Usage: :Lastleaf " .. table.concat(NAMES, "|"), vim.log.levels.ERROR)
  elseif not takes(subcommand, words) then
    local usage = ("Usage: :Lastleaf %s %s"):format(name, subcommand.usage or "")
    vim.notify(usage, vim.log.levels.ERROR)
  else
    subcommand.run({ words = words, modifiers = command.smods })
  end
end

---@param lead string
---@param line string
---@param cursor integer
---@return string[]
function M.complete(lead, line, cursor)
  local name, typed = line:sub(1, cursor):match("L%a*%s+(%S+)%s+(.*)$")
  local subcommand, words = SUBCOMMANDS[name], {}
  if not name then
    words = NAMES
  elseif subcommand and subcommand.complete then
    return subcommand.complete(lead, typed)
  elseif subcommand and typed == lead then
    words = subcommand.choices or {}
  end
  return vim.tbl_filter(function(word)
    return vim.startswith(word, lead)
  end, words)
end

return M
