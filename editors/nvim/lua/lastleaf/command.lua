-- The :Lastleaf command.

local overlay = require("lastleaf.overlay")
local preview = require("lastleaf.preview")
local readings = require("lastleaf.readings")
local server = require("lastleaf.server")
local view = require("lastleaf.view")

local M = {}

---@class lastleaf.Call
---@field buf integer The current buffer, or in the preview the one that it shows.
---@field words string[] Those after the subcommand's name.
---@field modifiers table As a user command gets them in `smods`.

---@class lastleaf.Subcommand
---@field usage? string Its arguments, as the user is told them.
---@field least? integer The number of words that it needs; 0 by default.
---@field most number
---@field choices? string[] The words that it takes, unless it takes any.
---@field complete? fun(lead: string, typed: string): string[]
---@field run fun(call: lastleaf.Call)

---@type table<string, fun(buf: integer)>
local CLEARERS = { overlay = overlay.clear, root = view.pin, view = view.choose }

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
      if vim.bo[call.buf].filetype == "lastleaf" then
        CLEARERS[call.words[1]](call.buf)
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
      -- `%` must stand for the tree's file, also in the preview.
      local paths = vim.api.nvim_buf_call(call.buf, function()
        return vim.tbl_map(vim.fn.expandcmd, call.words)
      end)
      if preview.open(call.buf, call.modifiers) then
        overlay.choose(call.buf, paths[1], paths[2])
      end
    end,
  },
  preview = {
    most = 0,
    run = function(call)
      preview.toggle(call.buf, call.modifiers)
    end,
  },
  read = {
    usage = "[reading]",
    most = math.huge,
    complete = function(lead, typed)
      -- A layout has spaces, and Neovim replaces only the word at the cursor.
      return vim.tbl_map(function(whole)
        return whole:sub(#typed - #lead + 1)
      end, readings.complete(preview.tree_buffer(), typed))
    end,
    run = function(call)
      local reading = joined(call.words)
      if reading and reading:find("%([^)]*$") then
        -- Neovim has cut the layout at a `|`. An error keeps the rest from running as a command.
        local advice = [[lastleaf: a `(` is not closed; in a command, write `\|` and `\"`]]
        vim.api.nvim_echo({ { advice } }, true, { err = true })
      else
        readings.read(call.buf, reading)
      end
    end,
  },
  root = {
    usage = "[name]",
    most = math.huge,
    run = function(call)
      local vertex = joined(call.words) or preview.vertex_at_cursor()
      if vertex then
        view.pin(call.buf, vertex)
      end
    end,
  },
  view = {
    usage = "[game|structure]",
    most = 1,
    choices = { "game", "structure" },
    run = function(call)
      if call.words[1] then
        view.choose(call.buf, call.words[1])
      else
        view.toggle(call.buf)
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
local function run(command)
  local name, words = command.fargs[1], vim.list_slice(command.fargs, 2)
  local subcommand = SUBCOMMANDS[name]
  if not subcommand then
    vim.notify("Usage: :Lastleaf " .. table.concat(NAMES, "|"), vim.log.levels.ERROR)
  elseif not takes(subcommand, words) then
    local usage = ("Usage: :Lastleaf %s %s"):format(name, subcommand.usage or "")
    vim.notify(usage, vim.log.levels.ERROR)
  else
    subcommand.run({ buf = preview.tree_buffer(), words = words, modifiers = command.smods })
  end
end

---@param lead string
---@param line string
---@param cursor integer
---@return string[]
local function complete(lead, line, cursor)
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

function M.setup()
  vim.api.nvim_create_user_command("Lastleaf", run, {
    nargs = "*",
    bar = true,
    complete = complete,
    desc = "Draw the tree, or choose its reading, view, root, overlay or hints",
  })
end

return M
