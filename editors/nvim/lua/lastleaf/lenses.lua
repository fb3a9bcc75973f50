-- Shows the code lens of each tree.

local Follower = require("lastleaf.follower")

local M = {}

-- Of the texts at the end of a line, the one with the lowest priority comes first.
local BEFORE_DIAGNOSTICS = 100

---The lenses of a line share a mark, because Neovim draws several marks in any order.
---@param lenses lsp.CodeLens[]
---@return table<integer, [string, string][]>
local function chunks_by_line(lenses)
  local chunks = {}
  for _, lens in ipairs(lenses) do
    local line = lens.range.start.line
    local separator = chunks[line] and " | " or "  | "
    chunks[line] = vim.list_extend(chunks[line] or {}, {
      { separator, "LspCodeLensSeparator" },
      { lens.command.title, "LspCodeLens" },
    })
  end
  return chunks
end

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
      for line, chunks in pairs(chunks_by_line(lenses)) do
        vim.api.nvim_buf_set_extmark(buf, namespace, line, 0, {
          virt_text = chunks,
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
