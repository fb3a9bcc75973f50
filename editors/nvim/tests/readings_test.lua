local Editor = require("editor")

local QUERIES = vim.fn.readfile(vim.fs.joinpath(Editor.PLUGIN, "../../examples/queries.in"))

local function edit(name, lines, options)
  local editor = Editor.start(options)
  editor:write(name, lines)
  editor:type((":edit %s<CR>"):format(name))
  editor:sees(lines[#lines])
  return editor
end

local function on_disk(editor, name)
  return vim.fn.readfile(vim.fs.joinpath(editor.folder, name))
end

return function(test)
  test(
    "a contest's sample is answered in its own text, and the rest of it is left alone",
    function()
      local editor = edit("queries.in", QUERIES)
      editor:command("highlight LastleafIgnored guibg=#000001")
      editor:type(":Lastleaf read<CR>")
      editor:sees("Read as the layout `n q, values, edges, skip q`")
      editor:sees("5 1 4 1 5 9\n1 Bob (4) 2 Bob (5)\n1 Bob (4) 3 Alice (2)")
      editor:sees("3 Alice (2) 6 Bob (5)\n2 6\n4 5\n")
      editor:sees_marked({ "5 1 4 1 5 9", "2 6", "4 5" }, "LastleafIgnored")
      assert(editor:lua("return #vim.diagnostic.get(0)") == 0)

      editor:type("7G0s")
      editor:sees("1 Bob (3)? 2 Bob (4)?")
      editor:type("1<Esc>:write<CR>")
      editor:sees("1 Alice (3) 6 Bob (5)")
      local edited = vim.deepcopy(QUERIES)
      edited[7] = "1 6"
      editor:await_equal(edited, function()
        return on_disk(editor, "queries.in")
      end)
    end
  )

  test("a new edge is counted, and a fix corrects n", function()
    local editor = edit("queries.in", QUERIES)
    editor:type(":Lastleaf read<CR>")
    editor:sees("1 Bob (4) 2 Bob (5)")
    editor:type("3Go2 7<Esc>")
    editor:sees("expected 5 edges, found 6")
    editor:type("gggra")
    editor:sees("1: Change `n` to 7")
    editor:type("1<CR>")
    editor:sees("2 Bob (5) 7 Bob (6)\n")
  end)

  test("a typed reading changes all that is shown, and outlasts a reload", function()
    local editor = edit("rows.txt", { "4", "1 1 2", "1 2 3" })
    editor:type(":Lastleaf read n, values, parents<CR>")
    editor:sees("4 1: Bob (3)")
    editor:type(":Lastleaf preview<CR>:Lastleaf read n, parents, values<CR>")
    editor:sees("4 1: Alice (2)")
    editor:sees("Read as the layout `n, parents, values`")
    editor:sees("★ Alice (2)  Bob (3)")
    editor:type(":Lastleaf read n, egdes<CR>")
    editor:sees("`egdes` is no part of a layout")
    editor:write("rows.txt", { "4", "1 1 1", "1 2 3" })
    editor:type("<Esc>:edit!<CR>")
    editor:sees("4 1: Alice (1)")
  end)

  test("a reading can be picked, and completes", function()
    local editor = Editor.start():open({ "4", "1 1 2", "1 2 3" })
    local function completions(typed)
      return editor:lua("return vim.fn.getcompletion('Lastleaf read ' .. ..., 'cmdline')", typed)
    end
    assert(vim.deep_equal(completions("ne"), { "newick" }))
    assert(completions("")[1] == "n, values, parents")
    assert(vim.deep_equal(completions("n q, ed"), { "edges" }))
    editor:type(":Lastleaf read<CR>")
    editor:sees("2: Read as the layout `n, parents, values` (fits)")
    editor:type("2<CR>")
    editor:sees("4 1: Alice (2)")
  end)

  test("the setting names files and their readings", function()
    local settings = { lastleaf = { readings = { ["*.md"] = "outline" } } }
    local lines = { "- shop", "  - tools", "    - saw", "  - paint" }
    local editor = edit("shop.md", lines, { cmd = { Editor.BINARY, "serve" }, settings = settings })
    editor:sees("- tools Alice (2)")
  end)

  test("a game is played in a copy", function()
    local editor = Editor.start():open({ "(a,b,c)hub;" })
    editor:sees("hub Alice (1)")
    editor:type("fhgra")
    editor:sees("1: Open a .tree copy, with a game for `hub`")
    editor:type("1<CR>")
    editor:sees("@play hub: · Alice to move, Alice wins")
    assert(editor:lua("return vim.fn.expand('%:t')") == "a-2.tree")
    assert(
      vim.deep_equal(editor:lua("return vim.fn.getbufline('a.tree', 1, '$')"), { "(a,b,c)hub;" })
    )
  end)
end
