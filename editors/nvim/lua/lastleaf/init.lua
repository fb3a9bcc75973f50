-- The plugin's whole public interface. Every other module is private.

local M = {}

---@class lastleaf.Options
---@field cmd? string[] The server's command line.
---@field settings? table Such as `{ lastleaf = { view = "game", hints = { show = "alice" } } }`.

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
  require("lastleaf.colors").setup(group)
  require("lastleaf.command").setup()
  require("lastleaf.client").setup(group, options)
  require("lastleaf.readings").setup(group)
  require("lastleaf.overlay").setup(group)
  require("lastleaf.buffers").setup(group)
end

return M
