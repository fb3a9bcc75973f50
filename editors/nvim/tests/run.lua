-- Usage: nvim --clean -l tests/run.lua [WORDS], to run the tests whose names hold WORDS.

local folder = vim.fs.dirname(vim.fs.abspath(arg[0]))
package.path = ("%s/?.lua;%s"):format(folder, package.path)
local Editor = require("editor")

local passed, failed = 0, 0

local function test(name, body)
  if not name:find(arg[1] or "", 1, true) then
    return
  end
  local is_ok, failure = xpcall(function()
    body()
    Editor.expect_no_errors()
  end, debug.traceback)
  Editor.stop_all()
  if is_ok then
    passed = passed + 1
    io.stdout:write(("ok      %s\n"):format(name))
  else
    failed = failed + 1
    io.stdout:write(("FAILED  %s\n%s\n"):format(name, failure))
  end
  io.stdout:flush()
end

for name in vim.fs.dir(folder) do
  if vim.endswith(name, "_test.lua") then
    dofile(vim.fs.joinpath(folder, name))(test)
  end
end

io.stdout:write(
  ("Neovim %s: %d passed, %d failed\n"):format(tostring(vim.version()), passed, failed)
)
vim.cmd.cquit({ count = failed == 0 and passed > 0 and 0 or 1 })
