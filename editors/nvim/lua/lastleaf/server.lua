-- Finds the server, and tells it its settings.

local M = {}

M.INSTALL_ADVICE = "Run `cargo install --path . --locked` in a clone of lastleaf,"
  .. " or set `cmd` as `:help lastleaf-options` shows."

---@param buf integer
---@return vim.lsp.Client?
function M.client_of(buf)
  return vim.lsp.get_clients({ name = "lastleaf", bufnr = buf })[1]
end

---The parameters of a request about a whole buffer.
---@param buf integer
---@return table
function M.about(buf)
  return { textDocument = { uri = vim.uri_from_bufnr(buf) } }
end

---@param message string
function M.complain(message)
  vim.notify("lastleaf: " .. message, vim.log.levels.ERROR)
end

---Runs a command that takes a file and a value, and tells the user if it fails.
---@param client vim.lsp.Client
---@param buf integer
---@param command string
---@param value any Here and in the result, nil stands for JSON's null.
---@param on_reply fun(failure?: lsp.ResponseError, result: any) It needs the buffer to exist still.
function M.execute(client, buf, command, value, on_reply)
  local params = { command = command, arguments = { vim.uri_from_bufnr(buf), value or vim.NIL } }
  client:request("workspace/executeCommand", params, function(failure, result)
    if failure then
      M.complain(failure.message)
    end
    if vim.api.nvim_buf_is_valid(buf) then
      on_reply(failure, result ~= vim.NIL and result or nil)
    end
  end, buf)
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
    client:notify("workspace/didChangeConfiguration", { settings = client.settings })
  end
end

function M.toggle_answers()
  local shown =
    vim.tbl_get(vim.lsp.config.lastleaf or {}, "settings", "lastleaf", "answers", "show")
  M.configure({ lastleaf = { answers = { show = shown == false } } })
end

return M
