-- A contestant's loop: edit the program, run it, and look at the tree with its output.

local Editor = require("editor")

local STAR, PATH = { "3", "1 2", "1 3" }, { "4", "1 2", "2 3", "3 4" }

local function in_program()
  local editor = Editor.start({ settings = { lastleaf = { view = "structure" } } })
  editor:write("sol.cpp", { "int main() {}" })
  editor:write("out.txt", { "10 20 30" })
  editor:write("ans.txt", { "10 20 30" })
  editor:treat("in.txt", STAR, "overlay out.txt ans.txt"):sees("= 30")
  editor:type(":edit sol.cpp<CR>")
  editor:sees("int main")
  return editor
end

local function run_script(editor)
  editor:write("in.txt", PATH)
  editor:write("out.txt", { "11 22 33 44" })
  editor:write("ans.txt", { "11 22 33 55" })
end

local function sees_new_run(editor)
  editor:sees("44 ≠ 55")
  editor:sees("│ 4 vertices")
  editor:lacks("changed on disk")
end

local function filetype(editor)
  return editor:lua("return vim.bo.filetype")
end

return function(test)
  test("every command from the program's buffer acts on the tree in the preview", function()
    local editor = in_program()
    editor:write("sol.out", { "77 88 99" })
    for _, case in ipairs({
      { "overlay %:r.out", "= 99" },
      { "clear overlay", "2    3" },
      { "root 3", "pinned root 3" },
      { "clear root", "· root 1" },
      { "view", "Alice" },
      { "clear view", "· root 1" },
      { "root", "pinned root 1" },
      { "view game", "Alice" },
      { "read n q, edges", "has errors" },
    }) do
      editor:lacks(case[2])
      editor:type((":Lastleaf %s<CR>"):format(case[1]))
      editor:sees(case[2])
      assert(filetype(editor) == "cpp", case[1])
    end
    editor:type(":Lastleaf read auto<CR>:horizontal Lastleaf preview<CR>")
    editor:sees("\n 3 vertices")
    assert(filetype(editor) == "cpp")
  end)

  test("without a preview, every command from the program's buffer refuses", function()
    local editor = Editor.start()
    editor:command("edit sol.cpp")
    for words in vim.gsplit("preview,read,read csv,overlay a,root,root 1,view,clear root", ",") do
      editor:type((":Lastleaf %s<CR>"):format(words))
      editor:sees("no tree is here or in the preview")
      assert(filetype(editor) == "cpp" and editor:lua("return vim.fn.winnr('$')") == 1, words)
      editor:type(":echo 'next'<CR>")
      editor:loses("no tree is here")
    end
  end)

  test("an empty buffer, or the overlay's own file, is not taken for the tree", function()
    local editor = in_program()
    editor:write("next.txt", { "1 2 300" })
    editor:type(":enew<CR>:Lastleaf overlay next.txt<CR>")
    editor:sees("= 300")
    assert(filetype(editor) == "")
    editor:type(":tabnew next.txt<CR>:Lastleaf preview<CR>")
    editor:sees("│ 3 vertices")
    assert(filetype(editor) == "text")
  end)

  test("the preview closes when its file is given another filetype", function()
    local editor = Editor.start():treat("notes.txt", STAR, "preview")
    editor:sees("│ 3 vertices")
    editor:type(":set filetype=text<CR>")
    editor:loses("│")
    editor:type(":bdelete<CR>:edit notes.txt<CR>")
    editor:sees("notes.txt")
    assert(filetype(editor) == "text")
  end)

  test("an output, or a file of notes, is not taken for the tree", function()
    local editor = in_program()
    for index, name in ipairs({ "next.txt", "a.out", "notes.txt" }) do
      local tokens = { ("1 2 %d00"):format(index) }
      editor:write("next.txt", tokens)
      editor:treat(name, name == "notes.txt" and { "to do" } or tokens, "overlay next.txt")
      editor:sees(name)
      editor:sees(("= %d00"):format(index))
      assert(filetype(editor) ~= "lastleaf", name)
    end
  end)

  test("a file that may hold a tree becomes one, while the preview shows another", function()
    local editor = in_program()
    for name, lines in
      vim.spairs({
        ["b.in"] = { "2", "1 2" },
        ["c.txt"] = { "ash birch" },
        ["d.csv"] = { "a,b" },
        ["e.json"] = { '{"name": "a", "children": [{"name": "b"}]}' },
        ["f.md"] = { "- a", "  - b" },
        ["tree.1"] = { "2", "1 2" },
      })
    do
      editor:treat(name, lines, "read"):sees("│ 2 vertices")
      assert(filetype(editor) == "lastleaf", name)
      editor:type(":buffer in.txt<CR>")
      editor:sees("│ 3 vertices")
    end
  end)

  for _, case in ipairs({
    { "is in a window", "split in.txt" },
    { "is hidden", "" },
    { "is unloaded", "bunload in.txt" },
    { "is deleted", "bdelete in.txt" },
    { "is wiped out", "bwipeout in.txt" },
  }) do
    test(("the preview follows an input that %s"):format(case[1]), function()
      local editor = in_program()
      editor:command(case[2])
      editor:write("out.txt", { "10 20 31" })
      editor:sees("31 ≠ 30")
      run_script(editor)
      sees_new_run(editor)
      editor:sees("int main")
    end)
  end

  test("an input is followed once the command-line window has closed", function()
    local editor = in_program()
    editor:type("q:")
    editor:sees("[Command Line]")
    -- This poll is slower than the preview's, which has then seen the change too.
    editor:lua([[
      vim.uv.new_fs_poll():start("in.txt", 1000, vim.schedule_wrap(function()
        vim.g.has_changed = true
      end))
    ]])
    editor:await("the change to be seen", function()
      run_script(editor)
      return editor:lua("return vim.g.has_changed == true")
    end)
    editor:type(":quit<CR>")
    sees_new_run(editor)
  end)

  test("a deleted buffer stays unlisted, and goes with the preview", function()
    local editor = in_program()
    editor:command("bdelete in.txt")
    run_script(editor)
    sees_new_run(editor)
    assert(editor:lua("return vim.fn.buflisted('in.txt')") == 0)
    editor:type(":Lastleaf preview<CR>")
    editor:await_equal(0, function()
      return editor:lua("return vim.fn.bufloaded('in.txt')")
    end)
  end)

  test("the preview follows an input that is created, or deleted and made again", function()
    local editor = Editor.start()
    editor:type(":edit in.txt<CR>:Lastleaf overlay out.txt ans.txt<CR>:edit sol.cpp<CR>")
    editor:sees("Cannot read out.txt")
    run_script(editor)
    sees_new_run(editor)
    vim.fn.delete(editor.folder .. "/in.txt")
    editor:sees_bar("The file has changed on disk.")
    editor:write("in.txt", STAR)
    editor:sees("│ 3 vertices")
    editor:lacks("changed on disk")
  end)

  for reason, keys in
    vim.spairs({
      ["has unsaved changes"] = ":buffer in.txt<CR>Gr2:buffer sol.cpp<CR>",
      ["is not to be read again unasked"] = ":set noautoread<CR>",
    })
  do
    test(("the preview says that an input has changed, if it %s"):format(reason), function()
      local editor = in_program()
      editor:type(keys .. ":echo 'ready'<CR>")
      editor:sees("\nready")
      run_script(editor)
      editor:sees_bar("The file has changed on disk.")
      editor:sees("│ 3 vertices")
      editor:type(":edit! in.txt | edit!<CR>")
      sees_new_run(editor)
    end)
  end
end
