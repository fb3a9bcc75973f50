-- What the preview shows of a contest input that several layouts fit.

local picture = require("lastleaf.preview.picture")

local M = {}

local INDENT = "  "

---@class lastleaf.Question
---@field message string
---@field candidates { reading: string, effect: string }[] The likeliest comes first.

---The candidates make a picture of their own, whose items the cursor can go through.
---@param question lastleaf.Question
---@param width integer
---@return lastleaf.Picture
function M.picture(question, width)
  local lines, items = { "Choose a layout" }, {}
  vim.list_extend(lines, picture.wrap(question.message:gsub("^%l", string.upper) .. ":", width))
  for _, candidate in ipairs(question.candidates) do
    vim.list_extend(lines, { "", candidate.reading })
    local spot = { #lines - 1, 0, #candidate.reading }
    table.insert(items, { name = candidate.reading, playable = true, spots = { spot } })
    for _, line in ipairs(picture.wrap(candidate.effect, width - #INDENT)) do
      table.insert(lines, INDENT .. line)
    end
  end
  local content = table.concat(lines, "\n")
  return { content = content, items = {}, candidates = { content = content, items = items } }
end

return M
