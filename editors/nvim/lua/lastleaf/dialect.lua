-- Gives a buffer the colours and the comments of the format that it is read as.

local M = {}

---@alias lastleaf.Dialect { syntax: string, commentstring: string }

---@type lastleaf.Dialect
local TREE = { syntax = "lastleaf", commentstring = "# %s" }
---@type table<string, lastleaf.Dialect>
local OTHERS = {
  csv = { syntax = "", commentstring = "" },
  dot = { syntax = "dot", commentstring = "// %s" },
  json = { syntax = "json", commentstring = "" },
  ["level-order"] = { syntax = "", commentstring = "" },
  newick = { syntax = "", commentstring = "[%s]" },
  outline = { syntax = "", commentstring = "<!-- %s -->" },
}

---A buffer that has always been a `.tree` file or a contest input keeps the user's own options.
---@param buf integer
---@param reading string
function M.apply(buf, reading)
  local other = OTHERS[reading:match("^[^,]*")]
  if not other and not vim.b[buf].lastleaf_has_other_dialect then
    return
  end
  vim.b[buf].lastleaf_has_other_dialect = other ~= nil
  for option, value in pairs(other or TREE) do
    if vim.bo[buf][option] ~= value then
      vim.bo[buf][option] = value
    end
  end
end

---The syntax file dims weights, except in the structure view.
---@param buf integer
---@param view? lastleaf.View
function M.apply_view(buf, view)
  local shows_weights = view == "structure"
  if shows_weights ~= (vim.b[buf].lastleaf_shows_weights == true) then
    vim.b[buf].lastleaf_shows_weights = shows_weights
    if vim.bo[buf].syntax == TREE.syntax then
      -- Setting the option runs the syntax file again.
      vim.bo[buf].syntax = TREE.syntax
    end
  end
end

return M
