local Editor = require("editor")

local STAR = { "3", "1 2", "1 3" }
local SETTINGS = { lastleaf = { view = "structure" } }

local function with_overlay(files, words)
  local editor = Editor.start({ settings = SETTINGS })
  for name, text in pairs(files) do
    editor:write(name, { text })
  end
  return editor:treat("star.in", STAR, "overlay " .. words)
end

local function path_of(editor, name)
  return vim.fs.joinpath(editor.folder, name)
end

local function write_bytes(editor, name, bytes)
  local file = assert(io.open(path_of(editor, name), "wb"))
  file:write(bytes)
  file:close()
end

local function await_watchers(editor, count)
  editor:await_equal(count, function()
    return editor:lua([[
      local count = 0
      vim.uv.walk(function(handle)
        if handle:get_type() == "fs_poll" and not handle:is_closing() then
          count = count + 1
        end
      end)
      return count
    ]])
  end)
end

---Two paths of 300 vertices, and an output with wrong1 and wrong2 in one and wrong3 in the other.
local function with_three_differences()
  local input, tokens = { "2" }, vim.split(("0"):rep(600, " "), " ")
  for _ = 1, 2 do
    vim.list_extend(input, { "300", unpack(Editor.path(300)) })
  end
  local editor = Editor.start({ settings = SETTINGS })
  editor:write("ans.txt", tokens)
  tokens[40], tokens[170], tokens[590] = "wrong1", "wrong2", "wrong3"
  editor:write("out.txt", tokens)
  editor:treat("two.in", input, "overlay out.txt ans.txt"):type("<C-W>w")
  editor:sees_bar("3 differences.")
  return editor
end

local function sees_difference(editor, number)
  editor:sees_bar(("%d of 3 differences, in test %d."):format(number, number == 3 and 2 or 1))
  editor:sees(("wrong%d ≠ 0"):format(number))
end

return function(test)
  test("an overlay opens the preview, highlights its differences, and is cleared", function()
    local files = { ["my out.txt"] = "same wrong too", ["star.ans"] = "same right too" }
    local editor = with_overlay(files, "my\\ out.txt %:r.ans")
    editor:command("highlight LastleafDiffers guibg=#000001")
    editor:sees("= same")
    editor:sees_marked({ "2", "wrong ≠ right" }, "LastleafDiffers")
    editor:type("<C-W>wd")
    editor:sees_bar("1 of 1 difference.")
    editor:type("<CR>")
    editor:sees_cursor("star.in", 2, 2)
    editor:write("star.ans", { "same wrong too" })
    editor:sees("= wrong")
    editor:sees_marked({}, "LastleafDiffers")
    editor:type("<C-W>wd")
    editor:sees("There is no difference to go to.")
    editor:type(":Lastleaf clear overlay<CR>")
    editor:loses("same")
    await_watchers(editor, 1)
  end)

  test("the preview scrolls to a large tree's first difference, and d goes to the next", function()
    local editor = Editor.start({ settings = SETTINGS })
    editor:command("set lines=14")
    editor:write("out.txt", { ("1 "):rep(498) .. "7 8" })
    editor:write("ans.txt", { ("1 "):rep(500) })
    editor:treat("path.in", vim.list_extend({ "500" }, Editor.path(500)), "overlay out.txt ans.txt")
    editor:sees("7 ≠ 1")
    editor:type("<C-W>wgg")
    editor:loses("7 ≠ 1")
    editor:type("dd")
    editor:sees("8 ≠ 1")
  end)

  test("d and D reach every difference of every test, and the bar counts them", function()
    local editor = with_three_differences()
    local steps = { d = { 1, 2, 3, 1 }, D = { 3, 2, 1, 3 } }
    for _, key in ipairs({ "d", "D" }) do
      for _, number in ipairs(steps[key]) do
        editor:type(key)
        sees_difference(editor, number)
      end
    end
    editor:sees("test 2 of 2")
    -- The second key comes before the first one's picture.
    editor:type("dd")
    sees_difference(editor, 2)
    editor:type("<CR>")
    editor:sees_cursor("two.in", 171, 4)
    editor:type("gg")
    editor:sees_bar("3 differences.")
    editor:type("<C-W>wD")
    sees_difference(editor, 3)
  end)

  test("a narrow window keeps the count, and a new output keeps the place", function()
    local editor = with_three_differences()
    editor:command("vertical resize 14")
    editor:sees_bar("3 diff")
    editor:type("D")
    editor:sees_bar("3 of 3")
    editor:write("out.txt", { "0 wrong1 wrong2 " .. ("0 "):rep(597) })
    editor:sees_bar("2 of 2")
    editor:type("D")
    editor:sees_bar("1 of 2")
  end)

  test("the test of the last difference stays in view when that is mended", function()
    local editor = with_three_differences()
    editor:type("D")
    sees_difference(editor, 3)
    editor:write("out.txt", { ("0 "):rep(600) })
    editor:await("the new output", function()
      return editor:lua("return vim.fn.search('at every vertex', 'n') > 0")
    end)
    assert(editor:lua("return vim.fn.getline(1)"):find("^test 2 of 2"))
  end)

  test("an overlay's files complete, with their spaces escaped", function()
    local editor = Editor.start()
    editor:write("my out.txt", {})
    editor:write("my ans.txt", {})
    editor:type(":Lastleaf overlay my\\ o<Tab> my\\ a<Tab>")
    editor:sees(":Lastleaf overlay my\\ out.txt my\\ ans.txt")
    editor:type("<C-C>")
  end)

  test("an overlay follows a file that is rewritten, replaced, deleted and made again", function()
    local editor = with_overlay({}, "build/out.txt")
    editor:sees("Cannot read build/out.txt: there is no such file.")
    vim.fn.mkdir(path_of(editor, "build"))
    editor:write("build/out.txt", { "first b c" })
    editor:sees("= first")
    editor:lacks("Cannot read")
    editor:write("build/out.txt", { "again b c" })
    editor:sees("= again")
    editor:write("new.txt", { "moved b c" })
    assert(vim.uv.fs_rename(path_of(editor, "new.txt"), path_of(editor, "build/out.txt")))
    editor:sees("= moved")
    vim.fn.delete(path_of(editor, "build"), "rf")
    editor:sees("Cannot read build/out.txt")
    editor:lacks("moved")
    editor:command("cd ..")
    vim.fn.mkdir(path_of(editor, "build"))
    editor:write("build/out.txt", { "back b c" })
    editor:sees("= back")
  end)

  test("an overlay that cannot be shown says why, in full, and leaves no values", function()
    local editor = with_overlay({ ["out.txt"] = "old b c" }, "out.txt")
    editor:sees("= old")
    editor:command("vertical 2resize 30")
    editor:write("out.txt", { "1 2 3 4 5" })
    editor:sees("out.txt has 5 tokens")
    editor:sees("3 vertices")
    editor:sees("No overlay.")
    editor:lacks("= old")
    editor:command("wincmd =")
    editor:type(":Lastleaf overlay out.txt .<CR>")
    editor:sees("it is not a regular file.")
    local huge = assert(vim.uv.fs_open(path_of(editor, "huge.txt"), "w", tonumber("600", 8)))
    vim.uv.fs_ftruncate(huge, 65 * 1024 * 1024)
    vim.uv.fs_close(huge)
    editor:type(":Lastleaf overlay huge.txt<CR>")
    editor:sees("Cannot read huge.txt: it is larger than 64 MiB.")
  end)

  test("an overlay may be UTF-16, have a byte order mark, or be no valid text", function()
    local editor = with_overlay({ ["ans.txt"] = "é b c" }, "out.txt ans.txt")
    for _, case in ipairs({
      { "\255\254\233\0 \0b\0 \0l\0\r\0\n\0", "l ≠ c" },
      { "\254\255\0\233\0 \0b\0 \0m", "m ≠ c" },
      { "\239\187\191é b n", "n ≠ c" },
      { "é x\255\0 o\200", "o� ≠ c" },
    }) do
      write_bytes(editor, "out.txt", case[1])
      editor:sees(case[2])
      editor:sees("= é")
    end
  end)

  test("an overlay outlasts a reload, a new name and a restart", function()
    local editor = with_overlay({ ["out.txt"] = "a b c" }, "out.txt")
    editor:sees("= c")
    editor:regenerate("star.in", { "4", "1 2", "1 3", "1 4" })
    editor:sees("out.txt has 3 tokens, but the input has 4")
    editor:type(":saveas other.in<CR>ggr5Go1 5<Esc>")
    editor:sees("out.txt has 3 tokens, but the input has 5")
    editor:restart()
    editor:type("ggr3jjjdG")
    editor:sees("= c")
  end)

  test("an overlay belongs to its buffer, and only the preview watches its files", function()
    local editor = with_overlay({ ["out.txt"] = "mine b c" }, "out.txt")
    editor:sees("= mine")
    await_watchers(editor, 2)
    editor:open({ "ash: birch cedar" }):sees("[ash]")
    editor:lacks("mine")
    await_watchers(editor, 1)
    editor:write("out.txt", { "later b c" })
    editor:type(":buffer star.in<CR>")
    editor:sees("= later")
    editor:type(":Lastleaf preview<CR>")
    await_watchers(editor, 0)
  end)
end
