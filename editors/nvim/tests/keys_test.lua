local Editor = require("editor")

local function in_preview(mappings)
  local editor = Editor.start():open({ "ash birch" })
  for _, mapping in ipairs(mappings or {}) do
    editor:command("autocmd FileType lastleaf-preview nmap <buffer> " .. mapping)
  end
  editor:type(":Lastleaf preview<CR><C-W>w")
  editor:sees("[ash]")
  return editor
end

---Presses g?, and gives the list.
local function listed_keys(editor)
  editor:type("g?")
  local lines
  editor:await("the list of keys", function()
    lines = editor:lua([[
      local win = vim.b.lsp_floating_preview
      return win and vim.fn.getbufline(vim.fn.winbufnr(win), 1, "$")
    ]])
    return lines ~= vim.NIL
  end)
  return "\n" .. table.concat(lines, "\n"):gsub(" +", " ")
end

return function(test)
  test("v in the preview starts Visual mode", function()
    local editor = in_preview()
    editor:type("gg0wvey")
    editor:await_equal("vertices", function()
      return editor:lua("return vim.fn.getreg('\"')")
    end)
  end)

  test("g? lists every key, and the help names every <Plug> mapping", function()
    local editor = in_preview()
    local list, help = listed_keys(editor), vim.fn.readblob(Editor.PLUGIN .. "/doc/lastleaf.txt")
    for key in vim.gsplit("Enter Tab <BS> d D p P o q g? r u s a < >", " ") do
      assert(list:find(("\n%s %%u"):format(vim.pesc(key))), key .. list)
    end
    local plugs = editor:lua([[
      return vim.iter(vim.api.nvim_buf_get_keymap(0, "n")):map(function(mapping)
        return mapping.lhs:match("^<Plug>.*")
      end):totable()
    ]])
    assert(#plugs == 16, #plugs)
    for _, plug in ipairs(plugs) do
      assert(help:find(plug, 1, true), plug)
    end
  end)

  test("a user's own mappings win in both views, and the bar and g? name them", function()
    local editor = in_preview({
      "v <Plug>(lastleaf-view)",
      "p <Cmd>let g:pressed = 'p'<CR>",
      "r <Cmd>let g:pressed .= 'r'<CR>",
    })
    editor:sees_bar("g? keys, Enter go to, Tab next, v view, q close")
    editor:type("prv")
    editor:sees("root ash")
    editor:type("rv")
    editor:sees("If Alice picks ash")
    editor:type("r")
    editor:await_equal("prrr", function()
      return editor:lua("return vim.g.pressed")
    end)
    local list = listed_keys(editor)
    assert(list:find("\nv Switch") and not list:find("\n[opr] "), list)
  end)
end
