-- The server's text drawing, in a buffer.

local M = {}

---@class lastleaf.Item
---@field stub boolean
---@field winner? "alice"|"bob"
---@field name string For a stub, that of the vertex which it hangs from.
---@field range lsp.Range The vertex's first mention.
---@field playable boolean
---@field removed? integer The number of the move that has removed the vertex.
---@field spots [integer, integer, integer][] A row, and the bytes where the words start and end.

---@class lastleaf.Picture
---@field content string
---@field items lastleaf.Item[]
---@field game? lastleaf.Status

local namespace = vim.api.nvim_create_namespace("lastleaf.picture")

---@param item lastleaf.Item
---@param shows_winner boolean
---@return string?
local function group_of(item, shows_winner)
  if item.stub then
    return "LastleafStub"
  elseif item.removed then
    return "LastleafRemoved"
  elseif shows_winner and item.winner == "alice" then
    return "LastleafAlice"
  elseif item.playable then
    return "LastleafPlayable"
  end
  return nil
end

---@param buf integer
---@param picture lastleaf.Picture
local function paint(buf, picture)
  local lines = vim.split(picture.content, "\n", { trimempty = true })
  vim.bo[buf].modifiable = true
  vim.api.nvim_buf_set_lines(buf, 0, -1, false, lines)
  vim.bo[buf].modifiable = false

  local function highlight(group, row, first, last)
    vim.api.nvim_buf_set_extmark(buf, namespace, row, first, { end_col = last, hl_group = group })
  end
  vim.api.nvim_buf_clear_namespace(buf, namespace, 0, -1)
  highlight("LastleafTitle", 0, 0, #lines[1])
  for index, item in ipairs(picture.items) do
    -- A game is about its target alone, which comes first.
    local group = group_of(item, not picture.game or index == 1)
    for _, spot in ipairs(group and item.spots or {}) do
      highlight(group, unpack(spot))
    end
  end
end

---Paints a picture, and shows its top, with the cursor on its root.
---@param buf integer
---@param win integer
---@param picture lastleaf.Picture
function M.paint_from_top(buf, win, picture)
  paint(buf, picture)
  local root = vim.tbl_get(picture.items, 1, "spots", 1)
  if root then
    vim.api.nvim_win_call(win, function()
      vim.fn.winrestview({ topline = 1, leftcol = 0, lnum = root[1] + 1, col = root[2] })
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

---Paints a picture in the current window. The item at the cursor keeps the cursor, and as far as
---scrolling allows, its row of the screen.
---@param buf integer
---@param before lastleaf.Picture
---@param picture lastleaf.Picture
function M.repaint(buf, before, picture)
  local old, topline = M.item_at_cursor(before), vim.fn.line("w0")
  local new = old and counterpart(picture, old)
  if not (old and new) then
    M.paint_from_top(buf, 0, picture)
    return
  end
  paint(buf, picture)
  local row, byte = unpack(new.spots[1])
  topline = math.max(topline + row - old.spots[1][1], 1)
  vim.fn.winrestview({ topline = topline, lnum = row + 1, col = byte })
end

---The item of the cursor's row which is nearest to the cursor.
---@param picture lastleaf.Picture
---@return lastleaf.Item?
function M.item_at_cursor(picture)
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

---Moves the cursor to the next item on which Enter does something, and wraps around.
---@param picture lastleaf.Picture
function M.go_to_next(picture)
  local start = 0
  local at_cursor = M.item_at_cursor(picture)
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
