-- Finds the server, and tells it its settings.

local M = {}

M.INSTALL_ADVICE = "Run `cargo install --path . --locked` in a clone of lastleaf,"
  .. ' or pass cmd = { "/path/to/lastleaf", "serve" } to setup().'

---@param buf integer
---@return vim.lsp.Client?
function M.client_of(buf)
  return vim.lsp.get_clients({ name = "lastleaf", bufnr = buf })[1]
end

---@return string? program The configured program, unless `cmd` is a function.
function M.program()
  local cmd = vim.tbl_get(vim.lsp.config.lastleaf or {}, "cmd")
  return type(cmd) == "table" and cmd[1] or nil
end

---Applies to running servers and to later ones.
---@param settings table
function M.configure(settings)
  vim.lsp.config("lastleaf", { settings = settings })
  for _, client in ipairs(vim.lsp.get_clients({ name = "lastleaf" })) do
    client.settings = vim.tbl_deep_extend("force", client.settings, settings)
    -- `:lsp restart` starts the next server from this table.
    client.config.settings = client.settings
    client:notify("workspace/didChangeConfiguration", { settings = client.settings })
  end
end

function M.toggle_answers()
  local shown =
    vim.tbl_get(vim.lsp.config.lastleaf or {}, "settings", "lastleaf", "answers", "show")
  M.configure({ lastleaf = { answers = { show = shown == false } } })
end

return M
