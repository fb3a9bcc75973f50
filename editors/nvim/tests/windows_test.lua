local Editor = require("editor")

local STAR = { "3", "1 2", "1 3" }

-- A glob, a buffer's name, and whether they match.
local GLOBS = {
  { "*.in", [[C:\work\1.in]], true },
  { "tests/*.in", [[C:\work\tests\1.in]], true },
  { [[tests\*.in]], [[C:\work/tests\1.in]], true },
  { [[.\tests\*.in]], [[C:\work\tests\1.in]], true },
  { [[**\tests\*.in]], [[C:\$HOME\tests\1.in]], true },
  { [[tests\*.in]], [[C:\work\tests\old\1.in]], false },
  { [[C:\work\*.in]], [[c:\work\1.in]], true },
  { "c:/work/**/*.in", [[C:\work\tests\1.in]], true },
  { [[D:\work\*.in]], [[C:\work\1.in]], false },
  { [[C:\tests\*.in]], [[C:\work\tests\1.in]], false },
}

---Starts an editor that normalises paths as on Windows. A backslash in a file's name then stands
---for one between its folders.
local function with_windows_paths()
  local editor = Editor.start()
  editor:lua([[
    local normalize = vim.fs.normalize
    vim.fs.normalize = function(path, options)
      return normalize(path, vim.tbl_extend("force", options or {}, { win = true }))
    end
  ]])
  return editor
end

local function with_carriage_returns(lines)
  return vim.tbl_map(function(line)
    return line .. "\r"
  end, lines)
end

local function bytes_of(editor, name)
  return editor:lua("return io.open(..., 'rb'):read('*a')", name)
end

return function(test)
  test("Windows: a glob takes either slash, and a drive's letter in either case", function()
    local editor = with_windows_paths()
    for _, case in ipairs(GLOBS) do
      local glob, name, expected = unpack(case)
      local matches = editor:lua("return require('lastleaf.paths').matches(...)", name, glob)
      assert(matches == expected, vim.inspect(case))
    end
  end)

  test("Windows: a glob with backslashes names files on every platform", function()
    local editor = Editor.for_game({ readings = { [ [[.\tests\*.in]] ] = "auto" } })
    vim.fn.mkdir(editor.folder .. "/tests")
    editor:open(STAR, "tests/1.in"):sees("1 Bob (1) 2 Bob (2)")
  end)

  test("Windows: saving a buffer is no change on disk", function()
    local editor = with_windows_paths()
    editor:write([[work\a.txt]], { "a b" })
    editor:command([[edit work\\a.txt]])
    editor:type("ob c<Esc>:noautocmd write<CR>")
    editor:sees("written")
    local function has_changed_after_writing(name)
      -- An autocommand's match has forward slashes, whatever the buffer's name has.
      return editor:lua(
        [[
        local disk, buf = require("lastleaf.disk"), vim.api.nvim_get_current_buf()
        disk.note({ event = "BufWritePost", buf = buf, match = vim.fs.abspath(...) })
        return disk.has_changed(buf)
      ]],
        name
      )
    end
    assert(has_changed_after_writing("work/other.txt"))
    assert(not has_changed_after_writing("work/a.txt"))
  end)

  test("Windows: an overlay that is chosen in its output's buffer goes to the tree", function()
    local editor = with_windows_paths()
    vim.fn.mkdir(editor.folder .. "/work")
    editor:write("work/out.txt", { "7 8 9" })
    editor:write([[work\out.txt]], { "7 8 9" })
    editor:treat("star.in", STAR, "preview"):sees("│ 3 vertices")
    editor:type([[:split work\\out.txt<CR>:Lastleaf overlay work/out.txt<CR>]])
    editor:sees("= 8")
    assert(editor:lua("return vim.bo.filetype") == "text")
  end)

  test("Windows: a game keeps a file's CRLF endings", function()
    local editor = Editor.start():open(with_carriage_returns({ "hub: ash birch" }))
    editor:type(":Lastleaf preview<CR>")
    editor:sees("│ 3 vertices")
    editor:type("<C-W>w3G/hub<CR>r")
    editor:sees("after 0 moves")
    editor:type("s")
    editor:sees("after 1 move")
    editor:command("wall")
    assert(bytes_of(editor, "a.tree") == "hub: ash birch\r\n@play hub: ash\r\n")
  end)

  test("Windows: a CRLF input takes a CRLF overlay, and its copy has no stray CR", function()
    local editor = Editor.for_game()
    editor:command("set fileformats=dos,unix")
    editor:write("star.out", with_carriage_returns({ "same", "wrong", "too" }))
    editor:write("star.ans", { "same", "right", "too" })
    editor:treat("star.in", with_carriage_returns(STAR), "overlay star.out star.ans")
    editor:sees("wrong ≠ right")
    editor:sees_bar("1 difference.")
    editor:type("<C-W>w3G/1<CR>r")
    editor:sees("untitled-1 [+]")
    editor:type("<C-W>w:saveas kept.tree<CR>")
    editor:loses("[+]")
    assert(bytes_of(editor, "kept.tree") == "3\r\n1 2\r\n1 3\r\n@play 1:\r\n")
  end)

  test("Windows: a conversion has the endings of a new file", function()
    local editor = Editor.for_game()
    editor:command("set fileformats=dos,unix")
    editor:treat("hub.nwk", with_carriage_returns({ "(2,", "3)1;" }), "read")
    editor:sees("1 Bob (1);")
    editor:type("gra")
    editor:pick("Convert")
    editor:sees("hub.tree")
    local bytes = bytes_of(editor, "hub.tree")
    assert(bytes:find("\r\n$") and not bytes:gsub("\r\n", ""):find("[\r\n]"), vim.inspect(bytes))
  end)
end
