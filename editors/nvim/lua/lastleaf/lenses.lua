-- Shows the code lens of each tree.

local Follower = require("lastleaf.follower")

local M = {}

-- Of the texts at the end of a line, the one with the lowest priority comes first.
local BEFORE_DIAGNOSTICS = 100

-- Neovim 0.11 never refreshes lenses by itself, and visits every line to draw them.
---@param buf integer
---@param client vim.lsp.Client
local function follow(buf, client)
  -- Neovim's own, so that a user's vim.lsp.codelens.refresh() does not show each lens twice.
  local namespace = vim.api.nvim_create_namespace("nvim.lsp.codelens:" .. client.id)
  Follower.start(buf, {
    method = "textDocument/codeLens",
    questions = function()
      return { {} }
    end,
    show = function(answers)
      local lenses = answers[1] or {}
      ---@diagnostic disable-next-line: deprecated
      vim.lsp.codelens.save(lenses, buf, client.id)
      vim.api.nvim_buf_clear_namespace(buf, namespace, 0, -1)
      for _, lens in ipairs(lenses) do
        vim.api.nvim_buf_set_extmark(buf, namespace, lens.range.start.line, 0, {
          virt_text = { { "  | ", "LspCodeLensSeparator" }, { lens.command.title, "LspCodeLens" } },
          hl_mode = "combine",
          priority = BEFORE_DIAGNOSTICS,
          strict = false,
        })
      end
    end,
  })
end

---@param buf integer
---@param client vim.lsp.Client
function M.attach(buf, client)
  if vim.lsp.codelens.enable then
    vim.lsp.codelens.enable(true, { bufnr = buf })
  else
    follow(buf, client)
  end
end

---Neovim 0.12 ignores the server's request for new lenses in a buffer that has ever been edited.
---@param buf integer
function M.renew(buf)
  if vim.lsp.codelens.enable and vim.lsp.codelens.is_enabled({ bufnr = buf }) then
    vim.lsp.codelens.enable(false, { bufnr = buf })
    vim.lsp.codelens.enable(true, { bufnr = buf })
  end
end

return M
