local Editor = require("editor")

return function(test)
  test("setup() finds the server on PATH, and adopts a file that is already open", function()
    local editor = Editor.bare()
    editor:write("a.tree", { "# A comment makes Neovim guess `conf`.", "a b" })
    editor:command("edit a.tree")
    editor:lua("require('lastleaf').setup()")
    editor:sees("a Alice (1) b Alice (1)")
  end)

  test("the module offers setup() alone, which refuses a malformed cmd", function()
    local editor = Editor.bare()
    assert(vim.deep_equal(editor:lua("return vim.tbl_keys(require('lastleaf'))"), { "setup" }))
    local failure = editor:lua("return select(2, pcall(require('lastleaf').setup, { cmd = 'x' }))")
    assert(failure:find("cmd: expected a list", 1, true), failure)
  end)

  test("setup() reports an unknown option, and applies the others", function()
    local editor = Editor.start({ hints = "off", settings = { lastleaf = { view = "structure" } } })
    editor:sees("setup() has no option `hints`")
    editor:open({ "a b" }):sees("b · depth 1")
  end)

  test("a missing server is reported, with what to do", function()
    local editor = Editor.start({ cmd = { "no-such-lastleaf", "serve" } })
    editor:type(":edit a.tree<CR>")
    editor:sees("cannot run no-such-lastleaf. Run `cargo install")
    editor:type(":checkhealth lastleaf<CR>")
    editor:sees("ERROR Cannot run")
  end)

  test("the health check reports the loading, the version and the server", function()
    local editor = Editor.bare()
    editor:type(":checkhealth lastleaf<CR>")
    editor:sees("The plugin has not been loaded")
    editor = Editor.start():open({ "a b" })
    editor:type(":checkhealth lastleaf<CR>")
    editor:sees("OK lastleaf " .. editor:lua("return vim.lsp.get_clients()[1].server_info.version"))
    editor:sees("The server is running")
  end)

  test(":help works as shipped, and its tags are current", function()
    local editor = Editor.start()
    editor:type(":help lastleaf<CR>")
    editor:sees("lastleaf.txt")
    local doc = Editor.PLUGIN .. "/doc/"
    editor:write("lastleaf.txt", vim.fn.readfile(doc .. "lastleaf.txt"))
    editor:command("helptags .")
    local fresh = vim.fn.readfile(editor.folder .. "/tags")
    assert(vim.deep_equal(vim.fn.readfile(doc .. "tags"), fresh), "run :helptags doc")
  end)

  test(":Lastleaf completes its words, and explains a wrong use", function()
    local editor = Editor.start()
    for line, words in pairs({
      ["Lastleaf "] = { "answers", "clear", "hints", "overlay", "preview", "read", "root", "view" },
      ["Lastleaf hints a"] = { "alice" },
      ["Lastleaf hints alice "] = {},
      ["Lastleaf preview "] = {},
      ["Lastleaf view "] = { "game", "structure" },
      ["vertical Lastleaf clear r"] = { "root" },
    }) do
      assert(vim.deep_equal(editor:lua("return vim.fn.getcompletion(..., 'cmdline')", line), words))
    end
    editor:type(":Lastleaf hints some<CR>")
    editor:sees("Usage: :Lastleaf hints every|first|alice|off")
    editor:type(":Lastleaf overlay<CR>")
    editor:sees("Usage: :Lastleaf overlay {output} [expected]")
    editor:type(":Lastleaf<CR>")
    editor:sees("Usage: :Lastleaf answers|clear|")
    editor:type(":help<CR>:Lastleaf preview<CR>")
    editor:sees("this buffer cannot be a tree, because its 'buftype' is help")
  end)

  test("gcc comments a line out", function()
    local editor = Editor.start():open({ "a b", "b c" })
    editor:type("Ggcc")
    editor:sees("\n# b c")
    editor:sees("b Alice (1)")
  end)

  test("colours come from the syntax file, not from semantic tokens", function()
    -- A line, a piece of it, and that piece's group.
    local cases = {
      { "@TREE oak", "@TREE", "Directive" },
      { "@first Bob", "Bob", "Player" },
      { "alice bob", "bob", "" },
      { "6,", "6", "Count" },
      { "6 7", "6", "" },
      { "1 2 -0.5 # why", "-0.5", "Weight" },
      { "1,2,1e3", "1e3", "Weight" },
      { "1 2 {'w': 3}", "3", "Weight" },
      { "1: 2 3 4", "4", "" },
      { "1 - 2 -3", "3", "" },
      { "a → b", "→", "Connector" },
      { 'a "x # y"', "#", "Quoted" },
      { '"x\\"y" b', "\\", "Escape" },
      { '"x\\"y" b', "b", "" },
      { "C# F#", "#", "" },
      { "a b // note", "note", "Comment" },
    }
    local editor = Editor.start():open(vim.tbl_map(function(case)
      return case[1]
    end, cases))
    for line, case in ipairs(cases) do
      local code =
        "local line, byte = ... return vim.fn.synIDattr(vim.fn.synID(line, byte, 1), 'name')"
      local group = editor:lua(code, line, (case[1]:find(case[2], 1, true)))
      assert(group:gsub("^lastleaf", "") == case[3], ("%s: got %q"):format(case[1], group))
    end
    local capabilities = editor:lua("return vim.lsp.get_clients()[1].server_capabilities")
    assert(capabilities.positionEncoding == "utf-8" and not capabilities.semanticTokensProvider)
  end)
end
