-- The :Lastleaf command.

local M = {}

local HINT_CHOICES = { "every", "first", "alice", "off" }
local COMPLETIONS = { [""] = { "answers", "hints", "preview", "read" }, hints = HINT_CHOICES }
local USAGE = "Usage: :Lastleaf preview, answers, read [reading], or hints "
  .. table.concat(HINT_CHOICES, "|")

---@param words string[]
---@param modifiers table
local function run(words, modifiers)
  if #words == 1 and words[1] == "preview" then
    require("lastleaf.preview").toggle(modifiers)
  elseif #words == 1 and words[1] == "answers" then
    require("lastleaf.server").toggle_answers()
  elseif words[1] == "read" then
    require("lastleaf.readings").read(words[2] and table.concat(words, " ", 2))
  elseif #words == 2 and words[1] == "hints" and vim.list_contains(HINT_CHOICES, words[2]) then
    require("lastleaf.server").configure({ lastleaf = { hints = { show = words[2] } } })
  else
    vim.notify(USAGE, vim.log.levels.ERROR)
  end
end

---@param lead string
---@param line string
---@param cursor integer
---@return string[]
local function complete(lead, line, cursor)
  local reading = line:sub(1, cursor):match("L%a*%s+read%s+(.*)$")
  if reading then
    -- A layout has spaces, and Neovim replaces only the word at the cursor.
    return vim.tbl_map(function(whole)
      return whole:sub(#reading - #lead + 1)
    end, require("lastleaf.readings").complete(reading))
  end
  local earlier = line:sub(1, cursor - #lead):match("L%a*%s+(.-)%s*$")
  return vim.tbl_filter(function(word)
    return vim.startswith(word, lead)
  end, COMPLETIONS[earlier] or {})
end

function M.setup()
  vim.api.nvim_create_user_command("Lastleaf", function(command)
    run(command.fargs, command.smods)
  end, {
    nargs = "*",
    bar = true,
    complete = complete,
    desc = "Draw the tree, toggle its answers, or choose its reading or its hints",
  })
end

return M
