-- The highlight groups that the plugin adds.

local M = {}

-- Both colours are given, so that the mark reads the same on any theme's background.
local ALICE = { fg = "#0a2e14", bg = "#8ee6a4", ctermfg = 0, ctermbg = 10, bold = true }

local function define()
  vim.api.nvim_set_hl(0, "LastleafAlice", vim.tbl_extend("error", ALICE, { default = true }))
  vim.api.nvim_set_hl(0, "LastleafDiffers", { link = "DiagnosticError", default = true })
  vim.api.nvim_set_hl(0, "LastleafIgnored", { link = "Comment", default = true })
  vim.api.nvim_set_hl(0, "LastleafMarked", { link = "Visual", default = true })
  vim.api.nvim_set_hl(0, "LastleafPlayable", { link = "Underlined", default = true })
  vim.api.nvim_set_hl(0, "LastleafRemoved", { link = "Comment", default = true })
  vim.api.nvim_set_hl(0, "LastleafStub", { link = "Special", default = true })
  vim.api.nvim_set_hl(0, "LastleafTitle", { link = "Title", default = true })
end

---@param group integer
function M.setup(group)
  define()
  vim.api.nvim_create_autocmd("ColorScheme", { group = group, callback = define })
end

return M
