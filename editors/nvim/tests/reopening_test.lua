local Editor = require("editor")

local QUERIES = vim.fn.readfile(vim.fs.joinpath(Editor.PLUGIN, "../../examples/queries.in"))
local TWO_ROWS = { "4", "1 1 2", "1 2 3" }

local function treated(name, lines, reading)
  local editor = Editor.start()
  editor:write(name, lines)
  editor:type((":edit %s<CR>:Lastleaf read %s<CR>"):format(name, reading or ""))
  return editor
end

local function regenerate(editor, name, lines)
  editor:write(name, lines)
  local later = os.time() + 10
  vim.uv.fs_utime(vim.fs.joinpath(editor.folder, name), later, later)
  editor:type(":checktime<CR>")
end

-- Neovim 0.11 has no `:lsp`, and its users stop the client and start one with the same config.
local function restart(editor)
  local client_id = "return (vim.lsp.get_clients({ bufnr = 0 })[1] or {}).id"
  local old = editor:lua(client_id)
  editor:lua([[
    if vim.fn.exists(":lsp") == 2 then
      vim.cmd("lsp restart")
    else
      local client = vim.lsp.get_clients({ bufnr = 0 })[1]
      client:stop()
      vim.wait(10000, function() return not vim.lsp.get_client_by_id(client.id) end)
      vim.lsp.start(client.config)
    end
  ]])
  editor:await("a new server", function()
    return not vim.list_contains({ old, vim.NIL }, editor:lua(client_id))
  end)
end

return function(test)
  test("a file that is regenerated gets its new answers", function()
    local editor = Editor.start():open({ "a b", "b c", "c d" })
    editor:sees("a Bob (3) b Alice (2)")
    editor:sees("Alice wins at b, c")
    editor:type(":Lastleaf preview<CR>")
    editor:sees("If Alice picks a, Bob wins")
    regenerate(editor, "a.tree", { "a b", "a c", "a d" })
    editor:sees("a Alice (1) b Bob (3)")
    editor:sees("a Alice (1) d Bob (3)")
    editor:sees("Alice wins at a")
    editor:sees("If Alice picks a, she wins")
    editor:loses("(2)")
    editor:loses("Alice wins at b")
  end)

  test("a large file that is regenerated gets its new answers", function()
    local editor = Editor.start():open(Editor.path(5000))
    editor:sees("1 Bob (4999) 2 Bob (4998)")
    regenerate(editor, "a.tree", Editor.path(6000))
    editor:sees("1 Bob (5999) 2 Bob (5998)")
    editor:sees("6,000 vertices")
  end)

  test("a chosen reading outlasts a reload, a new name and a restart", function()
    local editor = treated("rows.txt", TWO_ROWS, "n, parents, values")
    editor:sees("4 1: Alice (2)")
    regenerate(editor, "rows.txt", { "4", "1 1 1", "1 2 3" })
    editor:sees("4 1: Alice (1)")
    editor:type(":saveas other.csv<CR>2G$r3")
    editor:sees("4 1: Alice (2)")
    restart(editor)
    editor:type("r1")
    editor:sees("4 1: Alice (1)")
    editor:sees("Read as the layout `n, parents, values`")
  end)

  test("a guessed layout outlasts a restart in mid-edit, but not a new sample", function()
    local editor = treated("sample.in", QUERIES)
    editor:sees("1 Bob (4) 2 Bob (5)")
    editor:type("7G$x")
    editor:sees("1 Bob (3)? 2 Bob (4)?")
    restart(editor)
    editor:type("a6<Esc>")
    editor:sees("3 Alice (2) 6 Bob (5)\n2 6\n4 5\n")
    editor:type(":write<CR>")
    editor:sees("written")
    regenerate(editor, "sample.in", { "4", "1 1 2" })
    editor:sees("Read as the layout `n, parents`")
  end)

  test("hidden answers stay hidden after a restart", function()
    local editor = Editor.start():open({ "a b" })
    editor:sees("a Alice (1)")
    editor:type(":Lastleaf answers<CR>")
    editor:loses("Alice")
    restart(editor)
    editor:type("ob c<Esc>")
    editor:sees("3 vertices")
    assert(not editor:screen():find("Bob") and not editor:screen():find("Alice"), editor:screen())
  end)

  test("the preview follows a buffer that has just become a tree", function()
    local editor = Editor.start():open({ "oak - elm" })
    editor:type(":Lastleaf preview<CR>")
    editor:sees("If Alice picks oak")
    editor:write("other.in", QUERIES)
    editor:type(":edit other.in<CR>")
    editor:sees("5 1 4 1 5 9")
    editor:type(":Lastleaf read<CR>")
    editor:sees("★ Alice (2)")
    editor:loses("oak")
  end)
end
