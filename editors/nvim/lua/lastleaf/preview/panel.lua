-- An open preview: the picture that it shows, and what its keys do with that.

local Follower = require("lastleaf.follower")
local Game = require("lastleaf.preview.game")
local Source = require("lastleaf.preview.source")
local Watcher = require("lastleaf.preview.watcher")
local bar = require("lastleaf.preview.bar")
local choices = require("lastleaf.choices")
local copy = require("lastleaf.copy")
local cursor = require("lastleaf.preview.cursor")
local disk = require("lastleaf.disk")
local keys = require("lastleaf.preview.keys")
local overlay = require("lastleaf.overlay")
local picture = require("lastleaf.preview.picture")
local question = require("lastleaf.preview.question")
local readings = require("lastleaf.readings")
local server = require("lastleaf.server")
local window = require("lastleaf.preview.window")

local NO_TREE = { content = "There is no tree at the cursor.", items = {} }
local NO_SERVER = { content = "No lastleaf server is attached.", items = {} }
local NO_BUFFER = { content = "The tree's buffer is gone, and it has no file.", items = {} }

---@class lastleaf.Panel
---@field buf integer
---@field win integer
---@field shown lastleaf.Picture
---@field source lastleaf.Source
---@field follower lastleaf.Follower
---@field game lastleaf.Game
---@field private watcher lastleaf.Watcher
---@field private is_stopped? boolean
---@field private resets_view? boolean The next picture does not keep the cursor where it is.
---@field private latest? table The last answers to the request for a picture.
local Panel = {}
Panel.__index = Panel

---Neovim 0.12 turns JSON's null into `vim.NIL`, which counts as true.
---@param value table
---@return table
local function without_nulls(value)
  local kept = {}
  for key, field in pairs(value) do
    if type(field) == "table" then
      kept[key] = without_nulls(field)
    elseif field ~= vim.NIL then
      kept[key] = field
    end
  end
  return kept
end

---@param tree_buf integer
---@param modifiers table As a user command gets them in `smods`.
---@return lastleaf.Panel
function Panel.open(tree_buf, modifiers)
  local tree_win = vim.api.nvim_get_current_win()
  local buf, win = window.open(modifiers)
  local self = setmetatable({ buf = buf, win = win, shown = NO_TREE }, Panel)
  self.watcher = Watcher.new(function()
    self:refresh()
  end)
  self:follow(tree_buf, tree_win)
  keys.map(self)
  keys.update(buf, self.shown)
  return self
end

---This is false for a moment when the user opens a file in the preview's window.
---@return boolean
function Panel:is_in_window()
  return not self.is_stopped and vim.api.nvim_win_get_buf(self.win) == self.buf
end

---@return boolean
function Panel:is_focused()
  return vim.api.nvim_get_current_win() == self.win and self:is_in_window()
end

function Panel:paint()
  picture.paint(self.buf, self.shown)
  if self.shown.overlayError then
    picture.warn(self.buf, self.shown.overlayError, window.width(self.win))
  end
end

---@param shown lastleaf.Picture
function Panel:show(shown)
  if not self:is_in_window() then
    return
  end
  shown = without_nulls(shown)
  shown.overlayError = overlay.failure(self.source.buf) or shown.overlayError
  local difference = vim.tbl_get(shown, "differences", "current")
  local is_elsewhere = difference
    and difference ~= vim.tbl_get(self.shown, "differences", "current")
  local old = self:is_focused()
    and not (self.resets_view or is_elsewhere)
    and cursor.item(self.shown)
  local topline = vim.fn.line("w0", self.win)
  self.shown, self.resets_view = shown, false
  self.source:note_difference(shown)
  self:paint()
  keys.update(self.buf, shown)
  self:show_bar()
  if not (old and cursor.return_to(shown, old, topline)) then
    cursor.reveal(self.win, picture.choosable(shown))
  end
  cursor.show_top_if_all_fits(self.win)
end

---Where there is no picture, the server may have layouts to choose from.
---@private
---@param answers lastleaf.Picture[]
function Panel:take(answers)
  local buf = self.source.buf
  local client = server.client_of(buf)
  self.latest = answers
  if answers[1] or not client then
    self:show(answers[1] or NO_SERVER)
    return
  end
  ---@diagnostic disable-next-line: param-type-mismatch
  client:request("lastleaf/reading", server.about(buf), function(_, status)
    if self:is_in_window() and self.latest == answers and self.source.buf == buf then
      local asked = without_nulls(status or {}).question
      self:show(asked and question.picture(asked, window.width(self.win)) or NO_TREE)
    end
  end, buf)
end

function Panel:show_bar()
  window.say(self.win, bar.text(self))
end

---@param reason string
function Panel:refuse(reason)
  if self:is_in_window() then
    window.say(self.win, reason, true)
  end
end

---Starts to ask for the pictures of the source's buffer.
---@private
function Panel:track_source()
  local source = self.source
  if self.follower then
    self.follower:stop()
  end
  self.follower = Follower.start(source.buf, {
    method = "lastleaf/draw",
    questions = function()
      return { source:question(window.width(self.win)) }
    end,
    show = function(answers)
      self:take(answers)
    end,
  })
  self.game = Game.new(source.buf, {
    on_edit = function(line)
      source:go_to_game(line)
      self.follower:poke()
    end,
    on_copy = function(started)
      self:play_in_copy(started)
    end,
    on_refusal = function(reason)
      self:refuse(reason)
    end,
  })
end

---@param buf integer
---@param win integer
function Panel:follow(buf, win)
  if self.source and self.source.buf == buf then
    self.source.win = win
    return
  elseif self.source then
    self.source:release()
  end
  self.source = Source.new(buf, win)
  -- This comes before the first request for a picture, whose files may have changed meanwhile.
  self:refresh_soon()
  self:track_source()
end

---Brings the tree and its overlay up to date with their files, and watches those from now on.
function Panel:refresh()
  -- No buffer can be loaded while the command-line window is open. Leaving it refreshes.
  if self.is_stopped or vim.fn.getcmdwintype() ~= "" then
    return
  end
  local source = self.source
  if source:reopen() then
    self:track_source()
  end
  if not vim.api.nvim_buf_is_loaded(source.buf) then
    self:show(NO_BUFFER)
    return
  end
  local outputs = vim.tbl_values(choices.of(source.buf).overlay or {})
  self.watcher:watch({ source.path, unpack(outputs) })
  disk.follow(source.buf)
  overlay.send(source.buf)
end

---A buffer cannot be loaded from within every autocommand, so this waits for the main loop.
function Panel:refresh_soon()
  vim.schedule(function()
    self:refresh()
  end)
end

function Panel:choose()
  local item = cursor.item(picture.choosable(self.shown))
  if item and self.shown.candidates then
    readings.read(self.source.buf, item.name)
  elseif item and item.stub then
    table.insert(self.source.unfolded, item.name)
  elseif item and self.shown.game then
    self.game:move(self.shown.game, self.source:earlier_moves(self.shown.game), item.name)
  elseif item then
    self.source:jump(item.range.start, self.win)
  end
end

---A folded picture is shown from its top again, since the old view may lie past its end.
function Panel:fold()
  self.resets_view = table.remove(self.source.unfolded) ~= nil
end

---@param direction 1|-1
function Panel:step_to_difference(direction)
  if self.shown.differences then
    self.source:step_to_difference(direction, self.shown.differences)
    -- The step may lead to the same difference, from which the user has scrolled away.
    self.resets_view = true
    self.follower:forget()
  else
    self:refuse("There is no difference to go to.")
  end
end

function Panel:start_game()
  local item = cursor.item(self.shown) or self.shown.items[1]
  if self.shown.game then
    self.game:start(self.source.position)
  elseif item then
    self.game:start(item.range.start)
  end
end

---The copy takes the window of its original, or else gets a new one. The focus stays where it is.
---@private
---@param started lastleaf.Copy
function Panel:play_in_copy(started)
  if self.is_stopped then
    return
  end
  local buf, win = copy.create(started), self.source:window()
  if win then
    window.put(buf, win)
  else
    win = window.add(buf, self.win)
  end
  self:follow(buf, win)
  self.source:go_to_game(started["end"].line)
end

---@return string? name That of the vertex at the preview's cursor.
function Panel:name_at_cursor()
  local item = vim.api.nvim_win_call(self.win, function()
    return cursor.item(self.shown)
  end)
  if item and not item.stub then
    return item.name
  end
  self:refuse("There is no vertex at the cursor.")
  return nil
end

function Panel:stop()
  self.is_stopped = true
  self.follower:stop()
  self.watcher:watch({})
  self.source:release()
end

function Panel:close()
  if vim.api.nvim_buf_is_valid(self.buf) then
    vim.api.nvim_buf_delete(self.buf, { force = true })
  end
end

return Panel
