-- What the bar at the preview's top says. A narrow window cuts its end off, so the state comes
-- first, and then the keys that matter most.

local Game = require("lastleaf.preview.game")
local disk = require("lastleaf.disk")
local keys = require("lastleaf.preview.keys")
local picture = require("lastleaf.preview.picture")

local M = {}

---@alias lastleaf.Tip string[] A word or two, and then the names of their actions.

local KEYS, CLOSE = { "keys", "keys" }, { "close", "close" }
local NEXT, BACK, NEW = { "next", "next" }, { "back", "take-back" }, { "new", "new-game" }
local STEP = { "step", "previous-position", "next-position" }

---@param shown lastleaf.Picture
---@return lastleaf.Tip[]
local function tips_for(shown)
  local game = shown.game
  if game and game.moves < game.legalMoves then
    return { STEP, { "play on here", "choose" }, { "cut here", "take-back" }, KEYS }
  elseif game and game.result then
    return { BACK, STEP, NEW, KEYS }
  elseif game then
    return { { "play", "choose" }, BACK, KEYS, STEP, NEXT, { "solver", "solver-move" }, NEW }
  elseif shown.candidates then
    return { { "choose", "choose" }, NEXT, CLOSE }
  elseif #shown.items == 0 then
    return { CLOSE }
  end
  local tips = { KEYS, { "go to", "choose" }, NEXT }
  if shown.differences then
    table.insert(tips, 1, { "step", "next-difference", "previous-difference" })
  end
  if picture.offers_games(shown) then
    table.insert(tips, { "new game", "new-game" })
  end
  local root = shown.pinnedRoot and { "unpin", "unpin" } or { "pin", "pin" }
  return vim.list_extend(tips, { root, { "view", "view" }, CLOSE })
end

---Names the keys as the user has mapped them.
---@param panel lastleaf.Panel
---@return string
local function help(panel)
  local parts = {}
  for _, tip in ipairs(tips_for(panel.shown)) do
    local words = {}
    for _, name in ipairs(vim.list_slice(tip, 2)) do
      words[#words + 1] = keys.key_of(panel.buf, name)
    end
    if #words > 0 then
      table.insert(parts, table.concat(words, " ") .. " " .. tip[1])
    end
  end
  return table.concat(parts, ", ")
end

---@param shown lastleaf.Picture
---@return string
local function count(shown)
  local differences = shown.differences
  if not differences then
    return ""
  end
  local total = ("%d difference%s"):format(differences.count, differences.count == 1 and "" or "s")
  if not differences.current then
    return total .. ".  "
  end
  -- The title names the test, but may have scrolled out of view.
  local test = shown.content:match("^(%l+ [%d,]+) of ")
  return ("%d of %s%s.  "):format(differences.current + 1, total, test and ", in " .. test or "")
end

---@param panel lastleaf.Panel
---@return string text
---@return boolean is_problem
function M.text(panel)
  local shown, buf = panel.shown, panel.source.buf
  if vim.api.nvim_buf_is_loaded(buf) and disk.has_changed(buf) then
    return "The file has changed on disk. This is still the tree in its buffer.", true
  elseif shown.game then
    local sides = panel.game.solver_answers and "" or " You play both sides."
    local text = Game.prompt(shown.game) .. sides .. "  " .. help(panel)
    return text, shown.game.illegal ~= nil
  elseif shown.gameError then
    return shown.gameError, true
  elseif shown.overlayError then
    -- The reason is below the title, which may have scrolled out of view.
    return "No overlay.  " .. help(panel), true
  end
  return count(shown) .. help(panel), false
end

return M
