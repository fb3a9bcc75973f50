-- The defaults of the LSP configuration, which `vim.lsp.config("lastleaf", …)` overrides.

---@type vim.lsp.Config
return {
  cmd = { "lastleaf", "serve" },
  filetypes = { "lastleaf" },
  -- The server's own default is the game. Here the plugin's gives way to the user's settings.
  init_options = { view = "auto" },
  -- The plugin takes the server's columns for byte offsets.
  capabilities = { general = { positionEncodings = { "utf-8" } } },
  -- Files stand alone, so there is no root; but this is the last hook before a buffer attaches.
  root_dir = function(buf, start)
    require("lastleaf.buffers").ensure_name(buf)
    start(nil)
  end,
  reuse_client = function(client, config)
    return client.name == config.name and not client:is_stopped()
  end,
  on_init = function(client)
    require("lastleaf.client").prepare(client)
  end,
}
