-- The plugin's whole public interface. Every other module is private.

local M = {}

---@class lastleaf.Options
---@field cmd? string[] The server's command line.
---@field settings? table Such as `{ lastleaf = { view = "game", hints = { show = "alice" } } }`.

---@param options lastleaf.Options
local function configure(options)
  local server = require("lastleaf.server")
  vim.validate("options", options, "table")
  vim.validate("cmd", options.cmd, function(cmd)
    return cmd == nil or (type(cmd) == "table" and type(cmd[1]) == "string")
  end, 'a list such as { "lastleaf", "serve" }')
  vim.validate("settings", options.settings, "table", true)
  for name in pairs(options) do
    if name ~= "cmd" and name ~= "settings" then
      server.complain(("setup() has no option `%s`, only `cmd` and `settings`"):format(name))
    end
  end

  vim.lsp.config("lastleaf", { cmd = options.cmd })
  if options.settings then
    server.configure(options.settings)
  end
end

---Sets the options. Calling it again applies new settings.
---@param options? lastleaf.Options
function M.setup(options)
  -- Neovim does not source this in a folder that joins 'runtimepath' after the start.
  vim.cmd.runtime("plugin/lastleaf.lua")
  if options and vim.fn.has("nvim-0.11") == 1 then
    configure(options)
    -- The options may name a server that was missing, or files that are open.
    if vim.api.nvim_buf_is_loaded(0) then
      require("lastleaf.buffers").adopt_all()
    end
  end
end

return M
