local Editor = require("editor")

local FILES = {
  ["edges.in"] = { "3", "1 2", "1 3" },
  ["weights.in"] = { "3 1", "1 2 70", "1 3 80", "2 3" },
  ["hub.nwk"] = { "(2,3)1;" },
  ["newick.tree"] = { "(2,3)1;" },
}

local function opened(name)
  local editor = Editor.for_game():treat(name, FILES[name], "preview")
  editor:sees("│ 3 vertices")
  return editor
end

---Fails unless the file and its buffer are as they were, and no other file has appeared.
local function expect_untouched(editor, name)
  assert(vim.deep_equal(editor:on_disk(name), FILES[name]))
  assert(vim.deep_equal(editor:lua("return vim.fn.getbufline(..., 1, '$')", name), FILES[name]))
  for other, kind in vim.fs.dir(editor.folder) do
    assert(other == name or kind == "directory", other)
  end
end

local function sees_copy(editor)
  editor:sees("Game for 1 after 0 moves")
  editor:sees("@play 1: · Alice to move")
  editor:sees("untitled-1 [+]")
end

return function(test)
  test("only :saveas writes the copy", function()
    local editor = opened("edges.in")
    editor:type("<C-W>w3G/1<CR>r")
    sees_copy(editor)
    editor:type("<C-W>w:wall<CR>")
    editor:sees("the game's copy has no file")
    expect_untouched(editor, "edges.in")
    editor:type(":saveas kept.tree<CR>")
    editor:loses("[+]")
    assert(vim.deep_equal(editor:on_disk("kept.tree"), { "3", "1 2", "1 3", "@play 1:" }))
  end)

  for name in vim.spairs(FILES) do
    test(("r plays in an unsaved copy of %s"):format(name), function()
      local editor = opened(name)
      editor:type("<C-W>w3G/1<CR>r")
      sees_copy(editor)
      editor:type("s")
      editor:sees("after 1 move")
      editor:type("r")
      editor:sees("after 0 moves")
      editor:lacks("untitled-2")
      expect_untouched(editor, name)
    end)

    test(("the code action plays in an unsaved copy of %s"):format(name), function()
      local editor = opened(name)
      editor:type(name:find("%.in$") and "2Ggra" or "f1gra")
      editor:pick("Open a .tree copy, with a game")
      sees_copy(editor)
      expect_untouched(editor, name)
    end)
  end

  test("the copy of a hidden input gets a window of its own", function()
    local editor = opened("edges.in")
    editor:type(":edit sol.cpp<CR>iint main<Esc><C-W>wr")
    sees_copy(editor)
    editor:sees("int main")
    expect_untouched(editor, "edges.in")
  end)

  test("an untitled buffer holds its own game", function()
    local editor = Editor.start()
    editor:type("i1 - 2 - 3<Esc>0:Lastleaf preview<CR><C-W>w")
    editor:sees("[1]")
    editor:type("r")
    sees_copy(editor)
    assert(editor:lua("return #vim.fn.getbufinfo({ buflisted = true })") == 1)
  end)

  test("a conversion that the user asks for still makes its file", function()
    local editor = opened("hub.nwk")
    editor:type("gra")
    editor:pick("Convert")
    editor:sees("hub.tree")
    assert(#editor:on_disk("hub.tree") > 0)
  end)
end
