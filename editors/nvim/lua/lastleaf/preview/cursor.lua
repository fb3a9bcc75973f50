-- The preview's cursor, and the part of the picture that its window shows.

local window = require("lastleaf.preview.window")

local M = {}

-- The rows that a scrolled picture keeps in view below what is marked.
local CONTEXT_ROWS = 3

---The spots of the marked items, or else of the first difference, or else of the root.
---@param picture lastleaf.Picture
---@return lastleaf.Spot[]
local function spots_of_interest(picture)
  local spots, first_difference = {}, nil
  for _, item in ipairs(picture.items) do
    if item.marked then
      vim.list_extend(spots, item.spots)
    elseif item.differs then
      first_difference = first_difference or item
    end
  end
  local fallback = first_difference or picture.items[1]
  if #spots == 0 and fallback then
    return fallback.spots
  end
  return spots
end

---@param row integer
---@param byte integer
---@return integer
local function columns_before(row, byte)
  return vim.fn.strdisplaywidth(vim.fn.getline(row + 1):sub(1, byte))
end

---Puts the cursor on the first spot, and scrolls the current window no further from the top left
---than it takes to show them all. If they do not fit, the first one stays in view.
---@param spots lastleaf.Spot[]
local function scroll_to(spots)
  local row, byte = unpack(spots[1])
  local bottom, right = 0, 0
  for _, spot in ipairs(spots) do
    bottom = math.max(bottom, spot[1])
    right = math.max(right, columns_before(spot[1], spot[3]))
  end
  local height, topline = vim.fn.winheight(0), 1
  -- A warning below the title takes rows too.
  if vim.api.nvim_win_text_height(0, { end_row = bottom }).all > height then
    local last = math.min(bottom + 1 + CONTEXT_ROWS, vim.fn.line("$"))
    topline = math.max(math.min(last - height + 1, row + 1), 2)
  end
  local leftcol = math.max(math.min(right - window.width(0), columns_before(row, byte)), 0)
  vim.fn.winrestview({ topline = topline, leftcol = leftcol, lnum = row + 1, col = byte })
end

---@param win integer
---@param picture lastleaf.Picture
function M.reveal(win, picture)
  local spots = spots_of_interest(picture)
  if #spots > 0 then
    vim.api.nvim_win_call(win, function()
      scroll_to(spots)
    end)
  end
end

---@param win integer
function M.show_top_if_all_fits(win)
  if vim.api.nvim_win_text_height(win, {}).all <= vim.fn.winheight(win) then
    vim.api.nvim_win_call(win, function()
      vim.fn.winrestview({ topline = 1 })
    end)
  end
end

---The same item in another picture. A stub that is gone gives way to the vertex that it hung from.
---@param picture lastleaf.Picture
---@param wanted lastleaf.Item
---@return lastleaf.Item?
local function counterpart(picture, wanted)
  local found
  for _, item in ipairs(picture.items) do
    if item.name == wanted.name and (not found or item.stub == wanted.stub) then
      found = item
    end
  end
  return found
end

---Gives the cursor back to an item of the picture before, and as far as scrolling allows, gives
---the item its old row of the screen.
---@param picture lastleaf.Picture
---@param old lastleaf.Item
---@param topline integer The first line that the current window showed of the picture before.
---@return boolean is_found
function M.return_to(picture, old, topline)
  local new = counterpart(picture, old)
  if new then
    local row, byte = unpack(new.spots[1])
    topline = math.max(topline + row - old.spots[1][1], 1)
    vim.fn.winrestview({ topline = topline, lnum = row + 1, col = byte })
  end
  return new ~= nil
end

---The item of the cursor's row which is nearest to the cursor.
---@param picture lastleaf.Picture
---@return lastleaf.Item?
function M.item(picture)
  local line, byte = unpack(vim.api.nvim_win_get_cursor(0))
  local nearest, least = nil, math.huge
  for _, item in ipairs(picture.items) do
    for _, spot in ipairs(item.spots) do
      local distance = math.max(spot[2] - byte, byte + 1 - spot[3], 0)
      if spot[1] == line - 1 and distance < least then
        nearest, least = item, distance
      end
    end
  end
  return nearest
end

---Moves the cursor to the next item on which Enter does something. The search wraps around.
---@param picture lastleaf.Picture
function M.go_to_next(picture)
  local start = 0
  local at_cursor = M.item(picture)
  for index, item in ipairs(picture.items) do
    if item == at_cursor then
      start = index
    end
  end
  for offset = 0, #picture.items - 1 do
    local index = (start + offset) % #picture.items + 1
    local item = picture.items[index]
    -- The first item is the target, and Alice would lose by removing that.
    local is_trap = index == 1 and picture.game and picture.game.mover == "alice"
    if not picture.game or item.stub or (item.playable and not is_trap) then
      vim.fn.cursor(item.spots[1][1] + 1, item.spots[1][2] + 1)
      return
    end
  end
end

return M
