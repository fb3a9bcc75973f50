-- Registers the filetype, the server and `:Lastleaf`. A module is loaded when it is needed.

if vim.g.loaded_lastleaf then
  return
end
vim.g.loaded_lastleaf = true

if vim.fn.has("nvim-0.11") == 0 then
  vim.notify("lastleaf needs Neovim 0.11 or later.", vim.log.levels.ERROR)
  return
end

vim.filetype.add({ extension = { tree = "lastleaf" } })

vim.api.nvim_create_user_command("Lastleaf", function(command)
  require("lastleaf.command").run(command)
end, {
  nargs = "*",
  bar = true,
  complete = function(lead, line, cursor)
    return require("lastleaf.command").complete(lead, line, cursor)
  end,
  desc = "Draw the tree, or choose its reading, view, root, overlay or hints",
})

local group = vim.api.nvim_create_augroup("lastleaf", {})
vim.api.nvim_create_autocmd({ "BufReadPost", "BufNewFile", "BufWritePost", "BufFilePost" }, {
  group = group,
  callback = function(event)
    require("lastleaf.disk").note(event)
  end,
})
vim.api.nvim_create_autocmd({ "BufReadPost", "BufNewFile" }, {
  group = group,
  callback = function(event)
    require("lastleaf.buffers").adopt(event.buf)
  end,
})
vim.api.nvim_create_autocmd("FileType", {
  group = group,
  pattern = "lastleaf",
  once = true,
  callback = function()
    require("lastleaf.client").setup()
  end,
})

vim.lsp.enable("lastleaf")

-- A plugin manager may load this after the files on the command line were read, and call setup()
-- right afterwards.
if vim.api.nvim_buf_is_loaded(0) then
  vim.schedule(require("lastleaf.buffers").adopt_all)
end
