local Editor = require("editor")

local ROOT = vim.fs.dirname(vim.fs.dirname(Editor.PLUGIN))
local OPTIONS = "vim.lsp.config('lastleaf', { settings = { lastleaf = { view = 'structure' } } })"

---A Git repository with the plugin's files as they are now, committed or not.
local function repository()
  local folder = Editor.new_folder() .. "/lastleaf"
  vim.fn.mkdir(folder .. "/editors", "p")
  local identity = { "-c", "user.name=Test", "-c", "user.email=test@example.com" }
  for _, command in ipairs({
    { "cp", "-R", ROOT .. "/plugin", "." },
    { "cp", "-R", Editor.PLUGIN, "editors" },
    { "git", "init" },
    { "git", "add", "." },
    vim.iter({ "git", identity, "commit", "--no-gpg-sign", "-m", "Add" }):flatten():totable(),
  }) do
    local result = vim.system(command, { cwd = folder }):wait()
    assert(result.code == 0, result.stderr)
  end
  return folder
end

---Lines of init.lua that install the plugin, by the name of the way.
local WAYS = {
  ["the runtime path"] = function()
    return Editor.INIT
  end,
  ["a folder under pack/"] = function()
    local packages = Editor.new_folder()
    vim.fn.mkdir(packages .. "/pack/mine/start", "p")
    assert(vim.uv.fs_symlink(ROOT, packages .. "/pack/mine/start/lastleaf"))
    return ("vim.opt.packpath:append(%q)"):format(packages)
  end,
  -- This is how lazy.nvim loads a plugin.
  ["a manager that sources plugin/ itself"] = function()
    local lines = [[
      vim.loader.enable()
      vim.go.loadplugins = false
      local parsers = vim.fn.fnamemodify(vim.v.progpath, ":h:h") .. "/lib/nvim"
      vim.opt.runtimepath = { vim.fn.stdpath("config"), %q, vim.env.VIMRUNTIME, parsers }
      vim.cmd.runtime("filetype.lua")
      vim.cmd.source(%q)
    ]]
    return lines:format(ROOT, ROOT .. "/plugin/lastleaf.lua")
  end,
}
if vim.pack then
  WAYS["vim.pack"] = function()
    return ("vim.pack.add({ %q }, { confirm = false })"):format("file://" .. repository())
  end
end

local function start(init)
  local folder = Editor.new_folder()
  vim.fn.writefile({ "ash birch" }, folder .. "/a.tree")
  return Editor.with_init(vim.split(init, "\n"), folder, "a.tree")
end

return function(test)
  for name, line in vim.spairs(WAYS) do
    test(("%s gives hints, the command and the help, and takes options"):format(name), function()
      local init = line()
      local editor = start(init)
      editor:sees("ash Alice (1)")
      editor:type(":Lastleaf preview<CR>")
      editor:sees("[ash]")
      assert(editor:lua("return vim.bo.commentstring .. vim.b.current_syntax") == "# %slastleaf")
      editor:type(":help lastleaf-preview<CR>")
      editor:sees("lastleaf.txt")
      editor:lua("require('lastleaf').setup({ settings = { lastleaf = { view = 'structure' } } })")
      editor:sees("birch · depth 1")

      start(init .. "\n" .. OPTIONS):sees("birch · depth 1")
    end)
  end

  if vim.pack then
    test("setup() can be called in init.lua once vim.pack has loaded the plugin", function()
      local add = "vim.pack.add({ %q }, { confirm = false, load = true })"
      local setup =
        "require('lastleaf').setup({ settings = { lastleaf = { view = 'structure' } } })"
      start(add:format("file://" .. repository()) .. setup):sees("birch · depth 1")
    end)
  end

  test("the plugin loads no module at the start, and few for a file that is no tree", function()
    local function modules(editor)
      return editor:lua([[
        return vim.fn.sort(vim.tbl_filter(function(name)
          return vim.startswith(name, "lastleaf")
        end, vim.tbl_keys(package.loaded)))
      ]])
    end
    local editor = Editor.with_init({ Editor.INIT })
    assert(vim.deep_equal(modules(editor), {}), vim.inspect(modules(editor)))
    editor:command("edit sol.cpp")
    assert(not vim.list_contains(modules(editor), "lastleaf.client"))
    editor:open({ "ash birch" }):sees("ash Alice (1)")
    assert(not vim.list_contains(modules(editor), "lastleaf.preview"))
  end)

  test("a user's own vim.lsp.enable() starts the server for trees alone", function()
    local editor = start(table.concat({ OPTIONS, "vim.lsp.enable('lastleaf')", Editor.INIT }, "\n"))
    editor:type(":split sol.cpp<CR><C-W>wob cedar<Esc>")
    editor:sees("cedar · depth 1")
    assert(editor:lua("return vim.tbl_count(vim.lsp.get_clients()[1].attached_buffers)") == 1)
  end)
end
