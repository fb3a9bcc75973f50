local Editor = require("editor")

local PATH_OF_FOUR = { "@tree oak", "a - b - c", "c d" }

local function cursor_column(editor)
  return editor:lua("vim.cmd.redraw(); return vim.fn.wincol()")
end

---Waits until the server has answered about the present text, and all of that has been drawn.
local function settle(editor)
  for _ = 1, 3 do
    editor:lua([[
      local client = vim.lsp.get_clients({ bufnr = 0 })[1]
      local params = { textDocument = vim.lsp.util.make_text_document_params() }
      assert(client:request_sync("textDocument/foldingRange", params, 60000, 0))
      vim.cmd.redraw()
    ]])
  end
end

---Types some keys one by one, and fails unless each moves the cursor one column to the right.
local function type_steadily(editor, keys)
  local column = cursor_column(editor)
  for key in keys:gmatch(".") do
    editor:type(key)
    column = column + 1
    assert(cursor_column(editor) == column, editor:screen())
    settle(editor)
    assert(cursor_column(editor) == column, editor:screen())
  end
end

return function(test)
  for name, lines in pairs({ small = PATH_OF_FOUR, large = Editor.path(5000) }) do
    test(("in a %s buffer, the cursor only moves to the right"):format(name), function()
      local editor = Editor.start():open(lines)
      editor:sees(" Bob (")
      editor:type("GA")
      editor:await_equal(#lines[#lines] + 1, function()
        return cursor_column(editor)
      end)
      type_steadily(editor, "x -0.5")
      editor:type("<CR>")
      type_steadily(editor, 'd - e -> "New York" - d')
    end)
  end

  test("the line being typed has no hints, and the others stay current", function()
    local editor = Editor.start():open(PATH_OF_FOUR)
    editor:sees("c Alice (2) d Bob (3)")
    editor:type("God - e -")
    editor:sees("c Bob (2)? d Bob (3)?\nd - e -")
    editor:sees("connects to nothing")
    editor:lacks("separate piece")
    editor:type(" f<Up>")
    editor:sees("\nc d\nd Alice (3) - e Bob (4) - f Bob (5)\n")
    editor:type("<C-C>")
    editor:sees("\nc Alice (3) d Alice (3)\n")
    editor:type("R")
    editor:sees("\nc d\n")
    editor:type("<Cmd>new<CR>x")
    editor:sees("\nc Alice (3) d Alice (3)\n")
  end)

  test("a cycle is shown in Insert mode, and other diagnostics still wait", function()
    local editor = Editor.start():open(PATH_OF_FOUR)
    editor:type("God a")
    editor:sees("closes a cycle")
    editor:lua([[
      local other = vim.api.nvim_create_namespace("other")
      vim.diagnostic.config({ virtual_text = true }, other)
      vim.diagnostic.set(other, 0, { { lnum = 1, col = 0, message = "of another server" } })
      vim.cmd.redraw()
    ]])
    editor:lacks("of another server")
    editor:type("<Esc>")
    editor:sees("of another server")
  end)

  test("a sign column that is always open shows signs", function()
    local editor = Editor.start()
    editor:command("set signcolumn=yes")
    editor:open({ "a - b -" }):sees("E a Alice (1)?")
  end)
end
