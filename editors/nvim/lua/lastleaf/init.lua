-- The plugin's whole public interface. Every other module is private.

local M = {}

---@class lastleaf.Options
---@field cmd? string[] The server's command line.
---@field settings? table Such as `{ lastleaf = { hints = { show = "alice" } } }`.

-- A plugin manager may call setup() after the files on the command line were read.
local function adopt_open_buffers()
  for _, buf in ipairs(vim.api.nvim_list_bufs()) do
    local filetype = vim.bo[buf].filetype
    local is_undetected = filetype == "" or filetype == "conf"
    local is_tree = is_undetected and vim.endswith(vim.api.nvim_buf_get_name(buf), ".tree")
    local is_chosen = filetype == "lastleaf" or require("lastleaf.readings").claims(buf)
    if vim.api.nvim_buf_is_loaded(buf) and (is_tree or is_chosen) then
      vim.bo[buf].filetype = "lastleaf"
    end
  end
end

---Registers the filetype, the server and `:Lastleaf`. Calling it again applies new settings.
---@param options? lastleaf.Options
function M.setup(options)
  if vim.fn.has("nvim-0.11") == 0 then
    vim.notify("lastleaf needs Neovim 0.11 or later.", vim.log.levels.ERROR)
    return
  end
  vim.validate("options", options, "table", true)
  options = options or {}
  vim.validate("cmd", options.cmd, function(cmd)
    return cmd == nil or (type(cmd) == "table" and type(cmd[1]) == "string")
  end, 'a list such as { "lastleaf", "serve" }')
  vim.validate("settings", options.settings, "table", true)

  local group = vim.api.nvim_create_augroup("lastleaf", {})
  vim.filetype.add({ extension = { tree = "lastleaf" } })
  require("lastleaf.colors").setup(group)
  require("lastleaf.command").setup()
  require("lastleaf.client").setup(group, options)
  require("lastleaf.readings").setup(group)
  adopt_open_buffers()
end

return M
