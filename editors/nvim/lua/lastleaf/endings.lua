-- Makes the line ends that the server is sent unambiguous. The server takes a CR from Neovim for a
-- character within a line, which it is in every 'fileformat' but `mac`.

local M = {}

---@param params { textDocument: { uri: string } }
---@return boolean
local function is_mac(params)
  return vim.bo[vim.uri_to_bufnr(params.textDocument.uri)].fileformat == "mac"
end

---@param part { text: string }
---@return table
local function with_line_feeds(part)
  return vim.tbl_extend("force", part, { text = (part.text:gsub("\r", "\n")) })
end

---@param params lsp.DidOpenTextDocumentParams
---@return table
local function opening(params)
  local file = params.textDocument
  if is_mac(params) then
    file = with_line_feeds(file)
  elseif file.text:find("\r", 1, true) and not file.text:find("\n", 1, true) then
    -- The server could not tell this one line from many in the format `mac`.
    file = vim.tbl_extend("force", file, { text = file.text .. "\n" })
  end
  return { textDocument = file }
end

---@param client vim.lsp.Client
function M.clarify(client)
  local notify = client.notify
  ---@diagnostic disable-next-line: duplicate-set-field
  client.notify = function(self, method, params)
    if method == "textDocument/didOpen" then
      params = opening(params)
    elseif method == "textDocument/didChange" and is_mac(params) then
      local changes = vim.tbl_map(with_line_feeds, params.contentChanges)
      params = { textDocument = params.textDocument, contentChanges = changes }
    end
    return notify(self, method, params)
  end
end

return M
