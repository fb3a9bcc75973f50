-- The preview. There is one, and it follows the tree buffer that was entered last.

local Follower = require("lastleaf.follower")
local Game = require("lastleaf.game")
local Source = require("lastleaf.source")
local picture = require("lastleaf.picture")
local server = require("lastleaf.server")
local window = require("lastleaf.window")

local M = {}

local GROUP = "lastleaf.preview"
local NO_TREE = { content = "There is no tree at the cursor.", items = {} }
local NO_SERVER = { content = "No lastleaf server is attached.", items = {} }
local TREE_KEYS = "Enter go to, Tab next, r new game, q close"
local GAME_KEYS = "Enter play, Tab next, u back, s solver, r new, < > step"

---@class lastleaf.Preview
---@field buf integer
---@field win integer
---@field shown lastleaf.Picture
---@field source lastleaf.Source
---@field follower lastleaf.Follower
---@field game lastleaf.Game
local Preview = {}
Preview.__index = Preview

---@type lastleaf.Preview?
local current

---Neovim 0.12 turns JSON's null into `vim.NIL`, which counts as true.
---@param value table
---@return table
local function without_nulls(value)
  local copy = {}
  for key, field in pairs(value) do
    if type(field) == "table" then
      copy[key] = without_nulls(field)
    elseif field ~= vim.NIL then
      copy[key] = field
    end
  end
  return copy
end

---@param shown lastleaf.Picture
function Preview:show(shown)
  local before = self.shown
  shown = without_nulls(shown)
  self.shown = shown
  if vim.api.nvim_get_current_win() == self.win then
    picture.repaint(self.buf, before, shown)
  else
    picture.paint_from_top(self.buf, self.win, shown)
  end
  self:show_prompt()
end

function Preview:show_prompt()
  local status = self.shown.game
  if not status then
    window.say(self.win, TREE_KEYS, false)
    return
  end
  local prompt = Game.prompt(status)
  if not self.game.solver_answers then
    prompt = prompt .. " You play both sides."
  end
  window.say(self.win, prompt .. "  " .. GAME_KEYS, status.illegal ~= nil)
end

---@param reason string
function Preview:refuse(reason)
  if current == self then
    window.say(self.win, reason, true)
  end
end

---@param buf integer
---@param win integer
function Preview:follow(buf, win)
  if self.source and self.source.buf == buf then
    self.source.win = win
    return
  end
  if self.follower then
    self.follower:stop()
  end
  local source = Source.new(buf, win)
  self.source = source
  self.follower = Follower.start(buf, {
    method = "lastleaf/draw",
    questions = function()
      return { source:question(window.width(self.win)) }
    end,
    show = function(answers)
      self:show(answers[1] or server.client_of(buf) and NO_TREE or NO_SERVER)
    end,
  })
  self.game = Game.new(buf, {
    on_edit = function(line)
      source:go_to_end_of(line)
      self.follower:poke()
    end,
    on_refusal = function(reason)
      self:refuse(reason)
    end,
  })
end

function Preview:follow_current_window()
  if current ~= self then
    return
  end
  local buf, win = vim.api.nvim_get_current_buf(), vim.api.nvim_get_current_win()
  if vim.bo[buf].filetype == "lastleaf" and win ~= self.win then
    self:follow(buf, win)
  end
  self.follower:poke()
end

function Preview:choose()
  local item = picture.item_at_cursor(self.shown)
  if item and item.stub then
    table.insert(self.source.unfolded, item.name)
  elseif item and self.shown.game then
    self.game:move(self.shown.game, item.name)
  elseif item then
    self.source:jump(item.range.start)
  end
end

function Preview:start_game()
  local item = picture.item_at_cursor(self.shown) or self.shown.items[1]
  if self.shown.game then
    self.game:start(self.source.position)
  elseif item then
    self.game:start(item.range.start)
  end
end

function Preview:close()
  vim.api.nvim_buf_delete(self.buf, { force = true })
end

function Preview:map_keys()
  local function map(keys, description, action)
    vim.keymap.set("n", keys, function()
      if vim.api.nvim_buf_is_loaded(self.source.buf) then
        action()
        self.follower:poke()
      end
    end, { buffer = self.buf, nowait = true, desc = description })
  end
  local function map_in_game(keys, description, action)
    map(keys, description, function()
      if self.shown.game then
        action(self.shown.game)
      else
        self:refuse("This is no game yet. Start one with r on a vertex.")
      end
    end)
  end
  map("<CR>", "Play the leaf, jump to the vertex, or unfold the stub", function()
    self:choose()
  end)
  map("<Tab>", "Go to the next vertex, or in a game to the next leaf", function()
    picture.go_to_next(self.shown)
  end)
  map("<BS>", "Fold the last unfolded stub", function()
    table.remove(self.source.unfolded)
  end)
  map("r", "Start a new game", function()
    self:start_game()
  end)
  map_in_game("u", "Take back your move and the solver's answer", function(status)
    self.game:take_back(status)
  end)
  map_in_game("s", "Let the solver move", function(status)
    self.game:move(status)
  end)
  map_in_game("a", "Toggle whether the solver answers", function()
    self.game.solver_answers = not self.game.solver_answers
    self:show_prompt()
  end)
  map_in_game("<lt>", "Show the position before", function(status)
    self.source:step(-1, status)
  end)
  map_in_game(">", "Show the next position", function(status)
    self.source:step(1, status)
  end)
  vim.keymap.set("n", "q", function()
    self:close()
  end, { buffer = self.buf, nowait = true, desc = "Close the preview" })
end

function Preview:listen()
  local group = vim.api.nvim_create_augroup(GROUP, {})
  local function on(events, callback)
    vim.api.nvim_create_autocmd(events, { group = group, callback = callback })
  end
  local function follow()
    self:follow_current_window()
  end
  on({ "BufEnter", "WinEnter", "CursorMoved", "CursorMovedI", "WinResized" }, follow)
  -- A buffer can become a tree after it has been entered. FileType also fires for hidden buffers,
  -- in a window that is then gone.
  on("FileType", vim.schedule_wrap(follow))
  -- Otherwise :quit would leave the editor open on the preview alone.
  on("QuitPre", function()
    local windows = vim.api.nvim_list_wins()
    if vim.fn.bufwinid(self.buf) ~= -1 then
      windows = vim.api.nvim_tabpage_list_wins(0)
    end
    if #windows == 2 and vim.api.nvim_get_current_win() ~= self.win then
      self:close()
    end
  end)
  local function forget()
    current = nil
    self.follower:stop()
    vim.api.nvim_del_augroup_by_id(group)
  end
  local pattern = tostring(self.win)
  vim.api.nvim_create_autocmd("WinClosed", { group = group, pattern = pattern, callback = forget })
  vim.api.nvim_create_autocmd("BufWipeout", { group = group, buffer = self.buf, callback = forget })
end

---Closes a preview that is on this tab page, unless the modifiers ask for it somewhere else.
---@param modifiers table As a user command gets them in `smods`.
function M.toggle(modifiers)
  if current and vim.fn.bufwinid(current.buf) ~= -1 then
    current:close()
    if not window.is_placed(modifiers) then
      return
    end
  end
  if vim.bo.filetype ~= "lastleaf" then
    local message = "lastleaf: this buffer is not a tree. To make it one, :set filetype=lastleaf"
    vim.notify(message, vim.log.levels.ERROR)
    return
  end
  local tree_buf, tree_win = vim.api.nvim_get_current_buf(), vim.api.nvim_get_current_win()
  if current then
    current:close()
  end
  local buf, win = window.open(modifiers)
  current = setmetatable({ buf = buf, win = win, shown = NO_TREE }, Preview)
  current:follow(tree_buf, tree_win)
  current:map_keys()
  current:listen()
end

return M
