-- Decides which buffers are treated as trees.

local choices = require("lastleaf.choices")
local paths = require("lastleaf.paths")
local server = require("lastleaf.server")

local M = {}

---Neovim gives all unnamed buffers one URI, and cannot route diagnostics or edits back to it.
---@param buf integer
function M.ensure_name(buf)
  local number = 0
  while vim.api.nvim_buf_get_name(buf) == "" and vim.bo[buf].buftype == "" do
    number = number + 1
    -- The name must not end in `.tree`, or a sample that is pasted there would get no layout.
    local name = ("untitled-%d"):format(number)
    if vim.fn.bufexists(name) == 0 and not vim.uv.fs_stat(name) then
      vim.api.nvim_buf_set_name(buf, name)
    end
  end
end

---Treats a buffer as a tree from now on.
---@param buf integer
function M.treat(buf)
  choices.set(buf, "is_tree", true)
  if not server.client_of(buf) then
    vim.bo[buf].filetype = "lastleaf"
  end
end

---Treats a buffer as a tree, and runs `action` as soon as the server has it.
---@param buf integer
---@param action fun(client: vim.lsp.Client)
function M.with_client(buf, action)
  local client = server.client_of(buf)
  M.treat(buf)
  if client then
    action(client)
  else
    vim.api.nvim_create_autocmd("LspAttach", {
      buffer = buf,
      callback = function(event)
        local attached = vim.lsp.get_client_by_id(event.data.client_id)
        if not (attached and attached.name == "lastleaf") then
          return false
        end
        -- The buffer's earlier choices are about to be restored, and must not undo this one.
        vim.schedule(function()
          if vim.api.nvim_buf_is_loaded(buf) then
            action(attached)
          end
        end)
        return true
      end,
    })
  end
end

---@param path string
---@return boolean
local function is_named_in_setting(path)
  local globs = vim.tbl_get(vim.lsp.config.lastleaf or {}, "settings", "lastleaf", "readings")
  for glob in pairs(type(globs) == "table" and globs or {}) do
    if paths.matches(path, glob) then
      return true
    end
  end
  return false
end

---Treats a buffer that has been read as a tree, if an earlier choice or the settings say so.
---@param buf integer
function M.adopt(buf)
  if vim.bo[buf].buftype ~= "" then
    return
  end
  choices.recall(buf)
  if choices.of(buf).is_tree or is_named_in_setting(vim.api.nvim_buf_get_name(buf)) then
    -- Neovim's own detection, if it comes after this, then leaves the filetype alone.
    vim.bo[buf].filetype = "lastleaf"
  end
end

---Does the same for the buffers that were read before the plugin was loaded or configured.
function M.adopt_all()
  for _, buf in ipairs(vim.tbl_filter(vim.api.nvim_buf_is_loaded, vim.api.nvim_list_bufs())) do
    local filetype = vim.bo[buf].filetype
    local is_undetected = filetype == "" or filetype == "conf"
    local is_tree = is_undetected and vim.endswith(vim.api.nvim_buf_get_name(buf), ".tree")
    M.adopt(buf)
    if is_tree or filetype == "lastleaf" then
      vim.bo[buf].filetype = "lastleaf"
    end
  end
end

return M
