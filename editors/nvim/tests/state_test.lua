local Editor = require("editor")

local ROWS = { "4", "1 1 2", "5 6 7 8" }
local QUERIES = Editor.example("queries.in")

---An editor in which a.txt has a reading, a view, a root and an overlay.
local function with_choices()
  local editor = Editor.start()
  editor:write("out.txt", { "ten b c d" })
  editor:treat("a.txt", ROWS, "read n, parents, skip")
  editor:type(":Lastleaf view game<CR>:Lastleaf root 4<CR>:Lastleaf overlay out.txt<CR>")
  editor:sees("= ten")
  editor:sees("P unpin")
  editor:type(":Lastleaf preview<CR>")
  editor:loses("= ten")
  return editor
end

local function sees_choices(editor)
  editor:sees_reading("n, parents, skip")
  editor:sees("Alice wins at 1, 2")
  editor:type(":Lastleaf preview<CR>")
  editor:sees("= ten")
  editor:sees("P unpin")
  assert(editor:lua("return vim.fn.getbufoneline('lastleaf://', 3)"):find("4"))
  editor:type(":Lastleaf preview<CR>")
  editor:loses("= ten")
end

local function expect_no_tree(editor)
  assert(editor:lua("return vim.bo.filetype") == "text")
end

local function records(editor)
  return vim.fn.glob(editor.folder .. "/nvim/lastleaf/*", true, true)
end

---Puts a new file in the place of another. It is made first, so it has another birth and inode.
local function replace(editor, name, lines)
  editor:write("new", lines)
  assert(vim.uv.fs_rename(editor.folder .. "/new", vim.fs.joinpath(editor.folder, name)))
end

return function(test)
  test("a file's choices outlast :bdelete, :bwipeout and a restart of Neovim", function()
    local editor = with_choices()
    for _, command in ipairs({ "bdelete", "bwipeout" }) do
      editor:command(command .. " | edit a.txt")
      sees_choices(editor)
    end
    editor:quit()
    sees_choices(editor:another("a.txt"))
    local setup = { Editor.INIT, "require('lastleaf').setup()" }
    sees_choices(Editor.with_init(setup, editor.folder, "a.txt"))
  end)

  for _, command in ipairs({ "saveas b.txt", "file b.txt | write" }) do
    test(("a file's choices outlast :%s"):format(command), function()
      local editor = with_choices()
      editor:command(command)
      sees_choices(editor)
      editor:quit()
      sees_choices(editor:another("b.txt"))
    end)
  end

  test("a file's choices follow it when it is moved, and :file names it", function()
    local editor = with_choices()
    assert(vim.uv.fs_rename(editor.folder .. "/a.txt", editor.folder .. "/b.txt"))
    editor:command("file b.txt")
    sees_choices(editor)
    editor:quit()
    sees_choices(editor:another("b.txt"))
  end)

  test(
    "a file's choices outlast its replacement by :write, or by a script while it is open",
    function()
      local editor = with_choices()
      editor:quit("set backupcopy=no backupskip= | wq")
      editor = editor:another("a.txt")
      sees_choices(editor)
      replace(editor, "a.txt", ROWS)
      editor:quit()
      sees_choices(editor:another("a.txt"))
    end
  )

  test("a deleted file's choices do not pass to a new file of its name", function()
    local editor = with_choices()
    editor:command("bdelete")
    replace(editor, "a.txt", ROWS)
    editor:command("edit a.txt")
    expect_no_tree(editor)
    editor:type(":Lastleaf read n, parents, values<CR>:Lastleaf preview<CR>")
    editor:sees("│ 4 vertices · root 1")
    editor:lacks("= ten")
  end)

  test("a file that is given another filetype is forgotten", function()
    local editor = with_choices()
    editor:quit("set filetype=text | quit")
    expect_no_tree(editor:another("a.txt"))
  end)

  test("two Neovims keep each other's choices, also for one file", function()
    local first = with_choices()
    local second = first:another("a.txt")
    second:sees("Alice wins at 1, 2")
    first:type(":Lastleaf view structure<CR>")
    first:sees("pinned root 4")
    second:type(":Lastleaf root 3<CR>")
    second:treat("b.txt", { "ash birch" }, "read"):sees("ash Alice (1)")
    second:quit()
    first:quit("wq")
    local third = first:another("a.txt")
    third:sees("pinned root 3")
    third:type(":edit b.txt<CR>")
    third:sees("ash Alice (1)")
  end)

  test("a damaged record is passed over, and replaced", function()
    local editor = with_choices()
    editor:quit()
    local record = records(editor)[1]
    local birth = vim.json.decode(vim.fn.readblob(record)).birth
    local wrong = { birth = birth, reading = 1, view = "no", root = {}, overlay = { output = 2 } }
    for _, text in ipairs({ "", '{"birth": "1', "null", "[1]", vim.json.encode(wrong) }) do
      vim.fn.writefile({ text }, record)
      editor = editor:another("a.txt")
      expect_no_tree(editor)
      editor:type(":Lastleaf read n, parents, skip<CR>")
      editor:sees("4 vertices · root 1")
      editor:quit()
      editor = editor:another("a.txt")
      editor:sees_reading("n, parents, skip")
      editor:quit()
    end
  end)

  test("a state folder that cannot be written is reported, and stops nothing", function()
    local editor = Editor.start()
    vim.fn.mkdir(editor.folder .. "/nvim", "p")
    editor:write("nvim/lastleaf", {})
    editor:treat("a.txt", { "ash birch" }, "view structure"):sees("birch · depth 1")
    assert(editor:lua("return vim.fn.execute('messages')"):find("will not be remembered"))
  end)

  test("the state folder keeps the 500 files that were used last", function()
    local editor = with_choices()
    for number = 1, 510 do
      local name = ("nvim/lastleaf/%d.json"):format(number)
      editor:write(name, { "{}" })
      vim.uv.fs_utime(vim.fs.joinpath(editor.folder, name), number, number)
    end
    editor:treat("b.txt", { "ash birch" }, "read"):sees("ash Alice (1)")
    editor:quit()
    assert(#records(editor) == 500, #records(editor))
    assert(not vim.uv.fs_stat(editor.folder .. "/nvim/lastleaf/12.json"))
    sees_choices(editor:another("a.txt"))
  end)

  test("an input that is saved with an edge missing keeps its reading", function()
    local editor = Editor.start():treat("a.in", QUERIES, "read")
    editor:sees_reading("n q, values, edges, skip q")
    editor:type("4Gdd")
    editor:sees("has errors")
    editor:command("write | bdelete | edit a.in")
    editor:sees("has errors")
    editor:sees_reading("n q, values, edges, skip q")
    editor:type("4Gdd")
    editor:quit("wq")
    editor = editor:another("a.in")
    editor:sees("has errors")
    editor:sees_reading("n q, values, edges, skip q")
    editor:quit()
    editor:write("a.in", { "4", "1 1 2" })
    editor:another("a.in"):sees_reading("n, parents")
  end)

  test("a pinned root follows a rename of its vertex, also after a restart", function()
    local editor = Editor.start():open({ "ash birch" })
    editor:type("$:Lastleaf view structure<CR>:Lastleaf root<CR>")
    editor:sees("pinned root birch")
    editor:type(":write<CR>:lua vim.lsp.buf.rename('discarded')<CR>")
    editor:sees("pinned root discarded")
    editor:type(":edit!<CR>")
    editor:sees("pinned root birch")
    editor:type("$:lua vim.lsp.buf.rename('cedar')<CR>")
    editor:sees("pinned root cedar")
    editor:sees("ash cedar ash · depth 1")
    editor:quit("wq")
    editor:another("a.tree"):sees("pinned root cedar")
  end)
end
