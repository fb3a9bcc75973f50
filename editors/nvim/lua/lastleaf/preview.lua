-- The preview window. There is one, and it follows the tree buffer that was entered last.

local Follower = require("lastleaf.follower")
local picture = require("lastleaf.picture")
local server = require("lastleaf.server")

local M = {}

local GROUP = "lastleaf.preview"
local SIDE_BY_SIDE_COLUMNS = 100
local PADDING = 1
local NO_TREE = { content = "There is no tree at the cursor.", items = {} }
local NO_SERVER = { content = "No lastleaf server is attached.", items = {} }

---@class lastleaf.Source
---@field buf integer
---@field win integer
---@field position lsp.Position
---@field unfolded string[]
---@field follower? lastleaf.Follower

---@class lastleaf.Preview
---@field buf integer
---@field win integer
---@field shown lastleaf.Picture
---@field source? lastleaf.Source
local Preview = {}
Preview.__index = Preview

---@type lastleaf.Preview?
local current

---@param source lastleaf.Source
---@return boolean
local function is_on_screen(source)
  return vim.api.nvim_win_is_valid(source.win)
    and vim.api.nvim_win_get_buf(source.win) == source.buf
end

---@param source lastleaf.Source
---@return table
function Preview:question(source)
  if is_on_screen(source) then
    local row, byte = unpack(vim.api.nvim_win_get_cursor(source.win))
    source.position = { line = row - 1, character = byte }
  end
  return {
    position = source.position,
    format = "text",
    width = math.max(vim.api.nvim_win_get_width(self.win) - PADDING, 1),
    unfolded = vim.deepcopy(source.unfolded),
  }
end

---@param shown lastleaf.Picture
function Preview:show(shown)
  self.shown = shown
  picture.paint(self.buf, shown)
  local root = vim.tbl_get(shown.items, 1, "spots", 1)
  if root and vim.api.nvim_get_current_win() ~= self.win then
    vim.api.nvim_win_call(self.win, function()
      vim.fn.winrestview({ topline = 1, leftcol = 0, lnum = root[1] + 1, col = root[2] })
    end)
  end
end

function Preview:follow_current_window()
  local buf, win = vim.api.nvim_get_current_buf(), vim.api.nvim_get_current_win()
  if vim.bo[buf].filetype == "lastleaf" and win ~= self.win then
    if not self.source or self.source.buf ~= buf then
      self:follow(buf, win)
    end
    self.source.win = win
  end
  self.source.follower:poke()
end

---@param buf integer
---@param win integer
function Preview:follow(buf, win)
  if self.source then
    self.source.follower:stop()
  end
  local source = { buf = buf, win = win, position = { line = 0, character = 0 }, unfolded = {} }
  source.follower = Follower.start(buf, {
    method = "lastleaf/draw",
    questions = function()
      return { self:question(source) }
    end,
    show = function(answers)
      self:show(answers[1] or server.client_of(buf) and NO_TREE or NO_SERVER)
    end,
  })
  self.source = source
end

function Preview:jump_or_unfold()
  local source, cursor = assert(self.source), vim.api.nvim_win_get_cursor(0)
  local item = picture.item_near(self.shown, cursor[1] - 1, cursor[2])
  if item and picture.is_stub(item) then
    table.insert(source.unfolded, item.name)
    source.follower:poke()
  elseif item and vim.api.nvim_buf_is_loaded(source.buf) then
    if not is_on_screen(source) then
      local other = vim.fn.bufwinid(source.buf)
      source.win = other ~= -1 and other
        or vim.api.nvim_open_win(source.buf, false, { split = "above" })
    end
    vim.api.nvim_set_current_win(source.win)
    vim.cmd("normal! m'")
    vim.fn.cursor(item.range.start.line + 1, item.range.start.character + 1)
    vim.cmd("normal! zv")
  end
end

function Preview:fold_back()
  table.remove(self.source.unfolded)
  self.source.follower:poke()
end

function Preview:close()
  vim.api.nvim_buf_delete(self.buf, { force = true })
end

function Preview:listen()
  local group = vim.api.nvim_create_augroup(GROUP, {})
  local function on(events, callback)
    vim.api.nvim_create_autocmd(events, { group = group, callback = callback })
  end
  on({ "BufEnter", "WinEnter", "CursorMoved", "CursorMovedI", "WinResized" }, function()
    self:follow_current_window()
  end)
  -- Otherwise :quit would leave the editor open on the preview alone.
  on("QuitPre", function()
    local is_alone_with_preview = #vim.api.nvim_tabpage_list_wins(0) == 2
      and vim.fn.bufwinid(self.buf) ~= -1
    if is_alone_with_preview and vim.api.nvim_get_current_win() ~= self.win then
      self:close()
    end
  end)
  local function forget()
    current = nil
    self.source.follower:stop()
    vim.api.nvim_del_augroup_by_id(group)
  end
  local window = tostring(self.win)
  vim.api.nvim_create_autocmd("WinClosed", { group = group, pattern = window, callback = forget })
  vim.api.nvim_create_autocmd("BufWipeout", { group = group, buffer = self.buf, callback = forget })

  local function map(keys, action, description)
    vim.keymap.set("n", keys, function()
      action(self)
    end, { buffer = self.buf, nowait = true, desc = description })
  end
  map("<CR>", self.jump_or_unfold, "Jump to the vertex, or unfold the stub")
  map("<BS>", self.fold_back, "Fold the last unfolded stub")
  map("q", self.close, "Close the preview")
end

---@return lastleaf.Preview
local function create()
  local buf = vim.api.nvim_create_buf(false, true)
  vim.api.nvim_buf_set_name(buf, ("lastleaf://preview/%d"):format(buf))
  local is_wide = vim.api.nvim_win_get_width(0) >= SIDE_BY_SIDE_COLUMNS
  local win = vim.api.nvim_open_win(buf, false, { split = is_wide and "right" or "below" })
  local options = vim.wo[win][0]
  options.wrap, options.list, options.spell, options.foldenable = false, false, false, false
  options.number, options.relativenumber = false, false
  options.signcolumn, options.foldcolumn, options.colorcolumn = "no", tostring(PADDING), ""
  options.fillchars = "eob: "
  vim.bo[buf].bufhidden, vim.bo[buf].undolevels, vim.bo[buf].modifiable = "wipe", -1, false
  vim.bo[buf].filetype = "lastleaf-preview"
  return setmetatable({ buf = buf, win = win, shown = NO_TREE }, Preview)
end

function M.open()
  if current and vim.api.nvim_get_current_buf() == current.buf then
    return
  end
  if vim.bo.filetype ~= "lastleaf" then
    local message = "lastleaf: this buffer is not a tree. To make it one, :set filetype=lastleaf"
    vim.notify(message, vim.log.levels.ERROR)
    return
  end
  if current and vim.fn.bufwinid(current.buf) == -1 then
    current:close()
  end
  if not current then
    current = create()
    current:follow_current_window()
    current:listen()
  end
end

return M
