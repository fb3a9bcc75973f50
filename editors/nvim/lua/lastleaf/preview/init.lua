-- The preview. There is one, and it follows the tree buffer that was entered last.

local Follower = require("lastleaf.follower")
local Game = require("lastleaf.preview.game")
local Source = require("lastleaf.preview.source")
local buffers = require("lastleaf.buffers")
local cursor = require("lastleaf.preview.cursor")
local keys = require("lastleaf.preview.keys")
local overlay = require("lastleaf.overlay")
local picture = require("lastleaf.preview.picture")
local question = require("lastleaf.preview.question")
local readings = require("lastleaf.readings")
local server = require("lastleaf.server")
local window = require("lastleaf.preview.window")

local M = {}

local GROUP = "lastleaf.preview"
local NO_TREE = { content = "There is no tree at the cursor.", items = {} }
local NO_SERVER = { content = "No lastleaf server is attached.", items = {} }

---@class lastleaf.Preview
---@field buf integer
---@field win integer
---@field shown lastleaf.Picture
---@field source lastleaf.Source
---@field follower lastleaf.Follower
---@field game lastleaf.Game
---@field has_game_keys? boolean
---@field private is_folding? boolean
---@field private latest? table The last answers to the request for a picture.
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
  -- A folded picture is shown from its top again, since the old view may lie past its end.
  local old = not self.is_folding and self:is_focused() and cursor.item(self.shown)
  self.is_folding = false
  local topline = vim.fn.line("w0", self.win)
  shown = without_nulls(shown)
  shown.overlayError = overlay.failure(self.source.buf) or shown.overlayError
  self.shown = shown
  picture.paint(self.buf, shown)
  if shown.overlayError then
    picture.warn(self.buf, shown.overlayError, window.width(self.win))
  end
  keys.update(self)
  self:show_prompt()
  if not (old and cursor.return_to(shown, old, topline)) then
    cursor.reveal(self.win, picture.choosable(shown))
  end
end

---Where there is no picture, the server may have layouts to choose from.
---@param answers lastleaf.Picture[]
function Preview:take(answers)
  local buf = self.source.buf
  local client = server.client_of(buf)
  self.latest = answers
  if answers[1] or not client then
    self:show(answers[1] or NO_SERVER)
    return
  end
  ---@diagnostic disable-next-line: param-type-mismatch
  client:request("lastleaf/reading", server.about(buf), function(_, status)
    if current == self and self.latest == answers and self.source.buf == buf then
      local asked = without_nulls(status or {}).question
      self:show(asked and question.picture(asked, window.width(self.win)) or NO_TREE)
    end
  end, buf)
end

---@return boolean
function Preview:is_focused()
  return vim.api.nvim_get_current_win() == self.win
end

function Preview:show_prompt()
  local status, help = self.shown.game, keys.help(self.shown)
  if status then
    local sides = self.game.solver_answers and "" or " You play both sides."
    window.say(self.win, Game.prompt(status) .. sides .. "  " .. help, status.illegal ~= nil)
  elseif self.shown.gameError then
    window.say(self.win, self.shown.gameError, true)
  elseif self.shown.overlayError then
    -- The reason is below the title, which may have scrolled out of view.
    window.say(self.win, "No overlay.  " .. help, true)
  else
    window.say(self.win, help, false)
  end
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
      self:take(answers)
    end,
  })
  self.game = Game.new(buf, {
    on_edit = function(line)
      source:go_to_game(line)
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
  local item = cursor.item(picture.choosable(self.shown))
  if item and self.shown.candidates then
    readings.read(self.source.buf, item.name)
  elseif item and item.stub then
    table.insert(self.source.unfolded, item.name)
  elseif item and self.shown.game then
    self.game:move(self.shown.game, self.source:earlier_moves(self.shown.game), item.name)
  elseif item then
    self.source:jump(item.range.start)
  end
end

function Preview:fold()
  self.is_folding = table.remove(self.source.unfolded) ~= nil
end

function Preview:start_game()
  local item = cursor.item(self.shown) or self.shown.items[1]
  local reading = vim.b[self.source.buf].lastleaf_shown_reading
  if self.shown.game then
    self.game:start(self.source.position)
  elseif item and reading and reading ~= "tree" then
    -- The copy opens in the current window, which must not be the preview's.
    self.source:jump(item.range.start)
    self.game:start_in_copy(reading, item.range.start)
  elseif item then
    self.game:start(item.range.start)
  end
end

---@return string? name That of the vertex at the preview's cursor.
function Preview:name_at_cursor()
  local item = cursor.item(self.shown)
  if item and not item.stub then
    return item.name
  end
  self:refuse("There is no vertex at the cursor.")
  return nil
end

function Preview:close()
  vim.api.nvim_buf_delete(self.buf, { force = true })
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

---The buffer that a command is about: the current one, or in the preview the one that it shows.
---@return integer
function M.tree_buffer()
  if current and current:is_focused() and vim.api.nvim_buf_is_loaded(current.source.buf) then
    return current.source.buf
  end
  return vim.api.nvim_get_current_buf()
end

---In the preview this is a vertex's name, and in the text a position.
---@return string|lsp.Position|nil
function M.vertex_at_cursor()
  if current and current:is_focused() then
    return current:name_at_cursor()
  end
  return vim.lsp.util.make_position_params(0, "utf-8").position
end

---@return boolean
local function is_on_this_tab_page()
  return current ~= nil and vim.fn.bufwinid(current.buf) ~= -1
end

---Treats a buffer as a tree, and opens the preview unless it is on this tab page already.
---@param tree_buf integer
---@param modifiers table As a user command gets them in `smods`.
---@return boolean is_open
function M.open(tree_buf, modifiers)
  local tree_win = vim.api.nvim_get_current_win()
  if not buffers.treat(tree_buf) then
    return false
  elseif is_on_this_tab_page() then
    return true
  elseif current then
    current:close()
  end
  local buf, win = window.open(modifiers)
  current = setmetatable({ buf = buf, win = win, shown = NO_TREE }, Preview)
  current:follow(tree_buf, tree_win)
  keys.map(current)
  keys.update(current)
  current:listen()
  return true
end

---Closes a preview that is on this tab page, unless the modifiers ask for it somewhere else.
---@param tree_buf integer
---@param modifiers table
function M.toggle(tree_buf, modifiers)
  if current and is_on_this_tab_page() then
    current:close()
    if not window.is_placed(modifiers) then
      return
    end
  end
  M.open(tree_buf, modifiers)
end

return M
