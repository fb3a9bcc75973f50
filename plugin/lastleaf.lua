-- Plugin managers put only the repository's root on 'runtimepath', and the plugin is further down.

local root = vim.fn.fnamemodify(debug.getinfo(1, "S").source:sub(2), ":p:h:h")
local folder = root .. "/editors/nvim"

-- The user's own configuration stays before the plugin, and the `after` folders behind it.
local paths = vim.split(vim.o.runtimepath, ",")
table.insert(paths, 2, vim.fn.escape(folder, ","))
vim.opt.runtimepath = paths

dofile(folder .. "/plugin/lastleaf.lua")
