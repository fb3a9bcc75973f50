local Editor = require("editor")

-- Each file is the path a - b - c - d, and is opened with the arguments beside it.
local FILES = {
  { "a lone CR", "a  b\rb c\nc d\n", "" },
  { "mixed endings", "a  b\r\nb c\nc d\r\n", "" },
  { "the format dos", "a  b\r\nb c\rc d\r\n", "" },
  { "the format mac", "a  b\rb c\rc d\r", "++ff=mac" },
  { "CRs as one line", "a  b\rb c\rc d", "" },
}

local function open(bytes, arguments)
  local editor = Editor.start()
  editor:lua("local file = io.open('a.tree', 'wb'); file:write((...)); file:close()", bytes)
  editor:command(("edit %s a.tree"):format(arguments))
  return editor
end

---The buffer's lines as the file format sees them, joined by slashes.
local function lines(editor)
  local text = editor:lua("return table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), '\\n')")
  return (vim.trim(text):gsub("\r?\n", "/"):gsub("\r", "/"))
end

return function(test)
  for _, file in ipairs(FILES) do
    local name, bytes, arguments = unpack(file)
    test(("typing, a rename, a fix and formatting land right with %s"):format(name), function()
      local editor = open(bytes, arguments)
      local function holds(expected)
        editor:await_equal(expected, function()
          return lines(editor)
        end)
      end
      editor:sees("c Alice (2) d Bob (3)")
      editor:type("God b<Esc>")
      editor:sees("closes a cycle")
      editor:type("grn")
      editor:sees("New Name: b")
      editor:type("<C-U>x<CR>")
      holds("a  x/x c/c d/d x")
      editor:type(":lua vim.lsp.buf.code_action({ apply = true })<CR>")
      holds("a  x/x c/c d")
      editor:type(":lua vim.lsp.buf.format()<CR>")
      holds("a x/x c/c d")
      editor:sees("c Alice (2) d Bob (3)")
    end)
  end

  test("formatting very many lines changes nothing but their spacing", function()
    local editor = open(("hub,leaf\r\n"):rep(12000), "")
    editor:sees("hub Alice (1)")
    editor:type(":lua vim.lsp.buf.format({ timeout_ms = 20000 })<CR>")
    editor:sees("hub Alice (1) leaf")
    editor:command("write")
    assert(editor:lua("return io.open('a.tree', 'rb'):read('*a')") == ("hub leaf\r\n"):rep(12000))
  end)
end
