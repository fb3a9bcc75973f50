-- The whole configuration of the Neovim that editors/try starts.

vim.opt.runtimepath:append(vim.fs.dirname(debug.getinfo(1).source:sub(2)))
vim.lsp.config("lastleaf", { cmd = { vim.env.LASTLEAF_BINARY, "serve" } })

vim.o.signcolumn = "yes"
vim.o.laststatus = 3
vim.o.winborder = "rounded"
vim.o.statusline =
  " K why · gra actions · :Lastleaf preview · CTRL-W w other window · :qa! quit"

-- The default theme draws hints as faintly as the tildes below the text.
vim.api.nvim_set_hl(0, "LspInlayHint", { link = "Comment" })
vim.api.nvim_set_hl(0, "LspCodeLens", { link = "Special" })
