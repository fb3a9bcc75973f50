-- The preview's keys, and the help that names them.

local cursor = require("lastleaf.preview.cursor")
local picture = require("lastleaf.preview.picture")
local view = require("lastleaf.view")

local M = {}

local GAME_KEYS = { "r", "u", "s", "a", "<lt>", ">" }
-- A narrow window cuts the bar's end off, so the keys that matter most come first.
local GAME_HELP = "Enter play, u back, < > step, Tab next, s solver, r new"
local EARLIER_HELP = "< > step, Enter play on here, u cut here"
local OVER_HELP = "u back, < > step, r new"

---@param preview lastleaf.Preview
---@param key string
---@param description string
---@param action fun()
local function map(preview, key, description, action)
  vim.keymap.set("n", key, function()
    if vim.api.nvim_buf_is_loaded(preview.source.buf) then
      action()
      preview.follower:poke()
    end
  end, { buffer = preview.buf, nowait = true, desc = description })
end

---Maps the keys that both views have.
---@param preview lastleaf.Preview
function M.map(preview)
  map(preview, "<CR>", "Choose the vertex or the layout, or unfold the stub", function()
    preview:choose()
  end)
  map(preview, "<Tab>", "Go to the next vertex that can be chosen", function()
    cursor.go_to_next(picture.choosable(preview.shown))
  end)
  map(preview, "<BS>", "Fold the last unfolded stub", function()
    preview:fold()
  end)
  map(preview, "d", "Go to the next vertex whose output is not the expected one", function()
    if not cursor.go_to_difference(preview.shown) then
      preview:refuse("The picture shows no difference.")
    end
  end)
  map(preview, "p", "Pin the vertex as the root", function()
    local name = preview:name_at_cursor()
    if name then
      view.pin(preview.source.buf, name)
    end
  end)
  map(preview, "P", "Unpin the root", function()
    view.pin(preview.source.buf, nil)
  end)
  map(preview, "v", "Switch to the other view", function()
    view.toggle(preview.source.buf)
  end)
  vim.keymap.set("n", "q", function()
    preview:close()
  end, { buffer = preview.buf, nowait = true, desc = "Close the preview" })
end

---@param preview lastleaf.Preview
local function map_game_keys(preview)
  local function map_in_game(key, description, action)
    map(preview, key, description, function()
      if preview.shown.game then
        action(preview.shown.game)
      else
        preview:refuse("This is no game yet. Start one with r on a vertex.")
      end
    end)
  end
  map(preview, "r", "Start a new game", function()
    preview:start_game()
  end)
  map_in_game("u", "Take back your move and the solver's answer", function(status)
    preview.game:take_back(status, preview.source:earlier_moves(status))
  end)
  map_in_game("s", "Let the solver move", function(status)
    preview.game:move(status, preview.source:earlier_moves(status))
  end)
  map_in_game("a", "Toggle whether the solver answers", function()
    preview.game.solver_answers = not preview.game.solver_answers
    preview:show_prompt()
  end)
  map_in_game("<lt>", "Show the position before", function(status)
    preview.source:step(-1, status)
  end)
  map_in_game(">", "Show the next position", function(status)
    preview.source:step(1, status)
  end)
end

---@param shown lastleaf.Picture
---@return boolean
local function offers_games(shown)
  return shown.view ~= "structure" or shown.game ~= nil
end

---Maps the game's keys, or removes them, as the picture that is shown needs.
---@param preview lastleaf.Preview
function M.update(preview)
  local is_wanted = offers_games(preview.shown)
  if is_wanted and not preview.has_game_keys then
    map_game_keys(preview)
  elseif preview.has_game_keys and not is_wanted then
    for _, key in ipairs(GAME_KEYS) do
      -- The user may have removed it already.
      pcall(vim.keymap.del, "n", key, { buffer = preview.buf })
    end
  end
  preview.has_game_keys = is_wanted
end

---@param shown lastleaf.Picture
---@return string
function M.help(shown)
  if shown.game and shown.game.moves < shown.game.legalMoves then
    return EARLIER_HELP
  elseif shown.game then
    return shown.game.result and OVER_HELP or GAME_HELP
  elseif shown.candidates then
    return "Enter choose, Tab next, q close"
  elseif #shown.items == 0 then
    return "q close"
  end
  local parts = { "Enter go to", "Tab next" }
  for _, item in ipairs(shown.items) do
    if item.differs then
      table.insert(parts, "d diff")
      break
    end
  end
  if offers_games(shown) then
    table.insert(parts, "r new game")
  end
  vim.list_extend(parts, { shown.pinnedRoot and "P unpin" or "p pin", "v view", "q close" })
  return table.concat(parts, ", ")
end

return M
