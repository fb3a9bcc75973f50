-- Decides which buffers are treated as trees.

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

---Treats a buffer as a tree until it is deleted, or tells the user why that cannot be done.
---@param buf integer
---@return boolean is_tree
function M.treat(buf)
  local kind = vim.bo[buf].buftype
  if kind ~= "" then
    server.complain(("this buffer cannot be a tree, because its 'buftype' is %s"):format(kind))
    return false
  end
  vim.b[buf].lastleaf_is_treated = true
  if not server.client_of(buf) then
    vim.bo[buf].filetype = "lastleaf"
  end
  return true
end

---Treats a buffer as a tree, and runs `action` as soon as the server has it.
---@param buf integer
---@param action fun(client: vim.lsp.Client)
function M.with_client(buf, action)
  local client = server.client_of(buf)
  if not M.treat(buf) then
    return
  elseif client then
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

---As in the server, a glob that is no absolute path matches at any depth.
---@param path string
---@return boolean
local function is_named_in_setting(path)
  local globs = vim.tbl_get(vim.lsp.config.lastleaf or {}, "settings", "lastleaf", "readings")
  for glob in pairs(type(globs) == "table" and globs or {}) do
    local anywhere = vim.startswith(glob, "/") and glob
      or "**/" .. glob:gsub("^%./", ""):gsub("^%*%*/", "")
    local is_valid, pattern = pcall(vim.glob.to_lpeg, anywhere)
    if is_valid and pattern:match(path) then
      return true
    end
  end
  return false
end

---Whether a buffer is a tree by the user's earlier choice or by the settings.
---@param buf integer
---@return boolean
local function is_claimed(buf)
  return vim.b[buf].lastleaf_is_treated or is_named_in_setting(vim.api.nvim_buf_get_name(buf))
end

-- A plugin manager may call setup() after the files on the command line were read.
local function adopt_open_buffers()
  for _, buf in ipairs(vim.api.nvim_list_bufs()) do
    local filetype = vim.bo[buf].filetype
    local is_undetected = filetype == "" or filetype == "conf"
    local is_tree = is_undetected and vim.endswith(vim.api.nvim_buf_get_name(buf), ".tree")
    local is_chosen = filetype == "lastleaf" or is_claimed(buf)
    if vim.api.nvim_buf_is_loaded(buf) and (is_tree or is_chosen) then
      vim.bo[buf].filetype = "lastleaf"
    end
  end
end

---@param group integer
function M.setup(group)
  vim.filetype.add({ extension = { tree = "lastleaf" } })
  vim.api.nvim_create_autocmd({ "BufReadPost", "BufNewFile" }, {
    group = group,
    -- Neovim's own detection may come after this, and would set the filetype again.
    callback = vim.schedule_wrap(function(event)
      local buf = event.buf
      if
        vim.api.nvim_buf_is_loaded(buf)
        and vim.bo[buf].filetype ~= "lastleaf"
        and is_claimed(buf)
      then
        vim.bo[buf].filetype = "lastleaf"
      end
    end),
  })
  adopt_open_buffers()
end

return M
