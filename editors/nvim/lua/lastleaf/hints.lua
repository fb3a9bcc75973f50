-- Draws the hints in view, and marks Alice's vertices. Neovim's own drawing will not do: it cannot
-- spare the line that is being typed, where a hint that comes or goes would move the cursor. It also
-- asks for a whole buffer's hints at every change, which stalls typing in a large one.

local Follower = require("lastleaf.follower")
local server = require("lastleaf.server")
local typing = require("lastleaf.typing")
local viewport = require("lastleaf.viewport")

local M = {}

local METHOD = "textDocument/inlayHint"

local labels = vim.api.nvim_create_namespace("lastleaf.labels")
local marks = vim.api.nvim_create_namespace("lastleaf.hints")

---@type { buf: integer, line: integer }?
local last_typed

---@param buf integer
---@param hint lsp.InlayHint
local function draw_label(buf, hint)
  -- A null would count as true.
  local left = hint.paddingLeft == true and " " or ""
  local right = hint.paddingRight == true and " " or ""
  vim.api.nvim_buf_set_extmark(buf, labels, hint.position.line, hint.position.character, {
    virt_text = { { left }, { hint.label, "LspInlayHint" }, { right } },
    virt_text_pos = "inline",
    strict = false,
  })
end

---@param buf integer
---@param name lsp.Range
local function mark_alice(buf, name)
  vim.api.nvim_buf_set_extmark(buf, marks, name.start.line, name.start.character, {
    end_col = name["end"].character,
    hl_group = "LastleafAlice",
    strict = false,
  })
end

---@param buf integer
---@param answers lsp.InlayHint[][]
local function show(buf, answers)
  vim.api.nvim_buf_clear_namespace(buf, labels, 0, -1)
  vim.api.nvim_buf_clear_namespace(buf, marks, 0, -1)
  local typed, drawn = typing.line(buf), {}
  for hint in vim.iter(answers):flatten() do
    local key = ("%d:%d:%s"):format(hint.position.line, hint.position.character, hint.label)
    if not drawn[key] then
      drawn[key] = true
      if hint.position.line ~= typed then
        draw_label(buf, hint)
      end
      if hint.data and hint.data.alice then
        mark_alice(buf, hint.data.alice)
      end
    end
  end
  -- A new mark does not redraw a long line of which the window shows only the start.
  vim.api.nvim__redraw({ buf = buf, valid = false, flush = false })
end

---Neovim turns a buffer's hints off when the server detaches, and so forgets the user's choice.
---@param buf integer
---@return boolean is_on
function M.note_toggle(buf)
  local is_on = vim.lsp.inlay_hint.is_enabled({ bufnr = buf })
  vim.b[buf].lastleaf_has_hints_off = not is_on
  return is_on
end

---Turns hints on, unless the user has turned them off, and fetches them afresh.
---@param buf integer
function M.attach(buf)
  vim.lsp.inlay_hint.enable(not vim.b[buf].lastleaf_has_hints_off, { bufnr = buf })
  Follower.start(buf, {
    method = METHOD,
    questions = function()
      return vim.tbl_map(function(range)
        return { range = range }
      end, M.note_toggle(buf) and viewport.ranges(buf) or {})
    end,
    show = function(answers)
      show(buf, answers)
    end,
  })
end

---Fetches the hints afresh, unless the user has turned them off.
---@param buf integer
function M.renew(buf)
  if M.note_toggle(buf) then
    -- Only turning them off makes Neovim forget which lines it has drawn for this version.
    vim.lsp.inlay_hint.enable(false, { bufnr = buf })
    M.attach(buf)
  end
end

---Empties the range of Neovim's own hint requests, the ones without a handler, for large buffers.
---Its hints can then stay enabled there, so the standard toggle means the same in every buffer.
---@param client vim.lsp.Client
function M.spare_large_buffers(client)
  local request = client.request
  ---@diagnostic disable-next-line: duplicate-set-field
  client.request = function(self, method, params, handler, buf)
    if method == METHOD and not handler and viewport.is_large(buf or 0) then
      params = vim.tbl_extend("force", params, { range = viewport.NOTHING })
    end
    return request(self, method, params, handler, buf)
  end
end

---Takes the hints off the line that is being typed, and fetches those of the one just left.
local function follow_typing()
  local buf = vim.api.nvim_get_current_buf()
  local line = typing.line(buf)
  if line then
    -- This cannot wait for the server's answer, or the cursor would jump back when that comes.
    vim.api.nvim_buf_clear_namespace(buf, labels, line, line + 1)
  end
  if last_typed and (last_typed.buf ~= buf or last_typed.line ~= line) then
    Follower.renew(last_typed.buf, METHOD)
  end
  last_typed = line and { buf = buf, line = line }
end

---Neovim still fetches a small buffer's hints, for `vim.lsp.inlay_hint.get()`, and draws them just
---before a window is painted. This hook comes after its own, and erases them again.
local function erase_neovims_labels()
  require("vim.lsp.inlay_hint")
  local neovims = vim.api.nvim_create_namespace("nvim.lsp.inlayhint")
  vim.api.nvim_set_decoration_provider(labels, {
    on_win = function(_, _, buf)
      if server.client_of(buf) then
        vim.api.nvim_buf_clear_namespace(buf, neovims, 0, -1)
      end
      return false
    end,
  })
end

---@param group integer
function M.setup(group)
  erase_neovims_labels()
  vim.api.nvim_create_autocmd({ "ModeChanged", "CursorMovedI" }, {
    group = group,
    callback = follow_typing,
  })
  -- Neovim keeps the old text's hints until a reload is over. If the screen is drawn before then,
  -- one that lies past the end of its new line throws an error.
  vim.api.nvim_create_autocmd("BufReadPre", {
    group = group,
    callback = function(event)
      if server.client_of(event.buf) then
        M.renew(event.buf)
      end
    end,
  })
end

return M
