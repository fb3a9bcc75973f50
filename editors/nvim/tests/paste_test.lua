local Editor = require("editor")

local FIRST = "5 10\n1 2\n1 3\n3 4\n3 5\n"
local SECOND = "4\n70 80 90 60\n1 2\n2 3\n2 4\n"

local function sees_first(editor)
  editor:sees_reading("n q, edges")
  editor:sees("3 · depth 1 · size 3")
end

local function sees_second(editor)
  editor:sees_reading("n, values, edges")
  editor:sees("1: 70 2: 80 3: 90 4: 60")
end

local function put(keys)
  return function(editor, text)
    editor:lua("vim.fn.setreg('a', ...)", text)
    editor:type(keys)
  end
end

---Pastes as a terminal's bracketed paste does, once some keys have brought the editor to `mode`.
local function bracketed(keys, mode)
  return function(editor, text)
    editor:type(keys)
    editor:await_equal(mode, function()
      return editor:request("nvim_get_mode").mode
    end)
    editor:request("nvim_paste", text, true, -1)
    editor:type("<Esc>")
  end
end

local function scratch()
  local editor = Editor.start()
  editor:type(":Lastleaf read<CR>")
  editor:await("the server to attach", function()
    return editor:lua("return #vim.lsp.get_clients({ bufnr = 0 }) > 0")
  end)
  return editor
end

local put_over = put('ggVG"ap')

-- A name, a way to paste into an empty buffer, and a way to paste over a whole one.
local WAYS = {
  { "p, and ggVGp", put('"ap'), put_over },
  { "P, and ggdG then P", put('"aP'), put('ggdG"aP') },
  { "the terminal, in Normal and Visual mode", bracketed("", "n"), bracketed("ggVG", "V") },
  { "the terminal, in Insert mode", bracketed("i", "i"), bracketed("ggcG", "i") },
}

return function(test)
  for _, way in ipairs(WAYS) do
    local name, paste, paste_over = unpack(way)
    test(("each pasted sample gets its own layout, with %s"):format(name), function()
      local editor = scratch()
      paste(editor, FIRST)
      sees_first(editor)
      paste_over(editor, SECOND)
      sees_second(editor)
    end)
  end

  test("a .tree file is offered the layout of a paste, and is not given it", function()
    local editor = Editor.start():open({})
    put('"aP')(editor, SECOND)
    editor:sees("Read as the layout `n, values, edges`?")
    editor:type("2Ggra")
    editor:pick("Read as the layout")
    sees_second(editor)
  end)

  test("the preview treats an unnamed buffer, before a paste or after it", function()
    local editor = Editor.start()
    editor:type(":Lastleaf preview<CR>")
    editor:sees("There is no tree at the cursor.")
    put('"ap')(editor, FIRST)
    sees_first(editor)
    editor:sees("│ 5 vertices · root 1")

    editor = Editor.start()
    put('"ap:Lastleaf preview<CR>')(editor, FIRST)
    sees_first(editor)
    editor:sees("│ 5 vertices · root 1")
  end)

  test("a file that the preview has treated stays a tree when it is reloaded", function()
    local editor = Editor.start():treat("in.txt", vim.split(FIRST, "\n"), "preview")
    sees_first(editor)
    editor:regenerate("in.txt", vim.split(SECOND, "\n"))
    sees_second(editor)
  end)

  test("typing a sample is no paste, line by line or all at once", function()
    local editor = scratch()
    editor:type("i")
    for line in vim.gsplit(vim.trim(FIRST), "\n") do
      editor:type(line .. "<CR>")
      editor:await("the line's hints", function()
        return editor:screen():find(line:gsub(" ", " %%a+ %%(%%d%%)%%?? ") .. " %a+ %(")
      end)
    end
    editor:sees("10 Bob (5)")

    editor = scratch()
    editor:type("i" .. FIRST:gsub("\n", "<CR>"))
    editor:sees("10 Bob (5)")
  end)

  test("a chosen layout that gives way to a paste is not restored", function()
    local editor = Editor.start():treat("a.in", vim.split(FIRST, "\n"), "read n q, edges")
    sees_first(editor)
    put_over(editor, SECOND)
    sees_second(editor)
    editor:type(":write<CR>")
    editor:sees("written")
    editor:regenerate("a.in", { "4", "1 1 2" })
    editor:sees_reading("n, parents")
  end)

  test("a chosen layout outlasts a paste that it fits, and reloads in quick succession", function()
    local editor = Editor.start():treat("a.in", { "3", "1 1", "5 6 7" }, "read n, parents, values")
    editor:sees("1: 5 2: 6 3: 7")
    put_over(editor, "4\n1 1 2\n1 2 3\n")
    editor:sees("4 vertices · root 1 · centroids 1, 2")
    editor:command("write | edit | edit | edit")
    editor:regenerate("a.in", { "4", "1 1 1", "1 2 3" })
    editor:sees("4 vertices · root 1 · centroid 1")
    editor:sees_reading("n, parents, values")
  end)
end
