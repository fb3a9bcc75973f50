local Editor = require("editor")

local function record_hint_requests(editor)
  editor:lua([[
    vim.g.most_lines = 0
    local rpc = vim.lsp.get_clients()[1].rpc
    local request = rpc.request
    rpc.request = function(method, params, ...)
      if method == "textDocument/inlayHint" then
        local lines = params.range["end"].line - params.range.start.line + 1
        vim.g.most_lines = math.max(vim.g.most_lines, lines)
      end
      return request(method, params, ...)
    end
  ]])
end

local function expect_only_small_requests(editor)
  local lines = editor:lua("return vim.g.most_lines")
  assert(0 < lines and lines < 100, ("a request was for %d lines"):format(lines))
end

return function(test)
  test("100,000 lines: hints follow jumps and typing, and only the view is asked for", function()
    local editor = Editor.start():open(Editor.path(100001))
    record_hint_requests(editor)
    editor:sees("1 Bob (100000) 2 Bob (99999)")
    editor:type("G")
    editor:sees("100000 Bob (99999) 100001 Bob (100000)")
    editor:type("o100001 100002<Esc>")
    editor:sees("100000 Bob (99999) 100001 Bob (100000)\n100001 Bob (100000) 100002 Bob (100001)")
    editor:type("50001G")
    editor:sees_marked({ "50001", "50001", "50002", "50002" })
    editor:sees("50001 Alice (50001) 50002 Alice (50001)")
    expect_only_small_requests(editor)
  end)

  test("large: every window has hints, once, also in another tab page", function()
    local editor = Editor.start():open(Editor.path(20000))
    editor:type(":split<CR>:split<CR>G")
    editor:sees("19999 Bob (19998) 20000 Bob (19999)\n")
    editor:sees("\n2 Bob (19998) 3 Bob (19997)\n")
    editor:type(":tab split<CR>7000G")
    editor:sees("7000 Bob (13000) 7001 Bob (12999)\n")
    editor:type("o7000 new<Esc>gt")
    editor:sees("19999 Bob (19999) 20000 Bob (20000)\n")
    editor:sees("\n2 Bob (19999) 3 Bob (19998)\n")
  end)

  test("large: the standard toggle and the setting work", function()
    local editor = Editor.start():open(Editor.path(20000))
    record_hint_requests(editor)
    editor:sees("\n2 Bob (19998) 3 Bob (19997)\n")
    editor:type(":lua vim.lsp.inlay_hint.enable(false)<CR>")
    editor:sees("\n2 3\n")
    editor:type(":lua vim.lsp.inlay_hint.enable(true)<CR>")
    editor:sees("\n2 Bob (19998) 3 Bob (19997)\n")
    editor:type(":Lastleaf hints first<CR>")
    editor:sees("\n2 3 Bob (19997)\n")
    expect_only_small_requests(editor)
  end)

  test("large: a buffer that grows and shrinks shows each hint once", function()
    local editor = Editor.start():open(Editor.path(4))
    editor:sees("\n2 Alice (2) 3 Alice (2)\n")
    editor:write("rest", vim.list_slice(Editor.path(5000), 4))
    editor:type(":$read rest<CR>gg")
    editor:sees("\n2 Bob (4998) 3 Bob (4997)\n")
    editor:type("u")
    editor:sees("\n2 Alice (2) 3 Alice (2)\n")
  end)

  test("large: a closed fold is not asked for, and the lines below it have hints", function()
    local editor = Editor.start():open(Editor.path(50000))
    record_hint_requests(editor)
    editor:type(":3,49990fold<CR>")
    editor:sees("49999 Bob (49998) 50000 Bob (49999)")
    expect_only_small_requests(editor)
  end)

  test("large: a line of 50,000 names has hints at both ends", function()
    local editor = Editor.start():open({ "0: " .. table.concat(vim.fn.range(1, 49999), " ") })
    editor:sees("0 Alice (1): 1 Bob (49999) 2 Bob (49999)")
    editor:type(":set nowrap<CR>$")
    editor:sees("49998 Bob (49999) 49999")
    local marks = editor:lua("return #vim.api.nvim_buf_get_extmarks(0, -1, 0, -1, {})")
    assert(marks < 1000, marks)
  end)

  test("large: diagnostics wait until Insert mode ends, unless the user wants them", function()
    local editor = Editor.start():open(Editor.path(20000))
    editor:type("o1 3")
    editor:sees("3 Bob (19997)?")
    assert(editor:lua("return #vim.diagnostic.get(0)") == 0)
    editor:type("<Esc>")
    editor:sees("closes a cycle")
    editor:type("Ax")
    editor:sees("3x Bob (20000)")
    editor:type("<C-C>")
    editor:await_equal(0, function()
      return editor:lua("return #vim.diagnostic.get(0)")
    end)
    editor:lua("vim.diagnostic.config({ update_in_insert = true })")
    editor:type("A<BS>")
    editor:sees("closes a cycle")
  end)

  test("large: a burst of typing ends with the hints of the last text", function()
    local editor = Editor.start():open(Editor.path(20000))
    for leaf = 1, 30 do
      editor:type(("ggO20000 leaf%d<Esc>"):format(leaf))
      vim.wait(5)
    end
    editor:sees("leaf30 Bob (20029)")
    editor:sees("1 Bob (20029) 2 Bob (20028)\n")
  end)
end
