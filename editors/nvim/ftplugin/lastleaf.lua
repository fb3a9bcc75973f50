if vim.b.did_ftplugin then
  return
end
vim.b.did_ftplugin = 1

vim.bo.commentstring = "# %s"
vim.bo.comments = ":#,://"
vim.opt_local.iskeyword:append({ ".", "'" })
-- A line break changes what a line means.
vim.opt_local.formatoptions:remove("t")

vim.b.undo_ftplugin = "setlocal commentstring< comments< iskeyword< formatoptions<"
