-- The server's text drawing, in a buffer.

local window = require("lastleaf.preview.window")

local M = {}

---@alias lastleaf.Spot [integer, integer, integer] A row, and the bytes where words start and end.

---@class lastleaf.Item
---@field stub boolean
---@field winner? "alice"|"bob"
---@field name string For a stub, that of the vertex which it hangs from.
---@field range lsp.Range The vertex's first mention.
---@field playable boolean
---@field removed? integer The number of the move that has removed the vertex.
---@field marked boolean It is at the cursor, or on the path of the query there.
---@field differs boolean Its output, or that of a vertex in this stub, is not the expected one.
---@field spots lastleaf.Spot[]

---@class lastleaf.Differences Those of the whole file, counted from 0.
---@field count integer
---@field current? integer That of the marked vertex.
---@field next integer

---@class lastleaf.Picture
---@field content string
---@field items lastleaf.Item[]
---@field view? lastleaf.View
---@field pinnedRoot? string
---@field overlayError? string
---@field differences? lastleaf.Differences
---@field game? lastleaf.Status
---@field gameError? string
---@field candidates? lastleaf.Picture In place of a tree, the layouts to choose from.

local namespace = vim.api.nvim_create_namespace("lastleaf.picture")

---@param item lastleaf.Item
---@param shows_winner boolean
---@return string?
local function group_of(item, shows_winner)
  if item.differs then
    return "LastleafDiffers"
  elseif item.stub then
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

---The part of a picture whose items the cursor goes through.
---@param picture lastleaf.Picture
---@return lastleaf.Picture
function M.choosable(picture)
  return picture.candidates or picture
end

---@param picture lastleaf.Picture
---@return boolean
function M.offers_games(picture)
  return picture.view ~= "structure" or picture.game ~= nil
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
  for index, item in ipairs(M.choosable(picture).items) do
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

---The window does not wrap, so this does.
---@param text string
---@param width integer
---@return string[]
function M.wrap(text, width)
  local lines = {}
  for _, word in ipairs(vim.split(vim.fn.strtrans(window.without_backticks(text)), " ")) do
    local line = lines[#lines]
    if line and vim.fn.strdisplaywidth(line .. " " .. word) <= width then
      lines[#lines] = line .. " " .. word
    else
      table.insert(lines, word)
    end
  end
  return lines
end

---Writes a warning below the title.
---@param buf integer
---@param text string
---@param width integer
function M.warn(buf, text, width)
  local rows = vim.tbl_map(function(line)
    return { { line, "WarningMsg" } }
  end, M.wrap(text, width))
  vim.api.nvim_buf_set_extmark(buf, namespace, 0, 0, { virt_lines = rows })
end

return M
