-- The server's text drawing, in a buffer.

local M = {}

---@class lastleaf.Item
---@field stub boolean
---@field winner? "alice"|"bob"
---@field name string For a stub, that of the vertex which it hangs from.
---@field range lsp.Range The vertex's first mention.
---@field playable boolean
---@field removed? integer The number of the move that has removed the vertex.
---@field marked boolean It is at the cursor, or on the path of the query there.
---@field differs boolean Its output is not the expected one.
---@field spots [integer, integer, integer][] A row, and the bytes where the words start and end.

---@class lastleaf.Picture
---@field content string
---@field items lastleaf.Item[]
---@field view? lastleaf.View
---@field pinnedRoot? string
---@field overlayError? string
---@field game? lastleaf.Status

-- The rows that a scrolled picture keeps in view below what is marked.
local CONTEXT_ROWS = 3

local namespace = vim.api.nvim_create_namespace("lastleaf.picture")

---@param item lastleaf.Item
---@param shows_winner boolean
---@return string?
local function group_of(item, shows_winner)
  if item.stub then
    return "LastleafStub"
  elseif item.differs then
    return "LastleafDiffers"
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
function M.paint(buf, picture)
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
    for _, spot in ipairs(item.spots) do
      -- Where two groups set the same colour, the later one wins.
      if item.marked then
        highlight("LastleafMarked", unpack(spot))
      end
      if group then
        highlight(group, unpack(spot))
      end
    end
  end
end

---Writes a warning below the title. The window does not wrap, so this does.
---@param buf integer
---@param text string
---@param width integer
function M.warn(buf, text, width)
  local lines = {}
  for _, word in ipairs(vim.split(vim.fn.strtrans(text), " ")) do
    local line = lines[#lines]
    if line and vim.fn.strdisplaywidth(line .. " " .. word) <= width then
      lines[#lines] = line .. " " .. word
    else
      table.insert(lines, word)
    end
  end
  local rows = vim.tbl_map(function(line)
    return { { line, "WarningMsg" } }
  end, lines)
  vim.api.nvim_buf_set_extmark(buf, namespace, 0, 0, { virt_lines = rows })
end

---Puts the cursor on the first marked item, or else on the root, and scrolls as little as will
---show what is marked. Of a path that is too tall for the window, the top is shown.
---@param win integer
---@param picture lastleaf.Picture
function M.reveal(win, picture)
  local first, bottom = nil, 0
  for _, item in ipairs(picture.items) do
    for _, spot in ipairs(item.marked and item.spots or {}) do
      first, bottom = first or spot, math.max(bottom, spot[1])
    end
  end
  first = first or vim.tbl_get(picture.items, 1, "spots", 1)
  if not first then
    return
  end
  vim.api.nvim_win_call(win, function()
    local height, topline = vim.fn.winheight(0), 1
    -- A warning takes rows too.
    if vim.api.nvim_win_text_height(0, { end_row = bottom }).all > height then
      local last = math.min(bottom + 1 + CONTEXT_ROWS, vim.fn.line("$"))
      topline = math.max(math.min(last - height + 1, first[1] + 1), 2)
    end
    vim.fn.winrestview({ topline = topline, leftcol = 0, lnum = first[1] + 1, col = first[2] })
  end)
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

---Moves the cursor to the next item that is wanted, and wraps around.
---@param picture lastleaf.Picture
---@param is_wanted fun(item: lastleaf.Item, index: integer): boolean
---@return boolean is_found
local function go_to_next_where(picture, is_wanted)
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
    if is_wanted(item, index) then
      vim.fn.cursor(item.spots[1][1] + 1, item.spots[1][2] + 1)
      return true
    end
  end
  return false
end

---Moves the cursor to the next item on which Enter does something.
---@param picture lastleaf.Picture
function M.go_to_next(picture)
  go_to_next_where(picture, function(item, index)
    -- The first item is the target, and Alice would lose by removing that.
    local is_trap = index == 1 and picture.game and picture.game.mover == "alice"
    return not picture.game or item.stub or (item.playable and not is_trap)
  end)
end

---@param item lastleaf.Item
---@return boolean
local function differs(item)
  return item.differs
end

---@param picture lastleaf.Picture
---@return boolean is_found
function M.go_to_difference(picture)
  return go_to_next_where(picture, differs)
end

---@param picture lastleaf.Picture
---@return boolean
function M.has_difference(picture)
  return vim.iter(picture.items):any(differs)
end

return M
