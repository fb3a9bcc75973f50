-- The server's text drawing, in a buffer.

local M = {}

---@class lastleaf.Item
---@field winner? "alice"|"bob" Absent for a stub.
---@field name string
---@field range lsp.Range The vertex's first mention.
---@field spots [integer, integer, integer][] A row, and the bytes where the words start and end.

---@class lastleaf.Picture
---@field content string
---@field items lastleaf.Item[]

local namespace = vim.api.nvim_create_namespace("lastleaf.picture")

---@param item lastleaf.Item
---@return boolean
function M.is_stub(item)
  return type(item.winner) ~= "string"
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
  for _, item in ipairs(picture.items) do
    local group = M.is_stub(item) and "LastleafStub" or item.winner == "alice" and "LastleafAlice"
    for _, spot in ipairs(group and item.spots or {}) do
      highlight(group, unpack(spot))
    end
  end
end

---The item of that row which is nearest to that byte.
---@param picture lastleaf.Picture
---@param row integer
---@param byte integer
---@return lastleaf.Item?
function M.item_near(picture, row, byte)
  local nearest, least = nil, math.huge
  for _, item in ipairs(picture.items) do
    for _, spot in ipairs(item.spots) do
      local distance = math.max(spot[2] - byte, byte + 1 - spot[3], 0)
      if spot[1] == row and distance < least then
        nearest, least = item, distance
      end
    end
  end
  return nearest
end

return M
